import type { Case } from './cases';
import type { Results, Stop } from './runInWorker';

export type Judgment =
  // `rounded` are the touching cases that floats got wrong.
  | { readonly outcome: 'passed'; readonly count: number; readonly rounded: readonly Case[] }
  | {
      readonly outcome: 'failed' | 'tooStrict';
      readonly count: number;
      readonly wrong: number;
      readonly simplest: Case;
    }
  | { readonly outcome: 'stopped'; readonly stop: Stop; readonly simplest?: Case };

/** The cases come simplest first. */
export function judge(cases: readonly Case[], { answers, stop }: Results): Judgment {
  if (stop) {
    const reachedCase = stop.cause !== 'syntax' && stop.cause !== 'missing' && stop.cause !== 'noWorker';
    return { outcome: 'stopped', stop, simplest: reachedCase ? cases[answers.length] : undefined };
  }
  const count = cases.length;
  const wrong = cases.filter(({ expected }, index) => answers[index] !== expected);
  const clear = wrong.filter(({ isTouching }) => !isTouching);
  if (clear[0]) return { outcome: 'failed', count, wrong: clear.length, simplest: clear[0] };
  // Rounding loses a touch now and then. A `<` loses most of them.
  if (wrong[0] && wrong.length > cases.filter(({ isTouching }) => isTouching).length / 2)
    return { outcome: 'tooStrict', count, wrong: wrong.length, simplest: wrong[0] };
  return { outcome: 'passed', count, rounded: wrong };
}
