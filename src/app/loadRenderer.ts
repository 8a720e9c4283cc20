type Renderer = typeof import('./renderer');

/** No more than this comes over the network for a page that the browser has kept. */
const HEADER_BYTES = 1000;

const fromFile = (): Promise<Renderer> => import('./renderer');

async function fromText(code: string): Promise<Renderer> {
  // A blob has no folder for its imports to start from.
  const placed = code.replace(/from ?"\.\//g, `from"${import.meta.url.replace(/[^/]*$/, '')}`);
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([placed], { type: 'text/javascript' })));
}

/**
 * React DOM. A page that has just been downloaded has brought a copy (see build/carryRenderer.ts), which a
 * host's security policy may refuse. Later visits take the file, as the browser keeps that compiled.
 */
export function loadRenderer(): Promise<Renderer> {
  const copy = document.getElementById('renderer')?.textContent;
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wasKept = page !== undefined && page.transferSize < HEADER_BYTES;
  return copy && !wasKept ? fromText(copy).catch(fromFile) : fromFile();
}
