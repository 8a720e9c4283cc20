import type { Value } from '../../../lesson/code/listing';

const TIME_LIMIT_MS = 1500;
const START_LIMIT_MS = 10_000;
/** A browser may report the failure before it reports the policy that caused it. */
const POLICY_REPORT_MS = 200;

/** Why a run ended early. A line counts from the top of the student's code. */
export type Stop =
  | { readonly cause: 'syntax' | 'thrown'; readonly message: string; readonly line?: number }
  | { readonly cause: 'notBoolean'; readonly message: string }
  | { readonly cause: 'endless' | 'missing' | 'noWorker' | 'forbidden' };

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
  const listening = new AbortController();

  const run = new Promise<Stop | undefined>((end) => {
    const endIn = (delay: number, stop: Stop): void => {
      clearTimeout(timer);
      timer = setTimeout(() => end(stop), delay);
    };
    document.addEventListener(
      'securitypolicyviolation',
      ({ disposition, effectiveDirective }) => {
        if (disposition === 'enforce' && /^(worker|child)-src/.test(effectiveDirective))
          end({ cause: 'forbidden' });
      },
      { signal: listening.signal },
    );
    try {
      worker = new Worker(
        `data:text/javascript;charset=utf-8,${encodeURIComponent((preamble + code).replace(/\p{Cs}/gu, '?'))}`,
      );
    } catch {
      return endIn(POLICY_REPORT_MS, { cause: 'noWorker' });
    }
    endIn(START_LIMIT_MS, { cause: 'noWorker' });
    worker.addEventListener('message', () => endIn(TIME_LIMIT_MS, { cause: 'endless' }), { once: true });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      const { message, lineno: line } = event;
      if (message) end({ cause: message.includes('SyntaxError') ? 'syntax' : 'thrown', message, line });
      else endIn(POLICY_REPORT_MS, { cause: 'noWorker' });
    });
    port1.onmessage = ({ data }: MessageEvent<boolean | Stop>) => {
      if (typeof data !== 'boolean') end(data);
      else if (answers.push(data) === cases.length) end(undefined);
    };
    worker.postMessage(cases, [port2]);
  });

  return run.then((stop) => {
    clearTimeout(timer);
    listening.abort();
    worker?.terminate();
    port1.close();
    return { answers, stop: stop && 'line' in stop ? { ...stop, line: lineInCode(stop.line) } : stop };
  });
}
