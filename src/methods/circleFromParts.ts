import type { Expression } from '../algebra/expression';
import { valueOf } from '../algebra/valueOf';
import { askBlanks, type Ask } from '../derivation/ask';
import { centerMark, pathMark, reachMarks } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import type { Circle, RealLine } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { isExact } from '../math/surd';
import { offsetTo, squaredLength, type RealPoint } from '../math/surdPoint';
import { chain, withDecimal } from '../notation/arithmetic';
import { blank, mark, math, type Piece } from '../notation/math';
import { isHandy, writable } from '../notation/rounding';
import type { Style } from '../notation/style';
import { A, B, R } from '../notation/symbols';
import { circleEquation } from './circleEquation';
import { distanceToLine } from './distanceToLine';
import { midpoint } from './midpoint';
import { leadingTo } from './mistakes/circleMistakes';
import { squaringMistakes } from './mistakes/distanceMistakes';

// Whatever is given, it comes down to a center and r². Each method is told the `name` of the circle that it finds.

/** The result is missing where there is no single circle, and the last step then says why. */
export type Built<Steps extends readonly Step[]> = Worked<Named<Circle<Real>> | undefined, Steps>;

/** For a circle whose center has to be found too. */
export interface CircleNames {
  readonly circle: Expression;
  readonly center: Expression;
}

export const NO_RADIUS = {
  radius: { en: 'A circle needs a radius above 0.', zh: '圆的半径必须大于 0。' },
  diameter: {
    en: 'The two ends coincide, so the radius is 0. That is a point, not a circle.',
    zh: '两个端点重合，半径为 0，只是一个点，不是圆。',
  },
  point: {
    en: 'The point is the center itself, so the radius is 0. That is not a circle.',
    zh: '这个点就是圆心，半径为 0，不是圆。',
  },
  tangent: {
    en: 'The line passes through the center, so it cuts every circle there and touches none.',
    zh: '直线经过圆心，它与以这点为圆心的每个圆都相交，不可能相切。',
  },
} satisfies Record<string, Text>;

function refused(text: Text): Built<readonly [Step]> {
  const title = { en: 'Is there such a circle?', zh: '这样的圆存在吗？' };
  const why = { en: 'Look at the radius.', zh: '看看半径。' };
  return { result: undefined, steps: [{ name: 'equation', title, why, conclusion: { text } }] };
}

function finished(circle: Named<Circle<Real>>, style: Style, fault: Text): Built<readonly [Step]> {
  const { name, center, radiusSquared } = circle;
  if (radiusSquared.sign() <= 0) return refused(fault);
  const shown = {
    center: { x: writable(center.x), y: writable(center.y) },
    radiusSquared: writable(radiusSquared),
  };
  return { result: circle, steps: circleEquation({ ...shown, name }, style).steps };
}

/** The standard form's left side, with a point put in. */
export function leftSideAt(point: RealPoint, center: Record<'x' | 'y', Piece>): Expression {
  const leg = (axis: 'x' | 'y'): Expression =>
    math`${mark('point', writable(point[axis]))} - ${mark('center', center[axis])}`;
  return math`${leg('x')}^2 + ${leg('y')}^2`;
}

export function circleWithRadius(
  center: RealPoint,
  radius: Real,
  style: Style,
  name: Expression,
): Built<readonly [Step]> {
  if (radius.sign() <= 0) return refused(NO_RADIUS.radius);
  const radiusSquared = radius.square();
  const {
    result,
    steps: [step],
  } = finished({ name, center, radiusSquared }, style, NO_RADIUS.radius);
  const squaring = style.math`${R}^2 = ${mark('radius', radius)}^2 = ${mark('radius', writable(radiusSquared))}`;
  return { result, steps: [{ ...step, letters: [squaring] }] };
}

