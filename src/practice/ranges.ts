import { hasVariable, type Expression } from '../algebra/expression';
import { refuse } from '../algebra/read/problem';
import { valueOf } from '../algebra/valueOf';
import type { Answer } from '../derivation/answer';
import { bareText, insideBrackets, likeness, piecesOf, readPart } from './formulas';
import type { Marking } from './marking';

// A range may be typed as intervals or as inequalities. Either way it is a test of a number, and two tests can
// differ only at the numbers that they name, or between those.

type Test = (value: number) => boolean;
type ReadEnd = (text: string) => number;

const EITHER = /,?\s*(?:\bor\b|或者?|∪|\\cup|\bU\b)/g;
const BOTH = /,?\s*(?:\band\b|且)|,/g;
const SIGNS = /<=|>=|!=|\\[lgn]eq?|[<>≤≥⩽⩾≠=]/g;
const INFINITY = /^\s*([-−+]?)\s*(∞|\\infty|inf(inity)?|oo|无穷大?)\s*$/i;
const EVERYTHING = /^\s*(\p{L}\s*∈\s*)?(R|ℝ|(all|any) (real )?(numbers?|reals)|全体实数|任意实数)\s*$/u;
/** What the range is of: k, |AB| or y/x. */
const SUBJECT = /\p{L}/u;
const NUMBER_WORDS = /\\?(sqrt|frac|pi|infty|inf(inity)?)|oo|π|根号|无穷大?/gi;

const WRONG_END = {
  name: 'wrong-end',
  says: {
    en: 'Nearly. Try each end itself: does it belong?',
    zh: '很接近了。把端点代回去试一试：取得到吗？',
  },
};

function compares(left: number, sign: string, right: number): boolean {
  if (/!|≠|n/.test(sign)) return left !== right;
  if (left === right) return !['<', '>'].includes(sign);
  return (left < right ? /[<≤⩽l]/ : /[>≥⩾g]/).test(sign);
}

const within =
  (from: number, to: number, ends: string): Test =>
  (value) =>
    compares(from, ends.startsWith('[') ? '≤' : '<', value) &&
    compares(value, ends.endsWith(']') ? '≤' : '<', to);

function testIn(piece: string, readEnd: ReadEnd): Test {
  if (EVERYTHING.test(piece)) return () => true;
  const place = { start: piece.search(/\S|$/), end: piece.length };
  const interval = piece.replace(/^.*(∈|\bin\b)/, (label) => ' '.repeat(label.length));
  const signs = piece.match(SIGNS);
  if (!signs) {
    const [from, to, more] = /^\s*[([].*[)\]]\s*$/.test(interval) ? insideBrackets(interval) : [];
    if (!from || !to || more) refuse(piece.trim() ? 'notAsked' : 'empty', place);
    return within(readEnd(from), readEnd(to), interval.trim());
  }
  const sides = piecesOf(piece, SIGNS).map((side) =>
    SUBJECT.test(side.replace(NUMBER_WORDS, '')) ? side.trim() : readEnd(side),
  );
  const [subject, ...others] = sides.filter((side) => typeof side === 'string');
  // 2k > 6 or k² < 4 is not yet solved.
  if (!subject || others.length > 0 || /^[-−\d]|^\p{L}(\^2|²)$|^\|\p{Ll}\|$/u.test(subject))
    refuse('notAsked', place);
  return (value) => {
    const numbers = sides.map((side) => (typeof side === 'string' ? value : side));
    return signs.every((sign, at) => compares(numbers[at] ?? NaN, sign, numbers[at + 1] ?? NaN));
  };
}

/** Call it inside `reading`. */
export function markRange(answer: Answer & { kind: 'range' }, text: string): Marking {
  const intervals = answer.value.filter((part) => part.kind === 'tuple');
  const floatOf = (end: Expression | undefined, otherwise: number): number =>
    Number((end && valueOf(end)) ?? otherwise);
  const ends = intervals.flatMap(({ parts }) => parts).filter((end) => valueOf(end));
  const named = ends.map((end) => floatOf(end, NaN));
  let isRounded = false;
  const readEnd: ReadEnd = (typed) => {
    const [endless, sign] = INFINITY.exec(typed) ?? [];
    if (endless) return sign && sign !== '+' ? -Infinity : Infinity;
    const isInDegrees = typed.includes('°');
    const inner = readPart(typed.replace('°', ' '));
    if (hasVariable(inner) || !valueOf(inner)) refuse('expectedNumber', inner);
    const end: Expression = isInDegrees ? { kind: 'degrees', inner } : inner;
    const [same, near] = ['right', 'rounded'].map((how) => ends.find((one) => likeness(one, end) === how));
    isRounded ||= !same && !!near;
    named.push(floatOf(same ?? near ?? end, NaN));
    return named.at(-1) ?? NaN;
  };
  const list = bareText(text).replace(/^\s*\{\s*\p{L}\s*[|:](.*)\}\s*$/u, (all, inner: string) =>
    inner.padStart(all.trimEnd().length - 1),
  );
  const typed = piecesOf(list, EITHER).map((piece) =>
    piecesOf(piece, BOTH).map((part) => testIn(part, readEnd)),
  );
  const wanted = intervals.map(({ parts: [from, to], ends: brackets = '()' }) =>
    within(floatOf(from, -Infinity), floatOf(to, Infinity), brackets),
  );
  const agrees = (value: number): boolean =>
    wanted.some((test) => test(value)) === typed.some((tests) => tests.every((test) => test(value)));
  const marks = [...new Set([0, ...named])].sort((one, other) => one - other);
  const between = [
    Number(marks[0]) - 1,
    ...marks.map((mark, at) => (mark + (marks[at + 1] ?? mark + 2)) / 2),
  ];
  if (!between.every(agrees)) return { outcome: 'wrong' };
  if (!marks.every(agrees)) return { outcome: 'wrong', mistake: WRONG_END };
  return { outcome: isRounded ? 'rounded' : 'right', given: answer };
}
