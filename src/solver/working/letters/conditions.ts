import type { Expression, Relation } from '../../../algebra/expression';
import { splitAngle, turnOf } from '../../../algebra/letters/angle';
import { Beyond } from '../../../algebra/letters/budget';
import type { Quantity } from '../../../algebra/letters/quantity';
import { askBlanks, askChoice, type Ask } from '../../../derivation/ask';
import type { Text } from '../../../i18n/language';
import { chain } from '../../../notation/arithmetic';
import { blank, math, treeOf } from '../../../notation/math';
import { D, R, REACH, SLACK } from '../../../notation/symbols';
import { valueIn } from '../../answer/range';
import type { Model } from '../../model/model';
import {
  cross,
  dot,
  lineValue,
  minus,
  normal,
  number,
  turned,
  valueAt,
  ZERO,
  type Circle,
  type Line,
  type Path,
  type Point,
  type Thing,
} from '../../model/things';
import { pathsBehind } from '../numbers/lines';
import { symbolFor } from '../phrase';
import { equationAt, tex, tidied, treeOfQuantity, treeOfThing } from '../print';
import { sourceOf, type LessonSlug, type Sheet } from '../sheet';
import { compared, flipped, type Demand } from './demand';
import { express, holdsUnknown } from './forms';
import { chordIn, chordLine, formulaFor, lengthBetween, lengthToLine } from './measures';
import { pairIn, substitute } from './vieta';

/** A condition, turned into algebra. */
export interface Stated {
  readonly why: Text;
  /** What comes before the demands. */
  readonly lines?: readonly Expression[];
  readonly demands: readonly Demand[];
  readonly lesson?: LessonSlug;
  readonly ask?: () => Ask;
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
const multiplied = (u: Point, v: Point): Expression =>
  math`${written(u.x)} \times ${written(v.x)} + ${written(u.y)} \times ${written(v.y)}`;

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

const SIGNS = { '<': '$d < r$', '=': '$d = r$', '>': '$d > r$', '≤': '$d \\le r$' } as const;

/** The center's distance from a line, against the radius. */
export function byDistance(line: Line, circle: Circle, sign: keyof typeof SIGNS, sheet: Sheet): Stated {
  const { value, tree } = lengthToLine(circle.center, line, blank);
  const shown = math`${D} = ${compared(tree, sign, written(circle.radius))}`;
  const general = tex`$${treeOfThing(line)}$`;
  const hasTop = !lineValue(tidied(line), circle.center).real && !line.a.isZero && !line.b.isZero;
  const hint = {
    en: 'Put the center into the left side of the line’s equation.',
    zh: '把圆心的坐标代入直线方程的左边。',
  };
  const options = Object.fromEntries(
    Object.entries(SIGNS).map(([key, text]) => [key, { en: text, zh: text }]),
  );
  sheet.remarkOnForm(line);
  return {
    why: BY_DISTANCE[sign] as Text,
    demands: [{ left: value, sign, right: circle.radius, shown }],
    lesson: 'line',
    hasOtherWay: true,
    ask: () =>
      hasTop
        ? askBlanks({
            prompt: {
              en: `Measure from the center to ${general}. What goes on top?`,
              zh: `求圆心到直线 ${general} 的距离，分子是什么？`,
            },
            line: shown,
            mistakes: [],
            hint,
          })
        : askChoice({
            prompt: {
              en: 'The line is a distance $d$ from the center. What does the condition say about it?',
              zh: '设圆心到直线的距离为 $d$，这个条件说明了什么？',
            },
            options,
            answer: sign,
            mistakes: [],
            hint: {
              en: 'Picture the line’s closest point to the center.',
              zh: '想一想直线上离圆心最近的点在哪里。',
            },
          }),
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
  };
}

function twoCircles(one: Circle & Thing, other: Circle & Thing, how: string, sheet: Sheet): Stated {
  const { value, tree } = lengthBetween(one.center, other.center);
  const apart = math`|${sheet.centerName(one)}${sheet.centerName(other)}|`;
  const [sum, gap] = [one.radius.add(other.radius), one.radius.sub(other.radius).abs()];
  const outer = (sign: Relation): Demand => ({
    left: value,
    sign,
    right: sum,
    shown: compared(tree, sign, math`${written(one.radius)} + ${written(other.radius)}`),
  });
  const inner = (sign: Relation): Demand => ({
    left: value,
    sign,
    right: gap,
    shown: compared(tree, sign, math`|${written(one.radius)} - ${written(other.radius)}|`),
  });
  const [rule, ...demands] =
    (
      {
        'touches outside': [math`${apart} = ${REACH}`, outer('=')],
        'touches inside': [math`${apart} = ${SLACK}`, inner('=')],
        cuts: [math`${SLACK} < ${apart} < ${REACH}`, inner('>'), outer('<')],
        meets: [math`${SLACK} \le ${apart} \le ${REACH}`, inner('≥'), outer('≤')],
        outside: [math`${apart} > ${REACH}`, outer('>')],
        inside: [math`${apart} < ${SLACK}`, inner('<')],
      } as Record<string, [Expression, ...Demand[]]>
    )[how] ?? [];
  if (!rule) throw new Beyond('methods');
  const when =
    how === 'touches outside'
      ? ['Touching from outside', '两圆外切']
      : how === 'touches inside'
        ? ['Touching from inside', '两圆内切']
        : ['For two circles this', '由两圆的位置关系'];
  return {
    why: { en: `${when[0]} means ${tex`$${rule}$`}.`, zh: `${when[1]}，得 ${tex`$${rule}$`}。` },
    demands,
    lesson: 'two-circles',
  };
}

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
    sheet.pair = [sourceOf(one), sourceOf(other)];
    express(sheet, one, other);
    return twoCircles(
      one,
      other,
      word === 'touches'
        ? `touches ${manner ?? (model.choices[`either ${row} row`] ? 'inside' : 'outside')}`
        : word,
      sheet,
    );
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
  const along = turned(line ? normal(tidied(line)) : minus(at as Point, (second as Circle).center));
  const direction = (along.x.real?.sign() ?? 1) < 0 ? turned(turned(along)) : along;
  return {
    why: {
      en: tex`The point is on both, and the radius to it is perpendicular to the tangent, which runs along $${treeOfThing(direction)}$.`,
      zh: tex`切点在两个图形上，且过切点的半径垂直于切线的方向向量 $${treeOfThing(direction)}$。`,
    },
    demands: [
      ...[one, other].flatMap((path) => liesOn(at, path, sheet).demands),
      isZero(dot(radius, direction), math`${multiplied(direction, radius)} = 0`),
    ],
    lesson: 'line',
  };
}

