import type { Expression } from '../../algebra/expression';
import { sameAnswer, type Answer } from '../../derivation/answer';
import type { Query } from '../../derivation/ask';
import type { Text } from '../../i18n/language';
import { eitherOf } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import type { Result } from '../answer/result';
import { WORD_NAMES } from '../statement/vocabulary';
import { answerLines, answerMarks, askedOf, finalAsk } from './answer';
import { shortForm, symbolFor } from './phrase';
import { inequalityOf } from './print';
import type { SolverStep } from './sheet';

export const ONLY_THE_ANSWER: Text = {
  en: 'This page has the answer, checked against every condition, but no working for it that you would do by hand.',
  zh: '本页只能给出答案（已代回全部条件检验），没有适合手算的过程。',
};

const alone = (answer: Answer): Answer =>
  (answer.kind === 'several' && answer.value.length === 1 && answer.value[0]) || answer;

/** The last step asks for the final answer, with what its own ask knew of hints and mistakes. */
function finalAskIn(step: SolverStep, result: Result): Query {
  const [own, final] = [step.ask?.(), finalAsk(result)];
  if (!own || own.kind === 'do') return { ...final, hint: step.why };
  const isSame = sameAnswer(own.answer, alone(final.answer));
  return {
    ...final,
    hint: own.hint,
    givens: own.givens,
    ...(isSame && { why: own.why, mistakes: own.mistakes }),
  };
}

/** For working whose last step comes to the answer by itself: its numbers become the conclusion. */
export function endingInAnswer(steps: readonly SolverStep[], result: Result, asks = true): SolverStep[] {
  return steps.map((step, index) =>
    index < steps.length - 1
      ? step
      : {
          ...step,
          numbers: [],
          conclusion: {
            ...step.conclusion,
            lines: [...(step.numbers ?? []), ...(step.conclusion?.lines ?? [])],
          },
          ask: result.reason || !asks ? step.ask : () => finalAskIn(step, result),
        },
  );
}

function statedLines(result: Result): Expression[] {
  const asked = askedOf(result);
  const name =
    asked?.kind === 'number'
      ? symbolFor(asked)
      : asked?.kind === 'point' && asked.name
        ? shortForm(asked)
        : undefined;
  const lines = answerLines(result);
  if (lines.length === 0) return [];
  if (result.asking === 'range' && name)
    return [eitherOf(result.intervals.map((interval) => inequalityOf(name, interval)))];
  if (result.asking !== 'find' || !name) return [eitherOf(lines)];
  return [
    eitherOf(lines.map((line) => (asked?.kind === 'point' ? math`${name}${line}` : math`${name} = ${line}`))),
  ];
}

function statedText(result: Result): Text | undefined {
  const { asking, reason, things } = result;
  const words = things.flatMap((thing) => (thing.kind === 'word' ? WORD_NAMES[thing.says] : []));
  if (words.length > 0)
    return {
      en: `The answer: ${words.map(({ en }) => en).join(' or ')}.`,
      zh: `结论：${words.map(({ zh }) => zh).join('或')}。`,
    };
  if (reason && reason !== 'unbounded') return { en: 'So there is no solution.', zh: '所以本题无解。' };
  if (asking !== 'min' && asking !== 'max') return undefined;
  const [en, zh] = asking === 'min' ? ['least', '最小值'] : ['greatest', '最大值'];
  if (reason) return { en: `There is no ${en} value.`, zh: `${zh}不存在。` };
  return result.isOnlyApproached
    ? { en: 'This bound is approached, but never reached.', zh: '这个值可以无限接近，但取不到。' }
    : { en: `That is the ${en} value.`, zh: `这就是所求的${zh}。` };
}

/** A step that only states the answer. */
export function answerStep(result: Result, why: Text, text = statedText(result)): SolverStep {
  return {
    name: 'answer',
    title: { en: 'State the answer', zh: '写出结论' },
    why,
    conclusion: { lines: statedLines(result), text },
    marks: result.reason ? [] : answerMarks(finalAsk(result).answer),
    ask: result.reason ? undefined : () => ({ ...finalAsk(result), hint: why }),
  };
}
