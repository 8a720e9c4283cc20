import { refuse } from '../algebra/read/problem';
import type { Answer, Written } from '../derivation/answer';
import { bareText, piecesOf } from './formulas';
import type { Marking } from './marking';

const BETWEEN = /,?\s*(?:\b(?:or|and)\b|或者?|[和与及、;])|,/gi;
const BOTH_SIGNS = /±|\+\/?-|\\pm/g;

const INCOMPLETE = {
  name: 'solution-missing',
  says: { en: 'That is right as far as it goes, but there is more.', zh: '写出的部分是对的，但还有别的解。' },
};
const EXTRA = {
  name: 'solution-extra',
  says: {
    en: 'Some of that is right, but not all. Put each one back into the problem.',
    zh: '其中有对的，也有不对的。把每个解代回原题检验一下。',
  },
};

/** Each ± is taken both ways. */
function bothWays(piece: string): string[] {
  const [first, ...rest] = piece.match(BOTH_SIGNS) ?? [];
  if (rest.length > 1) refuse('plusMinus', { start: 0, end: piece.length });
  return first
    ? ['+', '-'].flatMap((sign) => bothWays(piece.replace(first, sign.padEnd(first.length))))
    : [piece];
}

/** A list of solutions, each of which `markOne` marks. Call it inside `reading`. */
export function markSeveral(
  answer: Answer & { kind: 'several' },
  text: string,
  markOne: (wanted: Written, piece: string) => Marking,
): Marking {
  const [only, second] = answer.value;
  const whole = only && !second && !/\bor\b|或/i.test(text) ? markOne(only, text) : undefined;
  if (whole && whole.outcome !== 'unreadable') return whole;

  const list = bareText(text).replace(/^(\s*)\{(.*)\}\s*$/, '$1 $2');
  // The comma of “x = 1, y = 2” is inside a point.
  const pieces = piecesOf(
    list,
    only?.kind === 'point' && /y\s*=/.test(list) ? /\bor\b|或者?|;/gi : BETWEEN,
  ).flatMap(bothWays);
  const table = pieces.map((piece) => answer.value.map((wanted) => markOne(wanted, piece)));
  const isHit = (marking?: Marking): boolean =>
    !!marking && ['right', 'unsimplified', 'rounded'].includes(marking.outcome);
  const unread = table.find((row) => row.every(({ outcome }) => outcome === 'unreadable'))?.[0];
  if (unread) return whole ?? unread;
  const hits = table.flatMap((row) => row.find(isHit) ?? []);
  if (hits.length < table.length) return { outcome: 'wrong', mistake: hits.length > 0 ? EXTRA : undefined };
  if (!answer.value.every((_, index) => table.some((row) => isHit(row[index]))))
    return { outcome: 'wrong', mistake: INCOMPLETE };
  const outcome = (['rounded', 'unsimplified'] as const).find((one) =>
    hits.some((hit) => hit.outcome === one),
  );
  return { outcome: outcome ?? 'right', given: answer };
}