function directions(word: 'perp' | 'parallel', one: Thing, other: Thing, sheet: Sheet): Stated {
  const ends = [one, other].map(({ word: made, from = [] }) =>
    made === 'Line' && from[1]?.kind === 'point' ? from : undefined,
  );
  const [[p, q] = [], [s, t] = []] = ends;
  if (word === 'perp' && p && q && s && t) {
    const vector = (from: Thing, to: Thing): Thing => {
      const [start, end] = pairIn(from) && !pairIn(to) ? [to, from] : [from, to];
      const isOrigin = (start as Point).x.isZero && (start as Point).y.isZero;
      return isOrigin
        ? end
        : {
            ...minus(end as Point, start as Point),
            word: 'arithmetic',
            from: [end, start],
            tree: { kind: 'difference', left: end.tree ?? treeOf(0), right: start.tree ?? treeOf(0) },
          };
    };
    const [u, v] = [vector(p, q), vector(s, t)];
    const product: Thing = {
      ...number(dot(u as Point, v as Point)),
      word: 'Dot',
      from: [u, v],
      tree: treeOf(0),
    };
    return {
      why: {
        en: 'Perpendicular directions have a dot product of 0.',
        zh: '两直线垂直，方向向量的数量积为 0。',
      },
      demands: [isZero(valueIn(product), math`${formulaFor(product, sheet)} = 0`)],
    };
  }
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
        demands: [
          isZero(
            cross(u, v),
            math`${written(u.x)} \times ${written(v.y)} = ${written(v.x)} \times ${written(u.y)}`,
          ),
        ],
      };
}

