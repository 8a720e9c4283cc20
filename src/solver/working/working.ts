import type { Text } from '../../i18n/language';
import type { Result } from '../answer/result';
import { answerLines, finalAsk } from './answer';
import type { OtherWay, SolverStep } from './sheet';

interface Working {
  readonly steps: readonly SolverStep[];
  readonly otherWay?: OtherWay;
}

function workingOf(result: Result): Working {
  return {
    steps: [
      {
        name: 'answer',
        title: { en: 'The answer', zh: '结论' },
        why: { en: 'It meets every condition.', zh: '它满足所有条件。' },
        conclusion: { lines: answerLines(result) },
        ask: result.reason ? undefined : () => finalAsk(result),
      },
    ],
  };
}

/** The working is written when it is first read, since a drag may have no use for it. */
export function withWorking<Answer extends object>(result: Result, answer: Answer): Answer & Working {
  let working: Working | undefined;
  return {
    ...answer,
    get steps() {
      return (working ??= workingOf(result)).steps;
    },
    get otherWay() {
      return (working ??= workingOf(result)).otherWay;
    },
  };
}

export const ONLY_APPROACHED: Text = {
  en: 'Strictly, this value is never reached, though you can come as close to it as you like.',
  zh: '严格地说，这个值可以无限接近，但取不到。',
};
