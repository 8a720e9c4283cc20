import type { Expression, Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { lettersOf, put, totalDegree } from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { areSame, inOrder, realRoots } from '../../../algebra/letters/roots';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Query } from '../../../derivation/ask';
import type { Step } from '../../../derivation/step';
import type { Text } from '../../../i18n/language';
import { Approximate, type Real } from '../../../math/real';
import { eitherOf } from '../../../notation/arithmetic';
import { satisfies } from '../../model/things';
import { inequalityOf, tex, treeOfInterval, type Stretch } from '../print';
import { solveFor, valuesLine } from '../roots';
import { lastLink, zeroCompared, type Reduced } from './demand';

/** Where all of these hold. They are in one letter, and can change only at their roots. */
export function stretchesOf(
  inequalities: readonly Pick<Reduced, 'poly' | 'sign'>[],
  letter: string,
): Stretch[] {
  if (inequalities.some(({ poly }) => lettersOf(poly).some((name) => name !== letter)))
    throw new Beyond('methods');
  const roots = inequalities.map(({ poly }) => realRoots(poly));
  const critical = inOrder(roots.flat());
  const holdsAt = (value: Real): boolean =>
    inequalities.every(({ poly, sign }, index) =>
      satisfies(
        roots[index]?.some((root) => areSame(root, value))
          ? 0
          : Math.sign(Number(put(poly, { [letter]: value }))),
        sign,
      ),
    );
  return stretchesWhere(critical, holdsAt);
}

/** Tests each critical value, and a value from each gap between them. */
export function stretchesWhere(critical: readonly Real[], holdsAt: (value: Real) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  let from: Stretch['from'] | undefined;
  for (let index = 0; index <= critical.length; index++) {
    const [low, high] = [critical[index - 1], critical[index]];
    const between =
      low && high ? (Number(low) + Number(high)) / 2 : low ? Number(low) + 1 : Number(high ?? 0) - 1;
    const [isInside, end] = [
      holdsAt(new Approximate(between)),
      { value: low && Quantity.of(low), reached: low && holdsAt(low) },
    ];
    if (from && !(isInside && end.reached)) stretches.push({ from, to: end });
    else if (!from && end.reached && !isInside) stretches.push({ from: end, to: end });
    from = isInside ? (from && end.reached ? from : end) : undefined;
  }
  return from ? [...stretches, { from, to: {} }] : stretches;
}

export const stretchesLine = (name: Expression, stretches: readonly Stretch[]): Expression[] =>
  stretches.length > 0 ? [eitherOf(stretches.map((stretch) => inequalityOf(name, stretch)))] : [];

const BY_SIGNS: Text = {
  en: 'The left side can change sign only where it is 0. Find those values, and test between them.',
  zh: '先求出对应方程的根，再判断各区间上的符号。',
};

const NO_ROOTS: Text = {
  en: 'A parabola that opens upward and has no root is positive everywhere.',
  zh: '抛物线开口向上，且与横轴没有交点，函数值恒为正。',
};

const byParabola = (sign: Relation): Text =>
  satisfies(-1, sign)
    ? {
        en: 'Find the roots first. A parabola that opens upward is negative between them.',
        zh: '先求对应方程的根。抛物线开口向上，小于 0 取两根之间。',
      }
    : {
        en: 'Find the roots first. A parabola that opens upward is positive outside them.',
        zh: '先求对应方程的根。抛物线开口向上，大于 0 取两根之外。',
      };

export function inequalityStep(inequality: Reduced, letter: string): Step {
  const [stretches, name] = [stretchesOf([inequality], letter), nameTree(letter)];
  const { lines, roots, way } = solveFor(letter, inequality.poly);
  if (!way) throw new Beyond('methods');
  const shown = tex`$${lastLink(inequality.lines.at(-1) ?? zeroCompared(inequality))}$`;
  const isShort = way === 'linear' || inequality.isSplit;
  const why = inequality.isSplit
    ? {
        en: 'An absolute value is a distance from 0, in either direction.',
        zh: '由绝对值的意义，去掉绝对值符号。',
      }
    : way === 'linear'
      ? {
          en: 'Get the letter alone. Dividing by a negative number turns the sign over.',
          zh: '移项，把系数化为 1。除以负数时，不等号要改变方向。',
        }
      : totalDegree(inequality.poly) === 2 && roots.length !== 1 && inequality.sign !== '≠'
        ? roots.length === 0
          ? NO_ROOTS
          : byParabola(inequality.sign)
        : BY_SIGNS;
  const ask = (): Query => ({
    kind: 'write',
    prompt: { en: `Solve ${shown}.`, zh: `解不等式 ${shown}。` },
    hint: why,
    answer: { kind: 'range', value: stretches.map(treeOfInterval) },
    mistakes: [],
    draw: () => [],
  });
  const isAlways = stretches.length === 1 && !stretches[0]?.from.value && !stretches[0]?.to.value;
  return {
    name: 'inequality',
    title: { en: `Solve ${shown}`, zh: `解不等式 ${shown}` },
    why,
    numbers: isShort ? [] : [...lines, ...(roots.length > 0 ? [valuesLine(letter, roots)] : [])],
    conclusion: isAlways
      ? { text: { en: 'It always holds.', zh: '不等式恒成立。' } }
      : stretches.length > 0
        ? { lines: stretchesLine(name, stretches) }
        : { text: { en: 'It never holds.', zh: '不等式无解。' } },
    ask: stretches.length > 0 && !isAlways ? ask : undefined,
  };
}
