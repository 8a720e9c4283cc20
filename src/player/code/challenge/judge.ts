import type { Case } from './cases';
import type { Results, Stop } from './runInWorker';

const MOST_LOST_TO_ROUNDING = 0.75;

export type Judgment =
  // `rounded` are the touching cases that were missed where floats can round.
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
    const reachedCase = ['thrown', 'notBoolean', 'endless'].includes(stop.cause);
    return { outcome: 'stopped', stop, simplest: reachedCase ? cases[answers.length] : undefined };
  }
  const count = cases.length;
  const wrong = cases.filter(({ expected }, index) => answers[index] !== expected);
  // Rounding goes both ways, so it does not explain losing nearly every touch that is on a slant.
  const onSlant = (some: readonly Case[]): number => some.filter(({ touch }) => touch === 'slanted').length;
  const losesSlants = onSlant(wrong) > MOST_LOST_TO_ROUNDING * onSlant(cases);
  const faults = wrong.filter(({ touch }) => touch !== 'inexact' && (touch !== 'slanted' || losesSlants));
  if (!faults[0]) return { outcome: 'passed', count, rounded: wrong };
  const clear = faults.find(({ touch }) => !touch);
  return {
    outcome: clear ? 'failed' : 'tooStrict',
    count,
    wrong: faults.length,
    simplest: clear ?? faults[0],
  };
}
