import { spend, withinBudget } from '../../algebra/letters/budget';
import type { Result } from '../answer/result';
import { unfoldedSize, unknownsBehind } from '../statement/problem';
import { answerLines, askedOf, finalAsk } from './answer';
import { endingInAnswer, ONLY_THE_ANSWER } from './conclusion';
import { withUnknowns } from './letters/withUnknowns';
import { inNumbers } from './numbers/inNumbers';
import { workOut } from './numbers/work';
import { Sheet, type Working } from './sheet';

function writeWorking(result: Result): Working {
  const { problem, rows } = result;
  // The working walks back from each thing along every way that it came about.
  spend(20 * unfoldedSize(problem, rows));
  const sheet = new Sheet(problem, workOut);
  const hasUnknowns = rows.some((row) => unknownsBehind(problem, row).length > 0);
  if (hasUnknowns) return withUnknowns(result, sheet);
  const steps = inNumbers(result, sheet);
  // Another way to a part of the working is no way to the answer.
  const isWhole = ['Distance', 'Chord', 'Position'].includes(askedOf(result)?.word ?? '');
  const otherWay =
    isWhole && sheet.otherWay
      ? { ...sheet.otherWay, steps: endingInAnswer(sheet.otherWay.steps, result) }
      : undefined;
  return { steps, otherWay };
}

/** A fault in the working must not cost the answer. */
function workingOf(result: Result): Working {
  try {
    return withinBudget(() => writeWorking(result));
  } catch {
    const step = { name: 'answer', title: { en: 'State the answer', zh: '写出结论' }, why: ONLY_THE_ANSWER };
    return {
      steps: [
        {
          ...step,
          conclusion: { lines: answerLines(result) },
          ask: result.reason ? undefined : () => finalAsk(result),
        },
      ],
    };
  }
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
