import { reloadInPlace } from '../../browser/reload';
import { IS_SINGLE_FILE, registerWorker, serviceWorkers } from './worker';

export type OfflineStatus =
  'singleFile' | 'development' | 'insecure' | 'unsaved' | 'saving' | 'ready' | 'updateWaiting';

/** What can be said without asking the service worker. */
export function firstStatus(): OfflineStatus {
  if (IS_SINGLE_FILE) return 'singleFile';
  if (import.meta.env.DEV) return 'development';
  if (!isSecureContext) return 'insecure';
  const workers = serviceWorkers();
  if (!workers) return 'unsaved';
  return workers.controller ? 'ready' : 'saving';
}

function statusOf({ active, waiting, installing }: Partial<ServiceWorkerRegistration>): OfflineStatus {
  if (active) return waiting ? 'updateWaiting' : 'ready';
  return [installing, waiting].some((worker) => worker && worker.state !== 'redundant')
    ? 'saving'
    : 'unsaved';
}

/** Looks for a new version, and reports each change of status until `signal` aborts. */
export async function watchStatus(
  report: (status: OfflineStatus) => void,
  signal: AbortSignal,
): Promise<void> {
  if (!['saving', 'ready'].includes(firstStatus())) return;
  // A first download that fails takes its registration with it, and the next try has a new one.
  window.addEventListener('online', () => void watchStatus(report, signal), { once: true, signal });
  const registration = await registerWorker();
  const refresh = (): void => {
    if (signal.aborted) return;
    for (const worker of [registration?.installing, registration?.waiting])
      worker?.addEventListener('statechange', refresh, { signal });
    report(statusOf(registration ?? {}));
  };
  registration?.addEventListener('updatefound', refresh, { signal });
  refresh();
  // Offline, there is nothing new to find.
  if (registration?.active) await registration.update().catch(() => undefined);
}

/** Lets the waiting version take over, and opens it on the same scene. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await serviceWorkers()?.getRegistration())?.waiting;
  if (!waiting) return reloadInPlace();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && reloadInPlace());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
