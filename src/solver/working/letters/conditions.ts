import type { Expression, Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { PI, type Quantity } from '../../../algebra/letters/quantity';
import { askBlanks, type Ask, type Query } from '../../../derivation/ask';
import { sentences, type Text } from '../../../i18n/language';
import { chain } from '../../../notation/arithmetic';
import { blank, math, treeOf } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { D, R } from '../../../notation/symbols';
import { valueIn } from '../../answer/range';
import type { Model } from '../../model/model';
import {
  cross,
  dot,
  isFixed,
  lineValue,
  minus,
  norm,
  normal,
  point,
  turned,
  valueAt,
  ZERO,
  type Circle,
  type Line,
  type Path,
  type Point,
  type Thing,
} from '../../model/things';
import { contactAt, inside, TANGENT_LENGTH, valueByTangents } from '../contacts';
import { askIdea, askRule } from '../idea';
import { pathsBehind } from '../numbers/lines';
import { symbolFor } from '../phrase';
import { equationAt, tex, tidied, treeOfQuantity, treeOfThing } from '../print';
import { sourceOf, type LessonSlug, type Sheet } from '../sheet';
import { angleCondition, betweenTangents, byDotProduct } from './angles';
import { compared, flipped, type Demand } from './demand';
import { express, holdsUnknown } from './forms';
import { chordIn, chordLine, formulaFor, lengthToLine, multiplied, reasonFor, sketchOf } from './measures';
import { footSketch, lengthSketch, pointSketch, type Sketch } from './sketch';
import { twoCircles } from './twoCircles';
import { pairIn, substitute } from './vieta';

/** A condition, turned into algebra. */
export interface Stated {
  /** Where the condition's own words would not tell which case this is. */
  readonly title?: Text;
  readonly why: Text;
  /** What comes before the demands. */
  readonly lines?: readonly Expression[];
  readonly demands: readonly Demand[];
  readonly lesson?: LessonSlug;
  readonly ask?: () => Ask;
  readonly marksAt?: Sketch;
  /** It was done by d and r, and could be done by Δ. */
  readonly hasOtherWay?: boolean;
}

export interface Setting {
  readonly sheet: Sheet;
  readonly model: Model;
  readonly row: number;
  /** Books teach two ways to tell how a line meets a circle. */
  readonly byDiscriminant: boolean;
}

const written = treeOfQuantity;
const isZero = (left: Quantity, shown?: Expression): Demand => ({ left, sign: '=', right: ZERO, shown });

const inProportion = (u: Point, v: Point): Demand =>
  isZero(cross(u, v), math`${written(u.x)} \times ${written(v.y)} = ${written(v.x)} \times ${written(u.y)}`);

function askToPutIn(path: Path, p: Point, sign: Relation): Query {
  const line = equationAt(path, p) as Expression & { kind: 'chain' };
  const swapped = point(p.y, p.x);
  const isOther = !valueAt(path, swapped)?.sub(valueAt(path, p) ?? ZERO).isZero;
  return askRule(
    { en: 'Which of these says that?', zh: '下面哪个式子表示这个条件？' },
    { en: 'Put the point’s coordinates in for $x$ and $y$.', zh: '把点的坐标代入方程中的 $x$ 和 $y$。' },
    { ...line, signs: [sign] },
    [
      ...(['<', '=', '>'] as const).map((one) => ({ ...line, signs: [one] })),
      ...(isOther && sign === '=' ? [equationAt(path, swapped)] : []),
    ],
  );
}

export function liesOn(p: Thing, path: Thing, sheet: Sheet, sign: Relation = '='): Stated {
  express(sheet, p, ...(path.word === 'equation' ? [] : [path]));
  const value = path.typed?.at({ x: (p as Point).x, y: (p as Point).y }) ?? valueAt(path as Path, p as Point);
  if (!value || (path.kind === 'circle' && path.side)) throw new Beyond('methods');
  const own =
    sign === '=' || path.kind !== 'circle' ? (path as Path) : ({ ...path, word: undefined } as Path);
  const line = equationAt(own, p as Point) as Expression & { kind: 'chain' };
  return {
    why:
      sign === '='
        ? { en: 'A point that is on it satisfies its equation.', zh: '点在图形上，它的坐标就满足方程。' }
        : {
            en: 'Compare the point’s squared distance from the center with $r^2$.',
            zh: '比较点到圆心的距离的平方与 $r^2$。',
          },
    demands: [
      {
        left: own === path ? value : lineValue(path as Circle, p as Point),
        sign,
        right: ZERO,
        shown: { ...line, signs: [sign] },
      },
    ],
    lesson: 'equation',
    marksAt: path.kind === 'circle' ? lengthSketch(path.center, p as Point) : pointSketch(p as Point),
    ask: sheet.isNew('ask on') ? () => askToPutIn(own, p as Point, sign) : undefined,
  };
}

const BY_DISTANCE: Partial<Record<Relation, Text>> = {
  '=': {
    en: 'A tangent is exactly one radius from the center, so $d = r$.',
    zh: '直线与圆相切，圆心到直线的距离等于半径，即 $d = r$。',
  },
  '<': {
    en: 'A line that cuts twice is less than a radius from the center, so $d < r$.',
    zh: '直线与圆相交，圆心到直线的距离小于半径，即 $d < r$。',
  },
  '≤': {
    en: 'A line with a common point is at most a radius from the center, so $d \\le r$.',
    zh: '直线与圆有公共点，圆心到直线的距离不大于半径，即 $d \\le r$。',
  },
  '>': {
    en: 'A line that misses is more than a radius from the center, so $d > r$.',
    zh: '直线与圆相离，圆心到直线的距离大于半径，即 $d > r$。',
  },
};

const SIGNS = ['<', '=', '>', '≤'] as const;

/** The center's distance from a line, against the radius. */
export function byDistance(line: Line, circle: Circle, sign: (typeof SIGNS)[number], sheet: Sheet): Stated {
  const { value, tree } = lengthToLine(circle.center, line, blank);
  const shown = math`${D} = ${compared(tree, sign, written(circle.radius))}`;
  const hasTop = !lineValue(tidied(line), circle.center).real && !line.a.isZero && !line.b.isZero;
  const signed = lineValue(line, circle.center)
    .div(norm(normal(line)).sqrt())
    .div(circle.radius);
  const askForSign = (): Query =>
    askRule(
      {
        en: 'The line is a distance $d$ from the center. What must be true of $d$?',
        zh: '设圆心到直线的距离为 $d$，$d$ 应满足什么条件？',
      },
      { en: 'Picture the line’s closest point to the center.', zh: '想一想直线上离圆心最近的点在哪里。' },
      compared(D, sign, R),
      SIGNS.map((one) => compared(D, one, R)),
    );
  const askForTop = (): Query =>
    askBlanks({
      prompt: {
        en: tex`Measure from the center to $${treeOfThing(line)}$. What goes on top?`,
        zh: tex`求圆心到直线 $${treeOfThing(line)}$ 的距离，分子是什么？`,
      },
      line: shown,
      mistakes: [],
      hint: {
        en: 'Put the center into the left side of the line’s equation.',
        zh: '把圆心的坐标代入直线方程的左边。',
      },
    });
  sheet.remarkOnForm(line);
  return {
    why: BY_DISTANCE[sign] as Text,
    demands: [{ left: value, sign, right: circle.radius, shown, signed }],
    lesson: 'line',
    hasOtherWay: true,
    marksAt: footSketch(circle.center, line),
    ask: sheet.isNew(`ask d ${sign} r`) ? askForSign : hasTop ? askForTop : undefined,
  };
}

function byDiscriminant(line: Line, path: Path, sign: Relation): Stated {
  const { lines, delta, discriminant } = substitute(line, path);
  return {
    why: {
      en: 'Put the line into the curve. Each solution of that quadratic is a common point, and $\\Delta$ counts them.',
      zh: '把直线方程代入曲线方程。这个二次方程有几个解，就有几个公共点，由 $\\Delta$ 判定。',
    },
    lines,
    demands: [{ left: discriminant, sign, right: ZERO, shown: compared(delta, sign, treeOf(0)) }],
    lesson: 'line',
    ask: () =>
      askRule(
        {
          en: 'Putting the line into the curve leaves a quadratic. What must be true of its discriminant?',
          zh: '把直线方程代入曲线方程，得到一个二次方程。它的判别式应满足什么条件？',
        },
        { en: 'How many common points must there be?', zh: '公共点应该有几个？' },
        compared(DELTA, sign, treeOf(0)),
        SIGNS.map((one) => compared(DELTA, flipped(one), treeOf(0))),
      ),
  };
}

const EITHER_WAY: Text = {
  en: 'Two circles can touch from outside or from inside, so there are two cases.',
  zh: '两圆相切有外切、内切两种情况，要分别讨论。',
};

const REACHES = { touches: '=', cuts: '<', meets: '≤', misses: '>' } as const;

export function meeting(
  word: keyof typeof REACHES,
  one: Thing,
  other: Thing,
  manner: string | undefined,
  setting: Setting,
): Stated {
  const { sheet, model, row } = setting;
  if (other.kind === 'line' && one.kind !== 'line') return meeting(word, other, one, manner, setting);
  if ([one, other].some((path) => 'side' in path && path.side) || other.kind === 'line')
    throw new Beyond('methods');
  if (one.kind === 'circle' && other.kind === 'circle') {
    if (word !== 'touches' || manner)
      return twoCircles(one, other, manner ? `touches ${manner}` : word, sheet);
    const isInside = model.choices[`either ${row} row`];
    const stated = twoCircles(one, other, isInside ? 'touches inside' : 'touches outside', sheet);
    sheet.remark(EITHER_WAY);
    return stated;
  }
  if (one.kind !== 'line') throw new Beyond('methods');
  if (other.kind === 'circle' && !setting.byDiscriminant) {
    express(sheet, other, one);
    return byDistance(one, other, REACHES[word], sheet);
  }
  express(sheet, one, ...(other.word === 'equation' ? [] : [other]));
  return byDiscriminant(one, other as Path, flipped(REACHES[word]));
}

function touchesAt([one, other, at]: readonly [Thing, Thing, Thing], sheet: Sheet): Stated {
  const [round, second] = [one, other].filter((path) => path.kind === 'circle');
  const line = [one, other].find((path) => path.kind === 'line');
  if (!round || !(line ?? second)) throw new Beyond('methods');
  express(sheet, one, other);
  const radius = minus(at as Point, round.center);
  const toOther = minus(at as Point, (second ?? round).center);
  const along = turned(line ? normal(tidied(line)) : toOther);
  const direction = (along.x.real?.sign() ?? 1) < 0 ? turned(turned(along)) : along;
  const onBoth = [one, other].flatMap((path) => liesOn(at, path, sheet).demands);
  if (!line)
    return {
      why: {
        en: 'The point is on both circles, and in line with their centers: its offsets from the two centers are in proportion.',
        zh: '切点在两个圆上，且与两个圆心共线，所以从两个圆心到切点的向量平行。',
      },
      demands: [...onBoth, inProportion(radius, toOther)],
      lesson: 'two-circles',
      marksAt: lengthSketch(round.center, (second as Circle).center),
    };
  return {
    why: {
      en: tex`The point is on both. The radius to it is perpendicular to the tangent, which runs along $${treeOfThing(direction)}$, so their dot product is 0.`,
      zh: tex`切点既在圆上，又在直线上。过切点的半径垂直于切线，所以它与切线的方向向量 $${treeOfThing(direction)}$ 的数量积为 0。`,
    },
    demands: [...onBoth, isZero(dot(radius, direction), math`${multiplied(direction, radius)} = 0`)],
    lesson: 'line',
    marksAt: lengthSketch(round.center, at as Point, 'radius'),
    ask: () =>
      askIdea({
        prompt: {
          en: 'The circle passes through the point of contact. What else does touching there tell you?',
          zh: '除了圆经过切点，相切还告诉了你什么？',
        },
        hint: { en: 'Draw the radius to that point.', zh: '连接圆心和切点看一看。' },
        right: { en: 'The radius to it is perpendicular to the line', zh: '过切点的半径垂直于直线' },
        wrong: [
          [
            { en: 'The center is on the line', zh: '圆心在直线上' },
            { en: 'A line through the center cuts the circle twice.', zh: '过圆心的直线与圆有两个交点。' },
          ],
          [
            { en: 'The radius to it is parallel to the line', zh: '过切点的半径平行于直线' },
            { en: 'They meet at that point, so they are not parallel.', zh: '它们都经过切点，不可能平行。' },
          ],
        ],
      }),
  };
}

function directions(word: 'perp' | 'parallel', one: Thing, other: Thing, sheet: Sheet): Stated {
  const spread = word === 'perp' && betweenTangents(one, other, '=', PI.div(2), sheet);
  if (spread) return spread;
  const ends = [one, other].map(({ word: made, from = [] }) =>
    made === 'Line' && from[1]?.kind === 'point' ? from : undefined,
  );
  const [[p, q] = [], [s, t] = []] = ends;
  if (word === 'perp' && p && q && s && t) return byDotProduct([p, q], [s, t], '=', sheet);
  express(sheet, one, other);
  const [u, v] = [one, other].map((line) => normal(tidied(line as Line))) as [Point, Point];
  return word === 'perp'
    ? {
        why: {
          en: 'Two lines are perpendicular when $A_1A_2 + B_1B_2 = 0$.',
          zh: '两直线垂直，则 $A_1A_2 + B_1B_2 = 0$。',
        },
        demands: [isZero(dot(u, v), math`${multiplied(u, v)} = 0`)],
      }
    : {
        why: {
          en: 'Two lines are parallel when $A_1B_2 = A_2B_1$, unless they are the same line.',
          zh: '两直线平行，则 $A_1B_2 = A_2B_1$，且两直线不重合。',
        },
        demands: [inProportion(u, v)],
      };
}

function chordOfLength(
  cutter: Thing,
  circle: Circle & Thing,
  sign: Relation,
  length: Thing,
  sheet: Sheet,
): Stated {
  // A common chord belongs to both circles, and the known one is the easier.
  if (cutter.kind === 'circle' && isFixed(cutter) && !isFixed(circle))
    return chordOfLength(circle, cutter, sign, length, sheet);
  const line = chordLine(cutter, circle, sheet);
  formulaFor(length, sheet);
  const [half, d] = [valueIn(length).div(2), lengthToLine(circle.center, line)];
  const rest = circle.squared.sub(half.square());
  const why = {
    en: tex`Half the chord and its distance $${D}$ from the center are the legs of a right triangle with hypotenuse $${R}$.`,
    zh: tex`由垂径定理，半弦、弦心距 $${D}$ 与半径 $${R}$ 构成直角三角形。`,
  };
  sheet.remarkOnForm(line);
  const shared = { why, lesson: 'line', marksAt: footSketch(circle.center, line, circle) } as const;
  const askForTriangle = (): Query =>
    askRule(
      {
        en: 'A chord of length $L$ is a distance $d$ from the center. What ties them to the radius?',
        zh: '弦长 $L$、弦心距 $d$ 与半径 $r$ 有什么关系？',
      },
      { en: 'The perpendicular from the center cuts the chord in half.', zh: '垂直于弦的直径平分这条弦。' },
      math`(\frac{L}{2})^2 + d^2 = r^2`,
      [math`L^2 + d^2 = r^2`, math`(\frac{L}{2})^2 + r^2 = d^2`, math`\frac{L}{2} + d = r`],
    );
  const ask = sheet.isNew('ask chord') ? askForTriangle : undefined;
  const turn = flipped(sign);
  if (!rest.real || rest.real.sign() <= 0) {
    const shown = compared(
      math`${written(half)}^2 + ${written(d.value.square())}`,
      turn,
      written(circle.squared),
    );
    const demand = { left: half.square().add(d.value.square()), sign: turn, right: circle.squared, shown };
    return { ...shared, ask, lines: [math`${D} = ${d.tree}`], demands: [demand] };
  }
  const leg = chain(math`\sqrt{${written(circle.squared)} - ${written(half)}^2}`, written(rest.sqrt()));
  const demand = {
    left: d.value,
    sign: turn,
    right: rest.sqrt(),
    shown: compared(d.tree, turn, written(rest.sqrt())),
  };
  return { ...shared, ask, lines: [compared(D, turn, leg)], demands: [demand] };
}

function samePoint(one: Point & Thing, other: Point & Thing, sheet: Sheet): Stated {
  const [line, circle] = (one.word === 'Midpoint' && pathsBehind(...(one.from ?? []))) || [];
  if (line?.kind !== 'line' || circle?.kind !== 'circle') {
    express(sheet, one, other);
    return {
      why: { en: 'Both coordinates must agree.', zh: '横坐标、纵坐标分别相等。' },
      demands: (['x', 'y'] as const).map((axis) => ({ left: one[axis], sign: '=', right: other[axis] })),
    };
  }
  express(sheet, circle, line, other);
  const [radius, direction] = [minus(other, circle.center), turned(normal(tidied(line)))];
  return {
    why: {
      en: tex`The line from the center to a chord’s midpoint is perpendicular to the chord. Their directions are $${treeOfThing(radius)}$ and $${treeOfThing(direction)}$.`,
      zh: tex`由垂径定理，圆心与弦的中点的连线垂直于弦。它们的方向向量是 $${treeOfThing(radius)}$ 和 $${treeOfThing(direction)}$。`,
    },
    demands: [
      ...liesOn(other, line, sheet).demands,
      isZero(dot(radius, direction), math`${multiplied(radius, direction)} = 0`),
    ],
    lesson: 'line',
    marksAt: lengthSketch(circle.center, other),
  };
}

export function comparison(one: Thing, sign: Relation, other: Thing, sheet: Sheet): Stated {
  if (!holdsUnknown(one) && holdsUnknown(other)) return comparison(other, flipped(sign), one, sheet);
  if (one.kind === 'point' && other.kind === 'point' && sign === '=') return samePoint(one, other, sheet);
  const image = [one, other].find(({ word, kind }) => word === 'Reflect' && kind === 'circle');
  const [circle, mirror] = image?.from ?? [];
  if (
    sign === '=' &&
    circle?.kind === 'circle' &&
    mirror?.kind === 'line' &&
    [one, other].some((side) => sourceOf(side) === sourceOf(circle))
  ) {
    express(sheet, circle);
    const why = {
      en: 'A circle’s lines of symmetry are those through its center.',
      zh: '圆关于直线对称，这条直线一定经过圆心。',
    };
    return { ...liesOn(circle.center, mirror, sheet), why, ask: undefined };
  }
  if (one.kind !== 'number' || other.kind !== 'number') throw new Beyond('methods');
  const chord = chordIn(one);
  if (chord && !chordIn(other)) return chordOfLength(...chord, sign, other, sheet);
  if (one.word === 'Angle' && other.value.real) return angleCondition(one, sign, other.value, sheet);
  const [left, right] = [formulaFor(one, sheet), formulaFor(other, sheet)];
  const isNamed = one.word && one.word !== 'arithmetic' && !other.word;
  return {
    why: reasonFor(sheet, one, other),
    marksAt: sketchOf(one),
    demands: [
      {
        left: valueByTangents(one, sheet.contacts),
        sign,
        right: valueByTangents(other, sheet.contacts),
        shown: compared(
          chain(isNamed ? symbolFor(one) : undefined, left, one.word === 'Area' && written(one.value)),
          sign,
          right,
        ),
      },
    ],
  };
}

/** A condition that is written with a word. */
export function condition(
  word: string,
  things: readonly Thing[],
  manner: string | undefined,
  setting: Setting,
): Stated {
  const [one, other] = things as [Thing, Thing];
  const { sheet } = setting;
  if (
    word === 'touches' &&
    things.flatMap(inside).some((thing) => thing.word === 'unknown' && contactAt(thing, sheet.contacts))
  )
    return manner ? meeting(word, one, other, undefined, setting) : { why: TANGENT_LENGTH, demands: [] };
  if (manner === 'at') return touchesAt(things as [Thing, Thing, Thing], sheet);
  if (word in REACHES) return meeting(word as keyof typeof REACHES, one, other, manner, setting);
  if (word === 'perp' || word === 'parallel') return directions(word, one, other, sheet);
  if (one.kind === 'circle' && other.kind === 'circle') return twoCircles(one, other, word, sheet);
  if (other.kind === 'region') throw new Beyond('methods');
  const [p, q] =
    (word === 'on' && other.word === 'Circle' && other.from?.[0]?.kind === 'segment' && other.from[0].from) ||
    [];
  if (p && q && pairIn(p)) {
    const stated = byDotProduct([one, p], [one, q], '=', sheet);
    const thales = {
      en: 'From any point of a circle, a diameter is seen at a right angle.',
      zh: '直径所对的圆周角是直角。',
    };
    return { ...stated, why: sentences(thales, stated.why) };
  }
  return liesOn(one, other, sheet, word === 'on' ? '=' : word === 'inside' ? '<' : '>');
}