function chordOfLength(
  cutter: Thing,
  circle: Circle & Thing,
  sign: Relation,
  length: Thing,
  sheet: Sheet,
): Stated {
  const line = chordLine(cutter, circle, sheet);
  formulaFor(length, sheet);
  const [half, d] = [valueIn(length).div(2), lengthToLine(circle.center, line)];
  const rest = circle.squared.sub(half.square());
  const why = {
    en: tex`Half the chord and its distance $${D}$ from the center are the legs of a right triangle with hypotenuse $${R}$.`,
    zh: tex`由垂径定理，半弦、弦心距 $${D}$ 与半径 $${R}$ 构成直角三角形。`,
  };
  sheet.remarkOnForm(line);
  if (sign !== '=' || !rest.real || rest.real.sign() <= 0) {
    const shown = compared(
      math`${written(half)}^2 + ${written(d.value.square())}`,
      flipped(sign),
      written(circle.squared),
    );
    return {
      why,
      lines: [math`${D} = ${d.tree}`],
      demands: [
        { left: half.square().add(d.value.square()), sign: flipped(sign), right: circle.squared, shown },
      ],
      lesson: 'line',
    };
  }
  return {
    why,
    lines: [chain(D, math`\sqrt{${written(circle.squared)} - ${written(half)}^2}`, written(rest.sqrt()))],
    demands: [{ left: d.value, sign, right: rest.sqrt(), shown: math`${d.tree} = ${written(rest.sqrt())}` }],
    lesson: 'line',
    ask: () =>
      askBlanks({
        prompt: { en: 'How far is such a chord from the center?', zh: '这条弦到圆心的距离是多少？' },
        line: math`${D} = ${blank(written(rest.sqrt()))}`,
        mistakes: [],
        hint: why,
      }),
  };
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
  };
}

export function comparison(one: Thing, sign: Relation, other: Thing, sheet: Sheet): Stated {
  if (!holdsUnknown(one) && holdsUnknown(other)) return comparison(other, flipped(sign), one, sheet);
  if (one.kind === 'point' && other.kind === 'point' && sign === '=') return samePoint(one, other, sheet);
  if (one.kind !== 'number' || other.kind !== 'number') throw new Beyond('methods');
  const chord = chordIn(one);
  if (chord && !chordIn(other)) return chordOfLength(...chord, sign, other, sheet);
  const [left, right] = [formulaFor(one, sheet), formulaFor(other, sheet)];
  const cosine = one.word === 'Angle' && other.value.real ? splitAngle(one.value)?.cosine : undefined;
  if (cosine)
    return {
      why: {
        en: 'Compare the cosines. The dot product of the two directions, over their lengths, gives one.',
        zh: '比较余弦值：夹角的余弦等于方向向量的数量积除以模的积。',
      },
      demands: [{ left: cosine, sign: flipped(sign), right: turnOf(other.value)[0] }],
    };
  const isNamed = one.word && one.word !== 'arithmetic' && !other.word;
  return {
    why:
      one.word || other.word
        ? { en: 'Write both sides in terms of the unknowns.', zh: '把两边都用未知数表示出来。' }
        : { en: 'This is given.', zh: '这是已知条件。' },
    demands: [
      {
        left: one.value,
        sign,
        right: other.value,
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
  if (manner === 'at') return touchesAt(things as [Thing, Thing, Thing], sheet);
  if (word in REACHES) return meeting(word as keyof typeof REACHES, one, other, manner, setting);
  if (word === 'perp' || word === 'parallel') return directions(word, one, other, sheet);
  if (one.kind === 'circle' && other.kind === 'circle') {
    sheet.pair = [sourceOf(one), sourceOf(other)];
    express(sheet, one, other);
    return twoCircles(one, other, word, sheet);
  }
  if (other.kind === 'region') throw new Beyond('methods');
  return liesOn(one, other, sheet, word === 'on' ? '=' : word === 'inside' ? '<' : '>');
}
