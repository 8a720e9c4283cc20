import type { Expression } from '../../../algebra/expression';
import { discriminantOf } from '../../../algebra/letters/factor';
import {
  degreeIn,
  isNumber,
  isPositive,
  lettersOf,
  NIL,
  partsIn,
  product,
  totalDegree,
} from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import { askNumber } from '../../../derivation/ask';
import { dotMark, pathMark } from '../../../derivation/marks';
import type { Step } from '../../../derivation/step';
import type { Text } from '../../../i18n/language';
import { distance } from '../../../methods/distance';
import { lineThroughPoints } from '../../../methods/lineThroughPoints';
import { chain, row } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { R } from '../../../notation/symbols';
import { fixedPointsOf } from '../../answer/fixedPoints';
import { valueIn } from '../../answer/range';
import { carryOut } from '../../model/commands';
import { readOff } from '../../model/equations';
import { IN_NUMBERS, realIn, realPointIn } from '../../model/figure';
import { distanceOf } from '../../model/measures';
import { footOn } from '../../model/meeting';
import {
  isFixed,
  line,
  lineValue,
  minus,
  norm,
  ONE,
  plus,
  point,
  scaled,
  signOf,
  X,
  Y,
  ZERO,
  type Circle,
  type Line,
  type Point,
  type Thing,
} from '../../model/things';
import { endsOf } from '../numbers/arithmetic';
import { toLine } from '../numbers/measures';
import { symbolFor } from '../phrase';
import { collected, tex, treeOfQuantity, treeOfThing, type Stretch } from '../print';
import { sourceOf, type Sheet } from '../sheet';
import { byDistance } from './conditions';
import { hasRoots, reduce } from './demand';
import { writeInLetters } from './find';
import { holdsUnknown } from './forms';
import { inequalityStep, stretchesOf } from './inequality';
import { chordIn } from './measures';

// The ways to an extreme that books teach. Each writes its steps and gives the values that the quantity can take, or
// else, before it has written anything, passes.

export interface Question {
  readonly asked: Thing;
  /** The fixed line or circle to which a point is held, where that is all that holds it. */
  readonly pathOf: (point: Thing) => Thing | undefined;
  readonly movers: readonly Thing[];
  readonly sheet: Sheet;
}

type Route = (question: Question) => Stretch[] | undefined;

const written = treeOfQuantity;
const between = (low?: Quantity, high?: Quantity): Stretch[] => [
  { from: { value: low, reached: !!low }, to: { value: high, reached: !!high } },
];

function bounds(
  sheet: Sheet,
  title: Text,
  why: Text,
  lines: readonly Expression[],
  marks?: Step['marks'],
): void {
  sheet.add('extreme', 'line', { name: 'bounds', title, why, conclusion: { lines }, marks });
}

