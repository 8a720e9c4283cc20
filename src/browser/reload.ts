import { formatAddress } from '../scene/address';
import { currentAddress } from './address';

/** The entry's file name holds a hash of the whole app, so it tells versions apart. */
const versionOf = (page: Document): string | undefined =>
  page.querySelector('script[type="module"][src*="assets/"]')?.getAttribute('src') ?? undefined;

/** Reloads on the current scene, even where the address bar lags behind it. */
export function reloadInPlace(): void {
  try {
    // History outlasts a reload, and works where storage is blocked.
    history.replaceState({ reloadedFrom: versionOf(document) }, '', formatAddress(currentAddress()));
  } finally {
    location.reload();
  }
}

async function isOutdated(): Promise<boolean> {
  const running = versionOf(document);
  // A reload has already brought this same version back. Another would start a loop.
  if (!running || history.state?.reloadedFrom === running) return false;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 10_000);
  const response = await fetch(location.href, { cache: 'reload', signal: patience.signal });
  const published = versionOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
  return published !== undefined && published !== running;
}

let check: Promise<boolean> | undefined;

/**
 * For when a part of the app fails to load. If a deploy has replaced it, this reloads into the new version
 * and gives true. If the network is down it does not, as a reload would lose the parts that still work.
 */
export function reloadIfOutdated(): Promise<boolean> {
  check ??= isOutdated()
    .catch(() => false)
    .then((outdated) => {
      if (outdated) reloadInPlace();
      else check = undefined;
      return outdated;
    });
  return check;
}
