import type { Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { discriminantOf } from '../../../algebra/letters/factor';
import {
  degreeIn,
  divided,
  commonFraction,
  neg,
  NIL,
  partsIn,
  product,
  put,
  remainder,
  type Poly,
} from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { askBlanks } from '../../../derivation/ask';
import { distinct, row } from '../../../notation/arithmetic';
import { blank, letter, math } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { operate } from '../../model/arithmetic';
import { carryOut } from '../../model/commands';
import { IN_NUMBERS } from '../../model/figure';
import {
  isFixed,
  numbersIn,
  point,
  valueAt,
  ZERO,
  type Line,
  type Path,
  type Thing,
} from '../../model/things';
import { pointAlong } from '../numbers/intersections';
import { collected, equationAt, treeOfPoly, treeOfQuantity, upright } from '../print';
import { jobOf } from '../numbers/method';
import type { Sheet } from '../sheet';
import { hasRoots } from './demand';

// Where a line with an unknown cuts a curve, its two points are never found. Their sum and product are enough.

/** One of two named common points that move with an unknown. */
export const isOfPair = (thing: Thing): boolean =>
  thing.word === 'Intersect' &&
  thing.among?.length === 2 &&
  !isFixed(thing) &&
  !!thing.from?.some(({ kind }) => kind === 'line');

export const pairIn = (thing: Thing): Thing | undefined =>
  isOfPair(thing) ? thing : thing.from?.map(pairIn).find(Boolean);

export function pathsOf({ from = [] }: Thing): [Line & Thing, Path & Thing] {
  const [one, other] = from;
  return (one?.kind === 'line' ? [one, other] : [other, one]) as [Line & Thing, Path & Thing];
}

export interface Substituted {
  readonly free: 'x' | 'y';
  /** The quadratic's c, b and a. */
  readonly parts: readonly [Poly, Poly, Poly];
  readonly discriminant: Quantity;
  readonly lines: readonly Expression[];
  /** Δ, before and after it is multiplied out. */
  readonly delta: Expression;
}

/** The quadratic that is left when a line is put into a curve. */
export function substitute(line: Line, path: Path): Substituted {
  const { free, at, solved } = pointAlong(line);
  const value = valueAt(path, at) ?? ZERO;
  if (degreeIn(value.top, free) !== 2 || hasRoots(value)) throw new Beyond('methods');
  const whole = divided(value.top, commonFraction(value.top)) as Poly;
  const lead = partsIn(whole, free)[2] ?? NIL;
  const [c = NIL, b = NIL, a = NIL] = partsIn(upright(lead) === lead ? whole : neg(whole), free);
  const quadratic = collected([
    [value.with(a), `${free}^2`],
    [value.with(b), free],
    [value.with(c), ''],
  ]);
  const discriminant = value.with(discriminantOf([c, b, a]));
  return {
    free,
    parts: [c, b, a],
    discriminant,
    lines: distinct([solved, equationAt(path, at), math`${quadratic} = 0`]),
    delta: math`${DELTA} = ${treeOfPoly(b)}^2 - 4 \times ${treeOfPoly(a)} \times ${treeOfPoly(c)} = ${treeOfQuantity(discriminant)}`,
  };
}

const rootsOf = (free: string): [Expression, Expression] => [letter(free, '1'), letter(free, '2')];

export function writeVieta(pair: Thing, sheet: Sheet): Substituted {
  const found = substitute(...pathsOf(pair));
  if (!sheet.isNew(`vieta ${jobOf(pair)}`)) return found;
  const [c, b, a] = found.parts.map((part) => found.discriminant.with(part)) as [
    Quantity,
    Quantity,
    Quantity,
  ];
  const [one, other] = rootsOf(found.free);
  const line = row(
    math`${one} + ${other} = ${blank(treeOfQuantity(b.div(a).neg()))}`,
    math`${one}${other} = ${blank(treeOfQuantity(c.div(a)))}`,
  );
  sheet.add(
    'pair',
    'line',
    {
      name: 'substitute',
      title: { en: 'Put the line into the curve', zh: '联立方程，消元' },
      why: {
        en: 'Call the two common points $(x_1, y_1)$ and $(x_2, y_2)$. There are two only while $\\Delta > 0$.',
        zh: '设两个交点为 $(x_1, y_1)$、$(x_2, y_2)$。有两个交点，必须 $\\Delta > 0$。',
      },
      numbers: [...found.lines, math`${found.delta} > 0`],
    },
    {
      name: 'vieta',
      title: { en: 'Use the sum and product of the roots', zh: '用韦达定理' },
      why: {
        en: 'The two points need not be found. The coefficients give the sum and the product of the roots.',
        zh: '设而不求：由根与系数的关系，得到两根之和与两根之积。',
      },
      numbers: [line],
      ask: () =>
        askBlanks({
          prompt: {
            en: 'Without solving it, what are the sum and the product of its roots?',
            zh: '不解方程，两根之和与两根之积各是多少？',
          },
          line,
          mistakes: [],
          hint: {
            en: 'For $Ax^2 + Bx + C = 0$, they are $-\\frac{B}{A}$ and $\\frac{C}{A}$.',
            zh: '对于 $Ax^2 + Bx + C = 0$，它们分别是 $-\\frac{B}{A}$ 和 $\\frac{C}{A}$。',
          },
        }),
    },
  );
  return found;
}

/** The same thing, with x₁ and x₂ for the two roots. */
function restated(thing: Thing): Thing {
  if (isOfPair(thing)) {
    const { free, at } = pointAlong(pathsOf(thing)[0]);
    const isFirst = numbersIn(thing.among?.[0] ?? thing)[0] === numbersIn(thing)[0];
    const root = { [free]: Quantity.letter(isFirst ? '#1' : '#2') };
    return point(at.x.at(root) ?? ZERO, at.y.at(root) ?? ZERO);
  }
  if (!pairIn(thing) || !thing.tree) return thing;
  const from = (thing.from ?? []).map(restated);
  return thing.word === 'arithmetic'
    ? operate(thing.tree, from, IN_NUMBERS)
    : (carryOut(thing.word ?? '', from, 1, IN_NUMBERS)[0] as Thing);
}

/** A polynomial that treats the two roots alike, in their sum and their product. */
function symmetric(p: Poly, free: string, like: Quantity): Expression {
  const [root, sum, times] = ['#1', '#sum', '#times'].map((name) => Quantity.letter(name)) as [
    Quantity,
    Quantity,
    Quantity,
  ];
  const rest = remainder(
    put(p, { '#2': sum.sub(root).top }),
    root.square().sub(sum.mul(root)).add(times).top,
    '#1',
  );
  if (degreeIn(rest, '#1') > 0) throw new Beyond('methods');
  const raised = (base: string, power: number): string =>
    power === 0 ? '' : power === 1 ? base : `(${base})^${power}`;
  const terms = partsIn(rest, '#times').flatMap((part, i) =>
    partsIn(part, '#sum').map((entry, j) => ({
      entry,
      degree: 2 * i + j,
      factor:
        raised(`${free}_1${free}_2`, i) +
        (j === 1 ? `(${free}_1 + ${free}_2)` : raised(`${free}_1 + ${free}_2`, j)),
    })),
  );
  return collected(
    terms
      .sort((one, other) => other.degree - one.degree)
      .map(({ entry, factor }) => [like.with(entry), factor]),
  );
}

/** A number that depends on a pair of points, in terms of the sum and the product of the roots. */
export function bySumAndProduct(thing: Thing, free: string): Expression {
  const { value } = restated(thing) as Thing & { kind: 'number' };
  const plain = hasRoots(value) ? value.square() : value;
  if (hasRoots(plain)) throw new Beyond('methods');
  const top = symmetric(plain.top, free, plain);
  const tree =
    plain.bottom.length > 0 ? math`\frac{${top}}{${symmetric(product(plain.bottom), free, plain)}}` : top;
  return plain === value ? tree : math`\sqrt{${tree}}`;
}
