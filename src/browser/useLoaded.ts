import { useEffect, useState } from 'react';
import { reloadIfOutdated } from './reload';

const loaded = new WeakMap<object, unknown>();

/** Holds a download back until the page that asks for it has been drawn, so that the two do not compete. */
export const afterFirstDraw =
  <Value>(load: () => Promise<Value>): (() => Promise<Value>) =>
  () =>
    new Promise((resume) => setTimeout(resume)).then(load);

/** Loads ahead of time, so that the first render already has it. A failure is left for that render to meet. */
export async function preload(load: () => Promise<unknown>): Promise<void> {
  await load().then(
    (value) => loaded.set(load, value),
    () => undefined,
  );
}

/**
 * What `load` gives, once it has. A failure goes to the nearest CrashGuard. Suspense would do the
 * same, but holds each page back for 300 ms after showing a fallback.
 */
export function useLoaded<Value>(load: (() => Promise<Value>) | undefined): Value | undefined {
  const [result, setResult] = useState<{ readonly value: Value } | { readonly error: unknown } | undefined>(
    () => (load && loaded.has(load) ? { value: loaded.get(load) as Value } : undefined),
  );
  useEffect(() => {
    load?.().then(
      (value) => {
        loaded.set(load, value);
        setResult((old) => old ?? { value });
      },
      async (error: unknown) => {
        if (!(await reloadIfOutdated())) setResult({ error });
      },
    );
  }, [load]);
  if (result && 'error' in result) throw result.error;
  return result?.value;
}
