import type { solveProblem } from '../../solver';
import { unpack } from './parcel';
// Inline, so that it also works from the single file.
// oxlint-disable-next-line import/default -- Vite makes it.
import SolverWorker from './worker?worker&inline';

type Solved = ReturnType<typeof solveProblem>;

let running: Worker | undefined;

/** A new problem stops the one before it, whose promise then stays open. */
export function solveInWorker(text: string): Promise<Solved> {
  running?.terminate();
  const worker = new SolverWorker();
  running = worker;
  return new Promise<Solved>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(unpack(data) as Solved));
    worker.addEventListener('error', reject);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker has none.
    worker.postMessage(text);
  }).finally(() => worker.terminate());
}
