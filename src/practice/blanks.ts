import { hasVariable, holds, partsOf, type Expression } from '../algebra/expression';
import { isSimplified } from '../algebra/form';
import { reading, refuse, type ReadError } from '../algebra/read/problem';
import { readExpression } from '../algebra/read/readExpression';
import { sameValue, valueOf } from '../algebra/valueOf';
import type { Answer } from '../derivation/answer';
import type { Markable } from '../derivation/ask';
import type { CenterLetters } from '../notation/formulaText';
import { letter } from '../notation/math';
import { plain } from '../notation/plain';
import { markAnswer, type Marking } from './marking';
import { isRoundingOf } from './nearness';

/** The letters of the line and of its known mistakes, by the names that the learner sees. */
function lettersOf({ line, mistakes }: Markable, letters: CenterLetters): Map<string, Expression> {
  const wrong = mistakes.flatMap(({ gives }) => (gives?.kind === 'blanks' ? gives.value : []));
  const all = [letter('x'), letter('y'), ...wrong, ...(line ? [line] : [])].flatMap(partsOf);
  return new Map(
    all.filter((part) => part.kind === 'variable').map((part) => [plain(part, { letters }), part]),
  );
}

function readBlank(text: string, letters: ReadonlyMap<string, Expression>): Expression | ReadError {
  const read = readExpression(text, letters);
  if (read.kind === 'error') return read;
  const { typed } = read;
  return reading(text, () =>
    hasVariable(typed) || valueOf(typed) ? typed : refuse('divisionByZero', typed),
  );
}

function isRounding(right: Expression, typed: Expression): boolean {
  const [wanted, given] = [valueOf(right), valueOf(typed)];
  return (
    !!wanted &&
    !!given &&
    isRoundingOf({ kind: 'number', value: wanted }, { kind: 'number', value: given }, [typed])
  );
}

function isWorkedOut(typed: Expression): boolean {
  return (
    holds(typed, ({ kind }) => kind === 'variable' || kind === 'pi') ||
    reading('', () => isSimplified(typed)) !== false
  );
}

/** The blank whose sign this part makes no use of: one between bars, or a squared bracket, as (2 − x)² is (x − 2)². */
function signless(part: Expression): Expression[] {
  if (part.kind === 'absolute') return part.inner.kind === 'blank' ? [part.inner.inner] : [];
  if (part.kind !== 'power' || !valueOf(part.right)?.equals(2)) return [];
  const base = part.left.kind === 'group' ? part.left.inner : part.left;
  return base.kind === 'blank' && hasVariable(base.inner) ? [base.inner] : [];
}

/** Marks what was typed into a line's blanks, by what each is worth. Never throws. */
export function markBlanks(ask: Markable, texts: readonly string[], letters: CenterLetters = 'ab'): Marking {
  const known = lettersOf(ask, letters);
  const wanted = ask.answer.kind === 'blanks' ? ask.answer.value : [];
  const read = wanted.map((_, index) => readBlank(texts[index] ?? '', known));
  const error = read.find((part) => part.kind === 'error');
  if (error) return { outcome: 'unreadable', error };

  const eitherSign = (ask.line ? partsOf(ask.line) : []).flatMap(signless);
  const typed = read
    .filter((part) => part.kind !== 'error')
    .map((part, index) => {
      const right = wanted[index];
      return right &&
        eitherSign.some((one) => sameValue(one, right)) &&
        sameValue(right, { kind: 'negation', inner: part })
        ? right
        : part;
    });
  const given: Answer = { kind: 'blanks', value: typed };
  const marking = markAnswer(ask, given);
  const pairs = typed.map((part, index) => [wanted[index] ?? part, part] as const);
  if (marking.outcome === 'right') {
    // Where the blank itself is to hold a sum, such as 5 − 2, that is as simple as it should be.
    const isTidy = pairs.every(([right, part]) => right.kind !== 'number' || isWorkedOut(part));
    return isTidy ? marking : { outcome: 'unsimplified', given };
  }
  const isNear = pairs.every(([right, part]) => sameValue(right, part) || isRounding(right, part));
  return isNear && !('mistake' in marking && marking.mistake) ? { outcome: 'rounded', given } : marking;
}
