import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';

export type StorageTrouble = 'unsaved' | 'damaged' | 'newer';

/** What last went wrong with the browser's storage, for the shell to say. */
export const useStorageTrouble = create<{ trouble?: StorageTrouble }>(() => ({}));

export interface SavedFormat<Data> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  readonly empty: Data;
}

export interface Saved<Data> {
  readonly useData: UseBoundStore<StoreApi<Data>>;
  /** False while some change is held only by this tab. */
  readonly useIsSaved: UseBoundStore<StoreApi<boolean>>;
  readonly update: (change: (data: Data) => Data) => void;
}

/** The keys whose latest change could not be written. */
const behind = new Set<string>();

type Stored<Data> = { readonly data: Data } | { readonly trouble: StorageTrouble };

const Envelope = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

function read<Data>({ key, version, schema, empty }: SavedFormat<Data>): Stored<Data> {
  try {
    const text = localStorage.getItem(key);
    if (text === null) return { data: empty };
    const envelope = v.safeParse(Envelope, text);
    if (envelope.success && envelope.output.version > version) return { trouble: 'newer' };
    const content = v.safeParse(schema, envelope.output);
    return envelope.success && content.success ? { data: content.output } : { trouble: 'damaged' };
  } catch {
    return { trouble: 'unsaved' };
  }
}

/** Returns what went wrong, if anything. Data that cannot be read is never lost. */
function write<Data>(
  { key, version }: SavedFormat<Data>,
  data: Data,
  found?: StorageTrouble,
): StorageTrouble | undefined {
  if (found === 'newer') return found;
  try {
    if (found === 'damaged')
      localStorage.setItem(`${key}.unreadable.${Date.now()}`, localStorage.getItem(key) ?? '');
    localStorage.setItem(key, JSON.stringify({ version, ...data }));
    return undefined;
  } catch {
    return 'unsaved';
  }
}

/**
 * A store kept in localStorage. zustand's `persist` writes the whole of one tab's state, which
 * would erase another tab's work, so each change is applied to what is stored at that moment.
 */
export function createSaved<Data extends object>(format: SavedFormat<Data>): Saved<Data> {
  const useData = create<Data>(() => format.empty);
  const useIsSaved = create<boolean>(() => true);
  let unsaved: ((data: Data) => Data)[] = [];

  function refresh(): StorageTrouble | undefined {
    const stored = read(format);
    const base = 'data' in stored ? stored.data : format.empty;
    useData.setState(
      unsaved.reduce((data, change) => change(data), base),
      true,
    );
    return 'trouble' in stored ? stored.trouble : undefined;
  }

  function update(change: (data: Data) => Data): void {
    // One value that the schema refuses would make all the rest unreadable, so it throws here instead.
    v.assert(format.schema, change(useData.getState()));
    unsaved.push(change);
    const found = refresh();
    const trouble = write(format, useData.getState(), found);
    useIsSaved.setState(!trouble);
    if (trouble) {
      behind.add(format.key);
      useStorageTrouble.setState({ trouble });
    } else {
      unsaved = [];
      const hasCaughtUp = behind.delete(format.key) && behind.size === 0;
      if (hasCaughtUp) useStorageTrouble.setState({}, true);
    }
  }

  // Missing storage is worth a word only once there is something to save.
  const trouble = refresh();
  if (trouble && trouble !== 'unsaved') useStorageTrouble.setState({ trouble });
  window.addEventListener('storage', (event) => {
    if (event.key === format.key || event.key === null) refresh();
  });
  return { useData, useIsSaved, update };
}
