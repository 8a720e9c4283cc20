import type { Expression } from '../../algebra/expression';
import { nameTree } from '../../algebra/read/statementTokens';
import { sameAnswer, type Answer } from '../../derivation/answer';
import type { Query } from '../../derivation/ask';
import { sentences, type Text } from '../../i18n/language';
import { eitherOf } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { plain } from '../../notation/plain';
import type { Result } from '../answer/result';
import { WORD_NAMES } from '../statement/vocabulary';
import { answerLines, answerMarks, askedOf, finalAsk } from './answer';
import { phraseOf, shortForm, symbolFor } from './phrase';
import { tex } from './print';
import { Sheet, type SolverStep } from './sheet';

export const ONLY_THE_ANSWER: Text = {
  en: 'This page has the answer, checked against every condition, but no working for it that you would do by hand.',
  zh: '本页只能给出答案（已代回全部条件检验），没有适合手算的过程。',
};

export const ONLY_APPROACHED: Text = {
  en: 'Strictly, this value is never reached, though you can come as close to it as you like.',
  zh: '严格地说，这个值可以无限接近，但取不到。',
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
export function endingInAnswer(steps: readonly SolverStep[], result: Result): SolverStep[] {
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
          ask: result.reason ? step.ask : () => finalAskIn(step, result),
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
  if (lines.length === 0 || ['min', 'max'].includes(result.asking)) return [];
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
  const asked = askedOf(result);
  const [what, [line]] = [phraseOf(asked), answerLines(result)];
  if (asking === 'range' && asked && !symbolFor(asked) && line) {
    const name = tex`$${nameTree(new Sheet(result.problem, () => {}).valueName())}$`;
    return { en: `Here ${name} stands for ${what.en}.`, zh: `其中 ${name} 表示${what.zh}。` };
  }
  if (asking !== 'min' && asking !== 'max') return undefined;
  const [en, zh] = asking === 'min' ? ['least', '最小值'] : ['greatest', '最大值'];
  if (!line) return { en: `There is no ${en} value.`, zh: `${zh}不存在。` };
  const value = tex`$${line}$`;
  return sentences(
    { en: `So the ${en} value of ${what.en} is ${value}.`, zh: `所以${what.zh}的${zh}为 ${value}。` },
    result.isOnlyApproached ? ONLY_APPROACHED : undefined,
  );
}

/** A step that only states the answer. */
export function answerStep(result: Result, why: Text, text = statedText(result)): SolverStep {
  return {
    name: 'answer',
    title: { en: 'State the answer', zh: '写出结论' },
    why,
    conclusion: { lines: statedLines(result), text: text?.en ? text : undefined },
    marks: result.reason ? [] : answerMarks(finalAsk(result).answer),
    ask: result.reason ? undefined : () => ({ ...finalAsk(result), hint: why }),
  };
}

/** For working whose last step all but states the answer, and would tell it unasked: that step goes on to state it. */
export function goingOnToAnswer(steps: readonly SolverStep[], result: Result, remark?: Text): SolverStep[] {
  const [last, ...earlier] = endingInAnswer(steps, result).reverse();
  if (!last) return [answerStep(result, remark ?? ONLY_THE_ANSWER)];
  const own = last.conclusion?.lines ?? [];
  const isSaid = (line: Expression): boolean =>
    own.some(
      (one) =>
        plain(one).includes(plain(line)) ||
        (result.asking === 'find' && plain(one).endsWith(plain(line).replace(/^.*=/, '='))),
    );
  const lines = [...own, ...statedLines(result).filter((line) => !isSaid(line))];
  const marks = [...(last.marks ?? []), ...(result.reason ? [] : answerMarks(finalAsk(result).answer))];
  const text = sentences(last.conclusion?.text, remark, statedText(result));
  return [...earlier.reverse(), { ...last, marks, conclusion: { lines, text: text.en ? text : undefined } }];
}
