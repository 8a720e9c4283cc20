import { create } from 'zustand';
import { formatAddress, parseAddress, type Address, type Query } from '../scene/address';

/** Safari throws after 100 `replaceState` calls in 30 seconds. A burst, and then two a second, makes 80. */
const BURST = 20;
const WRITE_INTERVAL_MS = 500;

interface Visit {
  /** The address as it was on arrival. Later edits do not change it. */
  readonly address: Address;
  /** Counts arrivals, so that a new link to the same page opens afresh. */
  readonly count: number;
}

export const useVisit = create<Visit>(() => ({ address: parseAddress(location.hash), count: 0 }));

let current = useVisit.getState().address;
/** The address bar as we last left it. */
let known = location.hash;
let unwritten = false;
/** Writes that still count against the burst. */
let spent = 0;
let isOverdue = false;

/** Up to date even while the address bar lags. */
export const currentAddress = (): Address => current;

function write(): void {
  // The browser may have followed another link, whose `hashchange` is still to come.
  if (!unwritten || location.hash !== known) return;
  try {
    history.replaceState(history.state, '', formatAddress(current));
    known = location.hash;
    unwritten = false;
  } catch {
    // Refused for now: the next edit, or leaving the page, tries again.
  }
}

function writeWithinLimit(): void {
  isOverdue = spent === BURST;
  if (isOverdue) return;
  write();
  if (spent++ === 0) setTimeout(earnWrite, WRITE_INTERVAL_MS);
}

function earnWrite(): void {
  if (--spent > 0) setTimeout(earnWrite, WRITE_INTERVAL_MS);
  if (isOverdue) writeWithinLimit();
}

/** Replaces the history entry: at once, or after a short pause where edits come fast. */
export function editQuery(change: (query: Query) => Query): void {
  current = { ...current, query: change(current.query) };
  unwritten = true;
  writeWithinLimit();
}

/** Goes to another page, as a link would. */
export function navigate(address: Address): void {
  write();
  location.hash = formatAddress(address);
}

window.addEventListener('hashchange', () => {
  known = location.hash;
  current = parseAddress(known);
  unwritten = false;
  useVisit.setState(({ count }) => ({ address: current, count: count + 1 }));
});

// Back must find the entry that was left complete.
window.addEventListener(
  'click',
  (event) => event.target instanceof Element && event.target.closest('a') && write(),
  true,
);
window.addEventListener('beforeunload', write);