/** How near and how far a circle's points are from a fixed point, line or circle. */
function reach(
  circle: Circle & Thing,
  target: Thing,
  symbol: Expression,
  sheet: Sheet,
): [Quantity, Quantity | undefined] {
  if (target.kind === 'circle') sheet.pair = [sourceOf(circle), sourceOf(target)];
  sheet.work(circle, ...(target.tree ? [target] : []));
  const { center } = sheet.centered(circle);
  const other =
    target.kind === 'circle'
      ? sheet.centered(target).center
      : target.kind === 'point'
        ? sheet.point(target)
        : undefined;
  if (other) sheet.add('extreme', 'equation', ...distance(center, other, sheet.style).steps);
  else sheet.add('extreme', 'line', toLine(center, target, sheet));
  const nearest =
    target.kind === 'circle'
      ? target.center
      : target.kind === 'line'
        ? footOn(target, circle.center)
        : (target as Point);
  const d = norm(minus(nearest, circle.center)).sqrt();
  const radii = [circle.radius, ...(target.kind === 'circle' ? [target.radius] : [])];
  const [low, high] = [
    distanceOf(circle, target as Point, IN_NUMBERS),
    radii.reduce((sum, r) => sum.add(r), d),
  ];
  const isApart = signOf(d.sub(high.sub(d))) === 1;
  const least = isApart
    ? radii.reduce((rest, r) => math`${rest} - ${written(r)}`, written(d))
    : target.kind === 'point'
      ? math`${written(circle.radius)} - ${written(d)}`
      : undefined;
  const most = radii.reduce((sum, r) => math`${sum} + ${written(r)}`, written(d));
  const ends = d.isZero
    ? []
    : [1, -1].map((side) =>
        realPointIn(
          plus(circle.center, scaled(minus(nearest, circle.center), circle.radius.div(d).mul(side))),
        ),
      );
  bounds(
    sheet,
    { en: 'Go one radius nearer, and one further', zh: '减去半径得最近，加上半径得最远' },
    {
      en: 'The nearest and the furthest points of a circle lie on the line through its center.',
      zh: '圆上最近和最远的点，都在过圆心的那条直线上。',
    },
    [math`${chain(least, written(low))} \le ${symbol} \le ${chain(most, written(high))}`],
    [
      ...ends.map((end) => dotMark(end)),
      ...(ends[1] ? [pathMark([realPointIn(nearest), ends[1]], { term: 'distance', dashed: true })] : []),
    ],
  );
  return [low, high];
}

const distanceFromPath: Route = ({ asked, pathOf, sheet }) => {
  const ends = endsOf(asked) ?? (asked.word === 'Distance' ? asked.from : undefined) ?? [];
  const places = ends.map((end) =>
    holdsUnknown(end) ? pathOf(end) : end.kind === 'circle' ? undefined : end,
  );
  const [one, other] =
    places[0]?.kind === 'circle' || places[1]?.kind === 'point' ? places : [places[1], places[0]];
  if (!one || !other) return undefined;
  const isEndless = ends.some((end) => pathOf(end)?.kind === 'line');
  if (one.kind === 'circle') {
    const [low, high] = reach(one, other, isEndless ? letter('h') : (symbolFor(asked) ?? letter('L')), sheet);
    if (isEndless)
      sheet.remark({
        en: 'That is the distance $h$ to the foot of the perpendicular. Any other point of the line is further.',
        zh: '$h$ 是到垂足的距离，直线上其他的点都更远。',
      });
    return between(low, isEndless ? undefined : high);
  }
  if (one.kind !== 'line' || other.kind !== 'point') return undefined;
  sheet.work(one, other);
  sheet.add('extreme', 'line', toLine(sheet.point(other), one, sheet));
  return between(distanceOf(one, other, IN_NUMBERS));
};

const triangleOnFixedBase: Route = ({ asked, pathOf, sheet }) => {
  const corners = asked.word === 'Area' && asked.from?.length === 3 ? asked.from : [];
  const [[from, to], [top]] = [
    corners.filter((corner) => !holdsUnknown(corner)),
    corners.filter(holdsUnknown),
  ];
  const circle = top && pathOf(top);
  if (!from || !to || circle?.kind !== 'circle') return undefined;
  sheet.work(from, to);
  const [p, q] = [sheet.point(from), sheet.point(to)];
  const shared =
    from.word === 'Intersect'
      ? from.from?.find((path) => path.kind === 'line' && lineValue(path, to as Point).isZero)
      : undefined;
  sheet.add(
    'base',
    'equation',
    ...distance(p, q, sheet.style).steps,
    ...(shared ? [] : lineThroughPoints(p, q, sheet.style).steps),
  );
  const base = shared ?? (carryOut('Line', [from, to], 1, IN_NUMBERS)[0] as Thing);
  const half = norm(minus(from as Point, to as Point))
    .sqrt()
    .div(2);
  const [low, high] = reach(circle, base, letter('h'), sheet);
  bounds(
    sheet,
    { en: 'The area follows the height', zh: '面积随高变化' },
    {
      en: tex`The base $${p.name}${q.name}$ is fixed, so only the height $h$ changes.`,
      zh: tex`底边 $${p.name}${q.name}$ 固定，只有高 $h$ 在变。`,
    },
    [math`S = \frac{1}{2} \times ${written(half.mul(2))} \times h = ${collected([[half, 'h']])}`],
  );
  return between(low.mul(half), high?.mul(half));
};

