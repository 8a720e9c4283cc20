import type { ReadError } from '../algebra';
import type { Expression } from '../algebra/expression';
import { isGeneralForm, isSimplified, isStandardForm, isTidyEquation } from '../algebra/form';
import { reading, refuse } from '../algebra/read/problem';
import { withoutPi } from '../algebra/read/readNumber';
import { blank } from '../algebra/read/surroundings';
import type { Real } from '../math/real';
import type { Reading } from '../notation/typed';
import { sameAnswer, type Answer } from '../derivation/answer';
import { claimsIn, type Claim, type Value } from './claims';
import { markFormula } from './formulas';
import { markRange } from './ranges';
import { markSeveral } from './several';
import { isRoundingOf } from './nearness';
import type { Markable, Mistake } from '../derivation/ask';

export type Marking =
  | { readonly outcome: 'right' | 'unsimplified' | 'rounded'; readonly given: Answer }
  | { readonly outcome: 'wrong'; readonly given?: Answer; readonly mistake?: Omit<Mistake, 'gives'> }
  // These two cost no attempt.
  | { readonly outcome: 'wrongForm' }
  | { readonly outcome: 'unreadable'; readonly error: ReadError };

const PLUS_MINUS: Omit<Mistake, 'gives'> = {
  name: 'plus-minus',
  says: {
    en: 'Both signs solve the equation, but a length is never negative. Keep only the positive root.',
    zh: '正负两个数都满足方程，但长度不能是负数，只取正的那个。',
  },
};

const BOTH_SIGNS = /±|\+\/?-|\\pm/g;

/** One wrong link spoils a chain. Otherwise it is as good as its best. */
const DECIDING_ORDER = ['wrong', 'right', 'unsimplified', 'rounded', 'wrongForm'] as const;

/** How the answer itself was read, for a preview. */
export function readAnswer(question: Markable, text: string): Reading | undefined {
  if (['several', 'range', 'formula'].includes(question.answer.kind)) return undefined;
  const claims = reading(text, () => claimsIn(question, text));
  return 'cause' in claims
    ? undefined
    : claims
        .filter(({ aside }) => !aside)
        .at(-1)
        ?.values.at(-1);
}

function valueOf(read: Reading): Answer {
  if ('polynomial' in read) return { kind: 'equation', value: read.polynomial };
  return read.kind === 'number'
    ? { kind: 'number', value: read.value }
    : { kind: 'point', value: read.value };
}

const partsTyped = ({ typed }: Reading): Expression[] => [typed].flat().map(withoutPi);

function converted(answer: Answer, convert: (value: Real) => Real): Answer {
  return answer.kind === 'number' ? { kind: 'number', value: convert(answer.value) } : answer;
}

/** For an answer that was chosen or dragged, and so has no written form. */
export function markAnswer(
  { answer, mistakes }: Pick<Markable, 'answer' | 'mistakes'>,
  given: Answer,
): Marking {
  if (sameAnswer(answer, given)) return { outcome: 'right', given };
  return {
    outcome: 'wrong',
    given,
    mistake: mistakes.find(({ gives }) => gives && sameAnswer(gives, given)),
  };
}

/** Marks by what a value is worth, and only then by how it is written. */
function markValue(question: Markable, value: Value, followsExact = false): Marking {
  const [written, typed, unit = 1] = [valueOf(value), partsTyped(value), value.inDegrees];
  const given = converted(written, (amount) => amount.mul(unit));
  const rounds = (to: Answer, evenWhole?: boolean): boolean =>
    isRoundingOf(
      converted(to, (amount) => amount.div(unit)),
      written,
      typed,
      evenWhole,
    );

  const marking = markAnswer(question, given);
  const isRounded =
    marking.outcome === 'wrong' &&
    !marking.mistake &&
    rounds(question.answer, followsExact || value.isAfterAboutSign);
  if (marking.outcome === 'wrong' && !isRounded)
    return {
      ...marking,
      mistake: marking.mistake ?? question.mistakes.find(({ gives }) => gives && rounds(gives)),
    };

  const sides = 'polynomial' in value ? value.typed : undefined;
  const hasForm = question.form === 'standard' ? isStandardForm : isGeneralForm;
  if (question.form && (sides ? !hasForm(sides) : value.inDegrees)) return { outcome: 'wrongForm' };
  if (isRounded) return { outcome: 'rounded', given };
  const isTidy = sides ? isTidyEquation(sides) : value.inDegrees || typed.every(isSimplified);
  return isTidy ? marking : { outcome: 'unsimplified', given };
}

function markChain(question: Markable, values: readonly Value[]): Marking[] {
  const [first] = values;
  const startsExact = first?.kind === 'number' && sameAnswer(question.answer, valueOf(first));
  // Last first: that is the student's result, and so the one to draw and to name.
  return values.map((value) => markValue(question, value, startsExact)).reverse();
}

/** Nothing but true remarks, such as r² = 9 where r is asked for. */
function markAsides(question: Markable, text: string, claims: readonly Claim[]): Marking {
  const kinds = new Set(claims.map(({ aside }) => aside?.kind));
  if (question.answer.kind === 'equation' && kinds.size === 2)
    return question.dragBy ? { outcome: 'right', given: question.answer } : { outcome: 'wrongForm' };
  const last = claims.at(-1)?.values.at(-1);
  const named = last && markAnswer(question, valueOf(last));
  return named?.outcome === 'wrong' && named.mistake
    ? named
    : refuse('notAsked', { start: 0, end: text.length });
}

function markClaims(question: Markable, text: string): Marking {
  const { answer } = question;
  if (answer.kind === 'formula') return markFormula(answer, text);
  if (answer.kind === 'range') return markRange(answer, text);
  if (answer.kind === 'several')
    return markSeveral(answer, text, (one, part) => markText({ ...question, answer: one }, part));
  const claims = claimsIn(question, text);
  const markings = claims.flatMap(({ values, aside }): Marking[] => {
    if (!aside) return markChain(question, values);
    const remarks = markChain({ answer: aside, mistakes: [] }, values);
    return remarks.some(({ outcome }) => outcome === 'wrong') ? [{ outcome: 'wrong' }] : [];
  });
  const [deciding] = DECIDING_ORDER.flatMap((outcome) => markings.filter((one) => one.outcome === outcome));
  return deciding ?? markAsides(question, text, claims);
}

/** Marks an answer as it was typed, with its label, its unit and any words around it. Never throws. */
export function markText(question: Markable, text: string): Marking {
  const unsigned = question.isLength ? blank(text, BOTH_SIGNS) : text;
  if (unsigned !== text && markText(question, unsigned).outcome === 'right')
    return { outcome: 'wrong', mistake: PLUS_MINUS };
  const marked = reading(text, () => markClaims(question, text));
  return 'cause' in marked ? { outcome: 'unreadable', error: marked } : marked;
}
