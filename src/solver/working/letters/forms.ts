import type { Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import type { Quantity } from '../../../algebra/letters/quantity';
import { askBlanks } from '../../../derivation/ask';
import type { Step } from '../../../derivation/step';
import type { Text } from '../../../i18n/language';
import { chain, coordinates, distinct, row } from '../../../notation/arithmetic';
import { GENERAL_FORM } from '../../../notation/circle';
import { blank, mark, math } from '../../../notation/math';
import { readOff } from '../../model/equations';
import {
  isFixed,
  lettersIn,
  minus,
  norm,
  ONE,
  ZERO,
  type Circle,
  type Point,
  type Thing,
} from '../../model/things';
import { CENTER_WHY, centerTitle, radiusName } from '../numbers/circles';
import { jobOf } from '../numbers/method';
import { reflectedPath } from '../numbers/points';
import { isOperation, operandsOf, spelled } from '../operations';
import { phraseOf, shortForm, vectorPhrase } from '../phrase';
import { collected, squaresOf, tex, treeOfQuantity, treeOfThing } from '../print';
import { labeled, sourceOf, topicOf, type LessonSlug, type Sheet } from '../sheet';
import { centerSketch, lineSketch, pointSketch } from './sketch';
import { isOfPair, pairIn, writeVieta } from './vieta';

// Points, lines and circles that hold unknowns, each written out in its letters.

const written = treeOfQuantity;

/** It depends on which of two points is which, and so would be printed with a ± in it. */
export const isOneOfTwo = (thing: Thing): boolean => lettersIn(thing).some((name) => name.startsWith('±'));

export const holdsUnknown = (thing: Thing): boolean =>
  !isFixed(thing) || thing.word === 'unknown' || !!thing.from?.some(holdsUnknown);

/** y − 2 = k(x − 1) */
function pointSlope({ x, y }: Point, slope: Quantity): Expression {
  const shifted = (name: string, by: Quantity): Expression =>
    collected([
      [ONE, name],
      [by.neg(), ''],
    ]);
  return math`${shifted('y', y)} = ${written(slope)}${shifted('x', x)}`;
}

function named(thing: Thing, sheet: Sheet): Omit<Step, 'name'> {
  const [given] = thing.from ?? [];
  if (thing.kind === 'circle')
    return {
      title: { en: 'Name the center and the radius', zh: '设圆的标准方程' },
      why: {
        en: tex`Let the center be $${treeOfThing(thing.center)}$ and the radius $${written(thing.radius)} > 0$.`,
        zh: tex`设圆心为 $${treeOfThing(thing.center)}$，半径为 $${written(thing.radius)}$，$${written(thing.radius)} > 0$。`,
      },
      numbers: [treeOfThing(thing)],
      marksAt: centerSketch(thing, treeOfThing(thing.center)),
    };
  if (thing.kind === 'line' && thing.b.isZero)
    return {
      title: { en: 'Write the vertical line', zh: '设直线方程' },
      why: { en: 'All its points have the same $x$.', zh: '直线上各点的横坐标都相同。' },
      numbers: [math`x = ${written(thing.c.neg())}`],
    };
  if (thing.kind === 'line')
    return {
      title: { en: 'Name the slope', zh: '设直线方程' },
      why: {
        en: tex`Unless it is vertical, the line has a slope $${written(thing.a)}$.`,
        zh: tex`当斜率存在时，设斜率为 $${written(thing.a)}$。`,
      },
      numbers: [
        given
          ? pointSlope(given as Point, thing.a)
          : math`y = ${collected([
              [thing.a, 'x'],
              [thing.c, ''],
            ])}`,
        treeOfThing(thing),
      ],
      marksAt: lineSketch(thing),
    };
  const { en, zh } = phraseOf(given);
  return {
    title: { en: 'Name the coordinates', zh: '设点的坐标' },
    why:
      given?.kind === 'line' && isFixed(given) && lettersIn(thing).length === 1
        ? { en: `The point is on ${en}, so one letter will do.`, zh: `点在${zh}上，用一个字母就能表示。` }
        : { en: 'The point is not known yet.', zh: '点的位置待定。' },
    numbers: [labeled(sheet.christen(thing, 'P', 'Q', 'M'), thing)],
    marksAt: pointSketch(thing as Point),
  };
}

function centerAndRadius(circle: Circle & Thing, sheet: Sheet): Omit<Step, 'name'> {
  const { center, squared, radius, typed = ZERO, tree } = circle;
  const { of } = readOff(typed);
  const isRead =
    tree?.kind === 'chain' &&
    tree.parts[0]?.kind === 'sum' &&
    [tree.parts[0].left, tree.parts[0].right].every(({ kind }) => kind === 'power');
  const moved = [center.x.square(), center.y.square()]
    .filter((square) => !square.isZero)
    .reduce((sum, square) => math`${sum} + ${written(square)}`, written(of(0, 0).div(of(2, 0)).neg()));
  const r = radiusName(circle, sheet);
  const line = math`${sheet.centerName(circle)} = (${blank(written(center.x))}, ${blank(written(center.y))}) \qquad ${r}^2 = ${blank(written(squared))}`;
  return {
    title: centerTitle(circle),
    why: CENTER_WHY[isRead ? 'read' : 'completed'],
    numbers: [
      ...(isRead ? [] : [math`${squaresOf(circle)} = ${moved}`]),
      row(
        math`${sheet.centerName(circle)}${mark('center', treeOfThing(center))}`,
        radius.real ? math`${r} = ${written(radius)}` : math`${r}^2 = ${written(squared)}`,
      ),
    ],
    marksAt: centerSketch(circle, sheet.centerName(circle)),
    ask: () =>
      askBlanks({
        prompt: { en: tex`What are the center and $${r}^2$?`, zh: tex`圆心和 $${r}^2$ 各是什么？` },
        line,
        mistakes: [],
        hint: CENTER_WHY[isRead ? 'read' : 'completed'],
      }),
  };
}

function throughThree(circle: Circle & Thing): Omit<Step, 'name'> {
  const { center, squared, from = [] } = circle;
  const found = [center.x.mul(-2), center.y.mul(-2), norm(center).sub(squared)].map(written) as [
    Expression,
    Expression,
    Expression,
  ];
  const each = (from as Point[])
    .filter((p) => !isOfPair(p))
    .map(
      (p) =>
        math`${collected([
          [p.x, 'D'],
          [p.y, 'E'],
          [ONE, 'F'],
          [norm(p), ''],
        ])} = 0`,
    );
  const ofPair = each.length < 3;
  return {
    title: { en: 'Use the general form', zh: '设圆的一般方程' },
    why: {
      en:
        tex`Write the circle as $${GENERAL_FORM}$. ` +
        (ofPair
          ? 'On the line it must give the same quadratic, and it holds at the third point.'
          : 'Put each point in.'),
      zh:
        tex`设圆的方程为 $${GENERAL_FORM}$。` +
        (ofPair ? '它与直线联立，应得到同一个二次方程；再把第三个点代入。' : '把三个点分别代入。'),
    },
    numbers: [
      ...each,
      math`D = ${found[0]} \qquad E = ${found[1]} \qquad F = ${found[2]}`,
      treeOfThing(circle),
    ],
  };
}

const WHY: Readonly<Record<string, Text>> = {
  Circle: { en: 'The center and the radius give the standard form.', zh: '由圆心和半径写出标准方程。' },
  Line: {
    en: 'Its direction and one of its points fix the line.',
    zh: '由直线的方向和直线上的一点写出方程。',
  },
  PerpendicularLine: {
    en: 'Swap the two coefficients and change one sign, then pass through the point.',
    zh: '交换两个系数并改变其中一个的符号，再让直线经过已知点。',
  },
  PerpendicularBisector: {
    en: 'Its points are equally far from both ends.',
    zh: '它上面的点到两个端点的距离相等。',
  },
  Midpoint: { en: 'Average the coordinates of the ends.', zh: '把两个端点的坐标分别取平均。' },
  Intersect: { en: 'Solve the two equations together.', zh: '联立两个方程求解。' },
  Reflect: {
    en: 'The mirror is halfway between a point and its image.',
    zh: '对应点的连线被对称轴（或对称中心）平分。',
  },
  Tangent: { en: 'A tangent is perpendicular to the radius.', zh: '切线垂直于过切点的半径。' },
  arithmetic: { en: 'Work with the $x$ parts and the $y$ parts separately.', zh: '横坐标、纵坐标分别计算。' },
};

/** The line that comes before the result, where there is one. */
function formulaOf(thing: Thing): Expression | undefined {
  const [p, q] = (thing.from ?? []) as [Point, Point];
  if (thing.word === 'arithmetic') return spelled(thing, treeOfThing);
  if (thing.word === 'Midpoint') {
    const mean = (axis: 'x' | 'y'): Expression =>
      isOfPair(p)
        ? math`\frac{${axis}_1 + ${axis}_2}{2}`
        : math`\frac{${written(p[axis])} + ${written(q[axis])}}{2}`;
    return coordinates({ x: mean('x'), y: mean('y') });
  }
  const gap = thing.word === 'Line' && q.kind === 'point' ? minus(q, p) : undefined;
  return gap && !gap.x.isZero && !gap.y.isZero ? pointSlope(p, gap.y.div(gap.x)) : undefined;
}

function vectorTitle(thing: Thing): Text {
  const { en, zh } = thing.from?.every(({ name }) => name)
    ? vectorPhrase(thing)
    : { en: 'the vector', zh: '向量' };
  return { en: `Write ${en}`, zh: `写出${zh}的坐标` };
}

function derived(thing: Thing, sheet: Sheet): Omit<Step, 'name'> {
  const why = WHY[thing.word ?? ''];
  if (!why || isOneOfTwo(thing) || (thing.among?.length ?? 1) > 1) throw new Beyond('methods');
  const { en, zh } = phraseOf(thing);
  const isVector = thing.word === 'arithmetic' && thing.tree?.kind === 'difference' && !thing.name;
  const name =
    thing.kind === 'point'
      ? (shortForm(thing) ?? (isVector ? undefined : sheet.christen(thing, 'M', 'N', 'Q')))
      : undefined;
  return {
    title: isVector ? vectorTitle(thing) : { en: `Write ${en} in letters`, zh: `用字母表示${zh}` },
    marksAt:
      thing.kind === 'line'
        ? lineSketch(thing)
        : thing.kind === 'point' && !isVector
          ? pointSketch(thing, name)
          : undefined,
    why,
    numbers:
      thing.kind === 'point'
        ? [chain(name, formulaOf(thing), treeOfThing(thing))]
        : distinct([formulaOf(thing), treeOfThing(thing)]),
  };
}

/** Writes the steps that give these things, in letters where they hold unknowns. */
export function express(sheet: Sheet, ...things: readonly Thing[]): void {
  for (const thing of things) {
    const { word, kind, from = [] } = thing;
    if (!holdsUnknown(thing)) sheet.work(thing);
    else if (word && sheet.isNew(`letters ${jobOf(thing)}`)) {
      const isLiteral =
        (word === 'equation' && kind !== 'circle') || (word === 'arithmetic' && thing.tree?.kind === 'tuple');

      if (word !== 'equation') express(sheet, ...(isOperation(thing) ? operandsOf(thing) : from));
      if (isOfPair(thing)) writeVieta(thing, sheet);
      if (kind === 'number' || kind === 'segment' || kind === 'word' || word === 'Center' || isOfPair(thing))
        continue;
      sheet.inLetters.add(sourceOf(thing));
      if (!isLiteral && !(word === 'arithmetic' && pairIn(thing)))
        sheet.add(topicOf(thing), lessonOf(thing), { name: 'letters', ...stepFor(thing, sheet) });
    }
  }
}

const lessonOf = ({ kind, word, from = [] }: Thing): LessonSlug | undefined =>
  kind === 'circle'
    ? word === 'equation'
      ? 'general-form'
      : from.length > 2
        ? 'three-points'
        : 'equation'
    : kind === 'line'
      ? 'line'
      : undefined;

function stepFor(thing: Thing, sheet: Sheet): Omit<Step, 'name'> {
  const { word, from = [] } = thing;
  if (word === 'unknown') return named(thing, sheet);
  if (thing.kind === 'circle' && word === 'equation') return centerAndRadius(thing, sheet);
  if (thing.kind === 'circle' && from.length === 3) return throughThree(thing);
  if (word === 'Reflect' && thing.kind !== 'point' && thing.kind !== 'circle')
    return reflectedPath(thing, from as [Thing, Thing]);
  return derived(thing, sheet);
}
