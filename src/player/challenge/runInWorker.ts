import type { Value } from '../code/listing';

const TIME_LIMIT_MS = 1500;
const START_LIMIT_MS = 10_000;

/** Why a run ended early. A line counts from the top of the student's code. */
export type Stop =
  | { readonly cause: 'syntax' | 'thrown'; readonly message: string; readonly line?: number }
  | { readonly cause: 'notBoolean'; readonly message: string }
  | { readonly cause: 'endless' | 'missing' | 'noWorker' };

export interface Results {
  /** One for each case, as far as the run got. */
  readonly answers: readonly boolean[];
  readonly stop?: Stop;
}

type Test = (...args: Value[]) => unknown;

/** Runs in the worker, as text, so it can use nothing from this file. */
function serve(findTest: () => Test | undefined): void {
  postMessage('started');
  addEventListener('message', ({ data, ports: [port] }: MessageEvent<Value[][]>) => {
    const stop = (why: Stop): void => port?.postMessage(why);
    addEventListener('error', (event) => {
      event.preventDefault();
      stop({ cause: 'thrown', message: event.message, line: event.lineno });
    });
    const test = findTest();
    if (!test) return stop({ cause: 'missing' });
    for (const args of data) {
      const answer = test(...args);
      if (typeof answer !== 'boolean') {
        // Bare, "true" and [true] would read as the very thing that was asked for.
        const isWrapped = typeof answer === 'string' || Array.isArray(answer);
        return stop({ cause: 'notBoolean', message: isWrapped ? JSON.stringify(answer) : String(answer) });
      }
      port?.postMessage(answer);
    }
  });
}

/**
 * Calls the function called `name` in the student's code on each case. A worker from a `data:` URL
 * has an origin of its own, so it cannot reach the page's storage, as one from a blob could.
 */
export function runInWorker(
  code: string,
  name: string,
  cases: readonly (readonly Value[])[],
): Promise<Results> {
  // First, so that an unclosed bracket in the code cannot swallow it.
  const preamble = `'use strict';(${String(serve)})(() => typeof ${name} === 'function' ? ${name} : undefined);\n`;
  const lineInCode = (line = 0): number | undefined =>
    Math.max(0, line - preamble.split('\n').length + 1) || undefined;
  const { port1, port2 } = new MessageChannel();
  const answers: boolean[] = [];
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const run = new Promise<Stop | undefined>((end) => {
    worker = new Worker(
      `data:text/javascript;charset=utf-8,${encodeURIComponent((preamble + code).replace(/\p{Cs}/gu, '?'))}`,
    );
    timer = setTimeout(() => end({ cause: 'noWorker' }), START_LIMIT_MS);
    const onStart = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => end({ cause: 'endless' }), TIME_LIMIT_MS);
    };
    worker.addEventListener('message', onStart, { once: true });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      const { message, lineno: line } = event;
      end(
        message
          ? { cause: message.includes('SyntaxError') ? 'syntax' : 'thrown', message, line }
          : { cause: 'noWorker' },
      );
    });
    port1.onmessage = ({ data }: MessageEvent<boolean | Stop>) => {
      if (typeof data !== 'boolean') end(data);
      else if (answers.push(data) === cases.length) end(undefined);
    };
    worker.postMessage(cases, [port2]);
  });

  return run
    .catch((): Stop => ({ cause: 'noWorker' }))
    .then((stop) => {
      clearTimeout(timer);
      worker?.terminate();
      port1.close();
      return { answers, stop: stop && 'line' in stop ? { ...stop, line: lineInCode(stop.line) } : stop };
    });
}
