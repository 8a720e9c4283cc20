import { partsOf, replacing, withoutBrackets, type Expression } from '../../../algebra/expression';
import type { Text } from '../../../i18n/language';
import { ANYWHERE, areInProportion } from '../figure/plane';
import { gapOf, worth, type Values } from '../figure/worth';
import { lettersOf, type Link } from '../read/claim';
import type { Slip } from './knownSlips';

// Makes each well-known slip in the line above, to see whether that gives the wrong line.

const TWO: Expression = { kind: 'number', value: 2 };
const join = (kind: 'sum' | 'difference' | 'product', left: Expression, right: Expression): Expression => ({
  kind,
  left,
  right,
});
const squared = (left: Expression): Expression => ({ kind: 'power', left, right: TWO });
export const negated = (inner: Expression): Expression => ({ kind: 'negation', inner });

/** The a and b of a + b. In a − b, the second is −b. */
function termsOf(tree: Expression): [Expression, Expression] | undefined {
  const inner = withoutBrackets(tree);
  if (inner.kind === 'sum') return [inner.left, inner.right];
  return inner.kind === 'difference' ? [inner.left, negated(inner.right)] : undefined;
}

const ofSquare =
  (make: (a: Expression, b: Expression) => Expression[]) =>
  (part: Expression): Expression[] => {
    const terms = part.kind === 'power' && worth(part.right) === 2 && termsOf(part.left);
    return terms ? make(...terms) : [];
  };

const RULES: readonly (readonly [name: string, says: Text, slip: (part: Expression) => Expression[]])[] = [
  [
    'no-middle-term',
    {
      en: 'A squared bracket has a middle term: $(p + q)^2 = p^2 + 2pq + q^2$, not $p^2 + q^2$.',
      zh: '完全平方展开后有中间项：$(p + q)^2 = p^2 + 2pq + q^2$，不是 $p^2 + q^2$。',
    },
    ofSquare((a, b) => [join('sum', squared(a), squared(b)), join('difference', squared(a), squared(b))]),
  ],
  [
    'middle-not-doubled',
    {
      en: 'The middle term of a square is doubled: $(p + q)^2 = p^2 + 2pq + q^2$.',
      zh: '完全平方展开后，中间一项要乘 2：$(p + q)^2 = p^2 + 2pq + q^2$。',
    },
    ofSquare((a, b) => [join('difference', squared(join('sum', a, b)), join('product', a, b))]),
  ],
  [
    'middle-sign',
    {
      en: 'A sign was lost in expanding. The middle term takes the bracket’s sign: $(p - q)^2 = p^2 - 2pq + q^2$.',
      zh: '展开时符号错了。中间项的符号与括号里的一致：$(p - q)^2 = p^2 - 2pq + q^2$。',
    },
    ofSquare((a, b) => [squared(join('difference', a, b))]),
  ],
  [
    'negative-square',
    {
      en: 'A sign was lost in expanding. A square is never negative: $(p - q)^2$ ends with $+q^2$.',
      zh: '展开时符号错了。平方不会是负数：$(p - q)^2$ 的最后一项是 $+q^2$。',
    },
    ofSquare((a, b) => [join('difference', squared(join('sum', a, b)), join('product', TWO, squared(b)))]),
  ],
  [
    'bracket-sign',
    {
      en: 'A sign was lost in expanding. What stands before a bracket, its minus too, multiplies every term inside.',
      zh: '去括号时符号错了。括号前的因数连同符号，要乘括号里的每一项。',
    },
    (part) => {
      const terms = part.kind === 'group' && termsOf(part);
      return terms ? [join('difference', ...terms)] : [];
    },
  ],
  [
    'bracket-half-done',
    {
      en: 'The factor before a bracket reached only its first term. It multiplies every term inside.',
      zh: '括号前的因数只乘了第一项。括号里的每一项都要乘。',
    },
    (part) => {
      const terms = part.kind === 'product' && part.right.kind === 'group' && termsOf(part.right);
      return terms && 'left' in part ? [join('sum', join('product', part.left, terms[0]), terms[1])] : [];
    },
  ],
];

/** Whether two equations are one, but for a factor. */
export function areOneEquation(one: Link, other: Link): boolean {
  const letters = lettersOf([one, other]);
  const places = ANYWHERE.map(({ x, y }): Values =>
    Object.fromEntries(letters.map((name, at) => [name, x + at * y * (at + x)])),
  );
  return areInProportion(gapOf(one), gapOf(other), places);
}

export const changed = (link: Link, from: Expression, to: Expression): Link => {
  const [left, right] = [link.left, link.right].map((side) =>
    replacing(side, (part) => (part === from ? to : undefined)),
  );
  return { ...link, left: left ?? link.left, right: right ?? link.right };
};

export function algebraSlip(wrong: Link, above: Link): Slip | undefined {
  const parts = [above.left, above.right].flatMap(partsOf);
  // A bracket that is squared, or that the wrong line still has, was not multiplied out.
  const bases = parts.flatMap((part) => (part.kind === 'power' ? part.left : []));
  const count = (link: Link): number =>
    [link.left, link.right].flatMap(partsOf).filter(({ kind }) => kind === 'group').length;
  if (count(wrong) >= count(above)) return undefined;
  const found = RULES.find(([, , slip]) => {
    const once = parts
      .filter((part) => !bases.includes(part))
      .flatMap((part) => slip(part).map((to) => [part, to] as const));
    const everywhere = once.reduce((link, [from, to]) => changed(link, from, to), above);
    return [...once.map(([from, to]) => changed(above, from, to)), everywhere].some(
      (link) => link !== above && areOneEquation(link, wrong),
    );
  });
  return found && { name: found[0], says: found[1] };
}