export function circleThroughPoint(
  center: RealPoint,
  point: Named<RealPoint>,
  style: Style,
  name: Expression,
  fault: Text = NO_RADIUS.point,
): Built<readonly [radius: Step, equation: Step]> {
  const { math: styled, tex } = style;
  const gap = offsetTo(center, point);
  const radiusSquared = squaredLength(gap);
  const square = mark('radius', writable(radiusSquared));
  const isWritten = isExact(writable(radiusSquared));
  // Rounded coordinates would not give r² back, so a center that is too long to write keeps its letters.
  const isShort = isWritten && isHandy(center.x) && isHandy(center.y);
  const squaring = isShort
    ? [
        styled`${R}^2 = ${leftSideAt(point, center)}`,
        styled`= ${mark('dx', gap.x)}^2 + ${mark('dy', gap.y)}^2 = ${square}`,
      ]
    : [styled`${R}^2 = ${leftSideAt(point, { x: A, y: B })} = ${square}`];
  const ask = (): Ask =>
    askBlanks({
      prompt: {
        en: tex`The circle passes through $${point.name}$. What is $${R}^2$?`,
        zh: tex`圆经过点 $${point.name}$，$${R}^2$ 是多少？`,
      },
      line: styled`${R}^2 = ${blank(radiusSquared)}`,
      mistakes: [
        ...leadingTo(squaringMistakes(center, point), (wrong) => [wrong]),
        {
          name: 'radius-not-squared',
          gives: [squareRoot(radiusSquared)],
          mayBeRight: true,
          says: {
            en: tex`That is $${R}$ itself. The equation needs its square.`,
            zh: tex`这是 $${R}$。写方程要用它的平方。`,
          },
        },
      ],
      hint: {
        en: tex`From the center to $${point.name}$, how far across is it, and how far up? Use Pythagoras.`,
        zh: tex`从圆心到 $${point.name}$，横着、竖着各走多远？再用勾股定理。`,
      },
      why: {
        en: 'Every point of a circle is one radius from its center.',
        zh: '圆上每一点到圆心的距离都等于半径。',
      },
      givens: [centerMark(center)],
      draw: ([filled]) => reachMarks(center, Number(filled && valueOf(filled))),
    });
  const radius: Step = {
    name: 'radius',
    title: { en: 'Measure the radius', zh: '求半径' },
    why: {
      en: tex`The radius is the distance from the center to $${point.name}$. Pythagoras gives $${R}^2$, which is all that the equation needs.`,
      zh: tex`半径就是圆心到 $${point.name}$ 的距离。由勾股定理得到 $${R}^2$，写方程只需要它。`,
    },
    numbers: [
      ...squaring,
      styled`${chain(R, isWritten && styled`\sqrt{${radiusSquared}}`, ...withDecimal(squareRoot(radiusSquared), 'radius').map((part) => styled`${part}`))}`,
    ],
    marks: [pathMark([center, point], { term: 'radius', label: R })],
    ask: isShort ? ask : undefined,
  };
  const { result, steps } = finished({ name, center, radiusSquared }, style, fault);
  return { result, steps: [radius, ...steps] };
}

export function circleOnDiameter(
  from: Named<RealPoint>,
  to: Named<RealPoint>,
  style: Style,
  names: CircleNames,
): Built<readonly [center: Step, radius: Step, equation: Step]> {
  const {
    result: center,
    steps: [halving],
  } = midpoint(from, to, style, names.center);
  const { result, steps } = circleThroughPoint(center, from, style, names.circle, NO_RADIUS.diameter);
  const first: Step = {
    ...halving,
    name: 'center',
    title: { en: 'The center is the midpoint', zh: '圆心是直径的中点' },
    why: {
      en: 'A diameter passes through the center, with one radius on each side. So average the coordinates of its ends.',
      zh: '直径经过圆心，两侧各是一条半径。所以把两个端点的坐标分别取平均。',
    },
  };
  return { result, steps: [first, ...steps] };
}

export function circleTouchingLine(
  center: Named<RealPoint>,
  line: Named<RealLine>,
  style: Style,
  name: Expression,
): Built<readonly [radius: Step, equation: Step]> {
  const {
    result: { distanceSquared },
    steps: [measuring],
  } = distanceToLine(center, line, style, R);
  const { result, steps } = finished(
    { name, center, radiusSquared: distanceSquared },
    style,
    NO_RADIUS.tangent,
  );
  const title = { en: 'The radius is the distance to the tangent', zh: '半径等于圆心到切线的距离' };
  return { result, steps: [{ ...measuring, name: 'radius', title }, ...steps] };
}