/** The asked quantity in x and y, where it depends on one point of a circle. */
function overCircle({
  asked,
  movers,
  pathOf,
}: Question): { circle: Circle & Thing; mover: Thing; value: Quantity } | undefined {
  const [mover, more] = movers;
  const circle = mover && !more ? pathOf(mover) : undefined;
  if (mover?.kind !== 'point' || circle?.kind !== 'circle' || circle.side) return undefined;
  const value = valueIn(asked).at({ [mover.x.letters.join()]: X, [mover.y.letters.join()]: Y });
  return value && { circle, mover, value };
}

/** x − y or y/x: call it t, and the point is on a line that must meet the circle. */
const byMovingLine: Route = (question) => {
  const { circle, mover, value } = overCircle(question) ?? {};
  if (
    !circle ||
    !mover ||
    !value ||
    hasRoots(value) ||
    totalDegree(value.top) > 1 ||
    totalDegree(product(value.bottom)) > 1
  )
    return undefined;
  const { sheet } = question;
  const name = sheet.free('value', 't', 's', 'u');
  const { of } = readOff(value.sub(Quantity.letter(name)));
  const moving = line(of(1, 0), of(0, 1), of(0, 0));
  sheet.work(circle);
  sheet.add('extreme', 'line', {
    name: 'line',
    title: { en: 'See it as a line', zh: '把式子看作直线' },
    why: {
      en: tex`Write $${sheet.nameOf(mover)}(x, y)$, and call the value $${nameTree(name)}$. The point is then on this line, as well as on the circle.`,
      zh: tex`设 $${sheet.nameOf(mover)}(x, y)$，所求的值为 $${nameTree(name)}$。这个点既在圆上，又在下面的直线上。`,
    },
    numbers: [math`${written(value)} = ${nameTree(name)}`, treeOfThing(moving)],
  });
  const { why, demands, ask } = byDistance(moving, circle, '≤', sheet);
  const [inequality] = demands.map((demand) => reduce(demand));
  if (!inequality) return undefined;
  sheet.add(
    'extreme',
    'line',
    {
      name: 'meets',
      title: { en: 'The line must meet the circle', zh: '直线与圆要有公共点' },
      why,
      numbers: inequality.lines,
      ask,
    },
    inequalityStep(inequality, name),
  );
  return stretchesOf([inequality], name);
};

/** x² + y² − 2x, a dot product or a sum of squared distances is a squared distance from some fixed point. */
const bySquaredDistance: Route = (question) => {
  const { circle, mover, value } = overCircle(question) ?? {};
  const plain = value && hasRoots(value) ? value.square() : value;
  if (!circle || !mover || !plain || hasRoots(plain) || plain.bottom.length > 0) return undefined;
  const { degree, of } = readOff(plain);
  const times = of(2, 0);
  if (degree !== 2 || !of(1, 1).isZero || !times.sub(of(0, 2)).isZero) return undefined;
  const { sheet } = question;
  const fixed = point(of(1, 0).div(times).div(-2), of(0, 1).div(times).div(-2));
  const rest = of(0, 0).sub(norm(fixed).mul(times));
  const [moving, anchor] = [sheet.nameOf(mover), sheet.nameOf(fixed)];
  const length = math`|${moving}${anchor}|`;
  const inLength = collected([
    [times, math`${length}^2`],
    [rest, ''],
  ]);
  const rooted = (tree: Expression): Expression => (plain === value ? tree : math`\sqrt{${tree}}`);
  sheet.add('extreme', 'equation', {
    name: 'squares',
    title: { en: 'See it as a distance', zh: '把式子看作距离' },
    why: {
      en: tex`With $${moving}(x, y)$, complete the squares: they are the squared distance from $${anchor}$.`,
      zh: tex`设 $${moving}(x, y)$，配方后得到它与 $${anchor}$ 的距离的平方。`,
    },
    numbers: [chain(rooted(written(plain)), rooted(inLength))],
  });
  const ends = reach(circle, fixed, length, sheet)
    .map((end = ZERO) => end.square().mul(times).add(rest))
    .map((end) => (plain === value ? end : end.sqrt()));
  return between(...(signOf(times) === 1 ? ends : ends.reverse()));
};

