export const IS_SINGLE_FILE = import.meta.env.MODE === 'single-file';

/** Missing on plain HTTP. In a sandboxed frame, even looking throws. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Starts saving the whole app, unless that is done. Gives nothing where it cannot be saved. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (import.meta.env.DEV || IS_SINGLE_FILE) return undefined;
  return serviceWorkers()
    ?.register('./sw.js')
    .catch(() => undefined);
}
