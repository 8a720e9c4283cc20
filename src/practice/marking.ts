import { readEquation, readNumber, readPoint, type ReadError } from '../algebra';
import { isGeneralForm, isSimplified, isStandardForm, isTidyEquation } from '../algebra/form';
import type { Reading } from '../notation/typed';
import { sameAnswer, type Answer } from './answer';
import { isRoundingOf } from './nearness';
import type { Mistake, Question } from './question';

export type Marking =
  | { readonly outcome: 'right' | 'unsimplified' | 'rounded'; readonly given: Answer }
  | { readonly outcome: 'wrong'; readonly given?: Answer; readonly mistake?: Omit<Mistake, 'gives'> }
  // These two cost no attempt.
  | { readonly outcome: 'wrongForm' }
  | { readonly outcome: 'unreadable'; readonly error: ReadError };

export const PLUS_MINUS: Omit<Mistake, 'gives'> = {
  name: 'plus-minus',
  says: {
    en: 'Both signs solve the equation, but a length is never negative. Keep only the positive root.',
    zh: '正负两个数都满足方程，但长度不能是负数，只取正的那个。',
  },
};

/** What people write around an answer: "r =", "d² ≈", the C of C(3, 4), a degree sign, a full stop. */
const NAME = /^\s*(?:\|?\p{L}{1,3}\|?(?:²|\^2|[₀-₉])?\s*[=＝≈]|≈|[A-Z](?=\s*[(（]))/u;
const ENDING = /[°。]\s*$/;
const BOTH_SIGNS = /±|\+\/?-/;

// Blanked rather than cut, so that an error still marks the right place.
const blank = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (found) => ' '.repeat(found.length));

/** Reads what was typed as the kind of thing that the question asks for. */
export function readAnswer({ answer }: Question, text: string): Reading | ReadError {
  if (answer.kind === 'equation') return readEquation(blank(text, ENDING));
  const bare = blank(blank(text, NAME), ENDING);
  return answer.kind === 'point' ? readPoint(bare) : readNumber(bare);
}

function valueOf(reading: Reading): Answer {
  if ('polynomial' in reading) return { kind: 'equation', value: reading.polynomial };
  return reading.kind === 'number'
    ? { kind: 'number', value: reading.value }
    : { kind: 'point', value: reading.value };
}

/** For an answer that was chosen or dragged, and so has no written form. */
export function markAnswer({ answer, mistakes }: Question, given: Answer): Marking {
  if (sameAnswer(answer, given)) return { outcome: 'right', given };
  return {
    outcome: 'wrong',
    given,
    mistake: mistakes.find(({ gives }) => gives && sameAnswer(gives, given)),
  };
}

function hasBothSigns(question: Question, text: string): boolean {
  if (!question.isLength || !BOTH_SIGNS.test(text)) return false;
  const size = readAnswer(question, blank(text, BOTH_SIGNS));
  return size.kind !== 'error' && sameAnswer(question.answer, valueOf(size));
}

/** Marks by what the text is worth, and only then by how it is written. */
export function markText(question: Question, text: string): Marking {
  if (hasBothSigns(question, text)) return { outcome: 'wrong', mistake: PLUS_MINUS };
  const reading = readAnswer(question, text);
  if (reading.kind === 'error') return { outcome: 'unreadable', error: reading };

  const [given, typed] = [valueOf(reading), [reading.typed].flat()];
  const marking = markAnswer(question, given);
  const isRounded =
    marking.outcome === 'wrong' && !marking.mistake && isRoundingOf(question.answer, given, typed);
  if (marking.outcome === 'wrong' && !isRounded) {
    const nearly = question.mistakes.find(({ gives }) => gives && isRoundingOf(gives, given, typed));
    return { ...marking, mistake: marking.mistake ?? nearly };
  }

  const sides = 'polynomial' in reading ? reading.typed : undefined;
  const hasForm = question.form === 'standard' ? isStandardForm : isGeneralForm;
  if (sides && question.form && !hasForm(sides)) return { outcome: 'wrongForm' };
  if (isRounded) return { outcome: 'rounded', given };
  return (sides ? isTidyEquation(sides) : typed.every(isSimplified))
    ? marking
    : { outcome: 'unsimplified', given };
}