const chordThroughPoint: Route = ({ asked, sheet }) => {
  const [family, circle] = chordIn(asked) ?? [];
  const [fixed] = family?.kind === 'line' && circle && isFixed(circle) ? fixedPointsOf(family) : [];
  if (!family || !circle || !fixed || signOf(lineValue(circle, fixed)) !== -1) return undefined;
  const pivot: Thing = family.word === 'unknown' ? (family.from?.[0] ?? fixed) : fixed;
  sheet.work(circle, ...(pivot.tree ? [pivot] : []));
  const [{ center }, p] = [
    sheet.centered(circle),
    pivot === fixed
      ? { ...realPointIn(fixed), name: nameTree(sheet.free('pivot', 'P', 'Q', 'M')) }
      : sheet.point(pivot),
  ];
  const [unknown = ''] = lineValue(family as Line, point(X, Y)).letters.filter(
    (name) => name !== 'x' && name !== 'y',
  );
  const parts = partsIn(lineValue(family as Line, point(X, Y)).top, unknown).map((part) =>
    Quantity.fraction(part),
  );
  if (pivot === fixed)
    sheet.add('extreme', 'line', {
      name: 'pivot',
      title: { en: 'Find the point that the line turns about', zh: '求直线所过的定点' },
      why: {
        en: tex`Collect the terms in $${nameTree(unknown)}$. Where every part is 0, the equation holds whatever it is.`,
        zh: tex`按 $${nameTree(unknown)}$ 整理。各部分都为 0 时，方程恒成立。`,
      },
      numbers: [
        math`${collected(parts.map((part, power) => [part, power === 0 ? '' : power === 1 ? nameTree(unknown) : math`${nameTree(unknown)}^${String(power)}`] as const).reverse())} = 0`,
        row(
          ...parts
            .filter((part) => !part.isZero)
            .reverse()
            .map((part) => math`${written(part)} = 0`),
        ),
        math`${p.name}${treeOfThing(fixed)}`,
      ],
      marks: [dotMark(p, { label: p.name })],
    });
  const squared = norm(minus(fixed, circle.center));
  const [low, side] = [circle.squared.sub(squared).sqrt().mul(2), math`${center.name}${p.name}`];
  const hint = {
    en: 'The further a chord is from the center, the shorter it is.',
    zh: '弦离圆心越远，就越短。',
  };
  sheet.add('extreme', 'line', ...distance(center, p, sheet.style).steps, {
    name: 'shortest',
    title: { en: 'Find the shortest and the longest chord', zh: '求最短弦和最长弦' },
    why: {
      en: tex`$${p.name}$ is inside the circle, and no line through it is further from the center than $|${side}|$. So the shortest chord is perpendicular to $${side}$. The longest is a diameter.`,
      zh: tex`点 $${p.name}$ 在圆内，圆心到过它的直线的距离不超过 $|${side}|$。所以垂直于 $${side}$ 的弦最短，直径最长。`,
    },
    conclusion: {
      lines: [
        chain(
          math`2\sqrt{${R}^2 - |${side}|^2}`,
          math`2\sqrt{${written(circle.squared)} - ${written(squared)}}`,
          written(low),
        ),
        math`2${R} = ${written(circle.radius.mul(2))}`,
      ],
    },
    marks: [pathMark([center, p], { term: 'distance' })],
    ask: () =>
      askNumber({
        prompt: {
          en: tex`How long is the shortest chord through $${p.name}$?`,
          zh: tex`过点 $${p.name}$ 的最短的弦有多长？`,
        },
        answer: realIn(low),
        mistakes: [],
        hint,
      }),
  });
  return between(low, circle.radius.mul(2));
};

