import type { Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { askBlanks, type Query } from '../../../derivation/ask';
import type { Text } from '../../../i18n/language';
import { blank, math, treeOf } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { D, R } from '../../../notation/symbols';
import {
  dot,
  lineValue,
  minus,
  norm,
  normal,
  turned,
  ZERO,
  type Circle,
  type Line,
  type Path,
  type Point,
  type Thing,
} from '../../model/things';
import { askIdea, askRule } from '../idea';
import { compared, flipped } from '../letters/demand';
import { express } from '../letters/forms';
import { lengthToLine, multiplied } from '../letters/measures';
import { footSketch, lengthSketch } from '../letters/sketch';
import { substitute } from '../letters/vieta';
import { tex, tidied, treeOfQuantity, treeOfThing } from '../print';
import { Sheet } from '../sheet';
import { liesOn } from './liesOn';
import { inProportion, isZero, type Setting, type Stated } from './stated';
import { twoCircles } from './twoCircles';

const written = treeOfQuantity;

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

export const REACHES = { touches: '=', cuts: '<', meets: '≤', misses: '>' } as const;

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

export function touchesAt([one, other, at]: readonly [Thing, Thing, Thing], sheet: Sheet): Stated {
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