/** A quadratic in one free letter, or its root, by completing the square; a fraction of two, by Δ. */
const inOneLetter: Route = ({ asked, sheet }) => {
  const value = valueIn(asked);
  const plain = hasRoots(value) ? value.square() : value;
  const [unknown = '', more] = plain.letters;
  const bottom = product(plain.bottom);
  if (
    more ||
    hasRoots(plain) ||
    lettersOf(plain.top, bottom).length !== 1 ||
    Math.max(degreeIn(plain.top, unknown), degreeIn(bottom, unknown)) !== 2
  )
    return undefined;
  const rooted = (end?: Quantity): Quantity | undefined => (plain === value ? end : (end ?? ZERO).sqrt());
  const [t, under] = [
    nameTree(unknown),
    (tree: Expression): Expression => (plain === value ? tree : math`\sqrt{${tree}}`),
  ];
  if (isNumber(bottom)) {
    writeInLetters(asked, sheet);
    const [c, b, a] = [0, 1, 2].map((power) => plain.with(partsIn(plain.top, unknown)[power] ?? NIL)) as [
      Quantity,
      Quantity,
      Quantity,
    ];
    const shift = b.div(a).div(2);
    const vertex = c.sub(a.mul(shift.square()));
    const square = math`${collected([
      [ONE, t],
      [shift, ''],
    ])}^2`;
    bounds(
      sheet,
      { en: 'Complete the square', zh: '配方' },
      { en: 'A square is never negative, and it can be 0.', zh: '平方非负，且可以取到 0。' },
      [
        chain(
          under(written(plain)),
          under(
            collected([
              [a, square],
              [vertex, ''],
            ]),
          ),
        ),
      ],
    );
    return signOf(a) === 1 ? between(rooted(vertex)) : between(rooted(), rooted(vertex));
  }
  if (!isPositive(bottom)) return undefined;
  writeInLetters(asked, sheet);
  const name = sheet.free('value', 't', 's', 'u');
  const parts = partsIn(Quantity.letter(name).sub(plain).top, unknown);
  const inequality = reduce({ left: Quantity.fraction(discriminantOf(parts)), sign: '≥', right: ZERO });
  const quadratic = collected(
    [2, 1, 0].map(
      (power) =>
        [Quantity.fraction(parts[power] ?? NIL), power === 2 ? math`${t}^2` : power ? t : ''] as const,
    ),
  );
  sheet.add(
    'extreme',
    undefined,
    {
      name: 'discriminant',
      title: { en: 'Ask which values can be reached', zh: '用判别式求取值范围' },
      why: {
        en: tex`Call it $${nameTree(name)}$, and clear the fraction. The equation needs a real $${t}$, so $${DELTA} \ge 0$.`,
        zh: tex`设它为 $${nameTree(name)}$，去分母。关于 $${t}$ 的方程要有实数根，所以 $${DELTA} \ge 0$。`,
      },
      numbers: [math`${nameTree(name)} = ${written(plain)}`, math`${quadratic} = 0`, ...inequality.lines],
    },
    inequalityStep(inequality, name),
  );
  return stretchesOf([inequality], name).flatMap(({ from, to }) =>
    between(rooted(from.value), rooted(to.value)),
  );
};

export const ROUTES: readonly Route[] = [
  distanceFromPath,
  triangleOnFixedBase,
  chordThroughPoint,
  byMovingLine,
  bySquaredDistance,
  inOneLetter,
];
