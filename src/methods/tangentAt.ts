import { askChoice, askNumber, type Ask } from '../derivation/ask';
import { pathMark, rightAngleMark, straightMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { lineAcross, solveLine, type RealCircle, type RealLine } from '../geometry';
import { along, offsetTo, perpendicular, type RealPoint } from '../math/surdPoint';
import { shifted } from '../notation/circle';
import { handyLine, handySum } from '../notation/line';
import { mark } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { A, B, R, SLOPE } from '../notation/symbols';
import { perpendicularSlopeMistakes, tangentAtMistakes } from './mistakes/lineMistakes';
import { lineAsk } from './pointSlope';

export const RIGHT_ANGLE = { en: 'It is at right angles to the radius', zh: '切线垂直于过切点的半径' };

function slopeStep(point: Named<RealPoint>, center: RealPoint, line: RealLine, { math, tex }: Style): Step {
  const gap = offsetTo(center, point);
  const spoke = pathMark([center, point], { term: 'radius' });
  const head = {
    name: 'right-angle',
    title: RIGHT_ANGLE,
    why: {
      en: tex`Every other point of the tangent is outside the circle, so $${point.name}$ is its closest point to the center. So the radius is perpendicular to it, and their slopes $${SLOPE}_r$ and $${SLOPE}$ multiply to $-1$.`,
      zh: tex`切线上其他的点都在圆外，所以 $${point.name}$ 是它离圆心最近的点，也就是垂足。因此半径的斜率 $${SLOPE}_r$ 与切线的斜率 $${SLOPE}$ 之积为 $-1$。`,
    },
    marks: [spoke, rightAngleMark(point, center, along(point, perpendicular(gap)))],
  };
  if (gap.x.equals(0) || gap.y.equals(0)) {
    const text = {
      en: 'Here one of the two is vertical, so its slope is not defined. The other is horizontal.',
      zh: '这里有一条是竖直的，斜率不存在，另一条是水平的。',
    };
    const [alongRadius, answer] = gap.x.equals(0)
      ? (['vertical', 'horizontal'] as const)
      : (['horizontal', 'vertical'] as const);
    const ask = (): Ask =>
      askChoice({
        prompt: {
          en: tex`Which way does the tangent at $${point.name}$ run?`,
          zh: tex`点 $${point.name}$ 处的切线是什么方向？`,
        },
        options: {
          horizontal: { en: 'Horizontally', zh: '水平' },
          vertical: { en: 'Vertically', zh: '竖直' },
        },
        answer,
        mistakes: [
          {
            name: 'same-slope',
            gives: alongRadius,
            says: {
              en: 'That runs along the radius, right through the circle.',
              zh: '这是半径的方向，直线会穿过圆。',
            },
          },
        ],
        hint: { en: 'Look at which way the radius runs.', zh: '先看半径是什么方向。' },
        why: RIGHT_ANGLE,
        givens: [spoke],
      });
    return { ...head, conclusion: { text }, ask };
  }
  const [ofRadius, { slope }] = [gap.y.div(gap.x), solveLine(line)];
  return {
    ...head,
    conclusion: {
      lines: [
        math`${SLOPE}_r = \frac{${handy(point.y)} - ${mark('center', handy(center.y))}}{${handy(point.x)} - ${mark('center', handy(center.x))}} = ${handy(ofRadius)}`,
        math`${SLOPE} = -1 \div ${SLOPE}_r = ${mark('along', handy(slope))}`,
      ],
    },
    ask: () =>
      askNumber({
        prompt: {
          en: tex`What is the slope of the tangent at $${point.name}$?`,
          zh: tex`点 $${point.name}$ 处的切线的斜率是多少？`,
        },
        answer: shortened(slope),
        asks: ['k', 'm'],
        mistakes: perpendicularSlopeMistakes(ofRadius),
        hint: {
          en: tex`Find the slope of the radius to $${point.name}$ first.`,
          zh: tex`先求圆心与 $${point.name}$ 连线的斜率。`,
        },
        why: RIGHT_ANGLE,
        givens: [spoke],
      }),
  };
}

/** The tangent at a point that is on the circle. `tangentsThrough` takes any point. */
export function tangentAt(
  point: Named<RealPoint>,
  { center, radiusSquared }: RealCircle,
  style: Style,
): Worked<RealLine, readonly [slope: Step, tangent: Step]> {
  const { math, tex } = style;
  const gap = offsetTo(center, point);
  const result = lineAcross(gap, point);
  const filledIn = handySum(
    (['x', 'y'] as const).map((axis) => [gap[axis], shifted(axis, shortened(center[axis]))]),
  );
  const tangent: Step = {
    name: 'tangent',
    title: { en: 'Write the tangent', zh: '写出切线方程' },
    why: {
      en: tex`Write the line through $${point.name}(x_0, y_0)$ in point-slope form, and clear the fraction. $${point.name}$ is on the circle, so add $(x_0 - ${A})^2 + (y_0 - ${B})^2 = ${R}^2$ to get a form that is easy to remember.`,
      zh: tex`写出过 $${point.name}(x_0, y_0)$ 的点斜式并去分母。$${point.name}$ 在圆上，再与 $(x_0 - ${A})^2 + (y_0 - ${B})^2 = ${R}^2$ 相加，就得到便于记忆的形式。`,
    },
    letters: [
      math`(x_0 - ${A})(x - x_0) + (y_0 - ${B})(y - y_0) = 0`,
      math`(x_0 - ${A})(x - ${A}) + (y_0 - ${B})(y - ${B}) = ${R}^2`,
    ],
    numbers: [
      math`${filledIn} = ${mark('radius', handy(radiusSquared))}`,
      math`${mark('along', handyLine(result))}`,
    ],
    marks: [straightMark(result, { term: 'along' })],
    ask: lineAsk(result, () => ({
      prompt: {
        en: tex`What is the equation of the tangent at $${point.name}$?`,
        zh: tex`点 $${point.name}$ 处的切线方程是什么？`,
      },
      hint: {
        en: tex`It passes through $${point.name}$, at right angles to the radius.`,
        zh: tex`它经过 $${point.name}$，且与过这点的半径垂直。`,
      },
      why: {
        en: tex`Its distance from the center is exactly $${R}$.`,
        zh: tex`圆心到它的距离恰好等于 $${R}$。`,
      },
      mistakes: tangentAtMistakes(center, point, point.name),
    })),
  };
  return { result, steps: [slopeStep(point, center, result, style), tangent] };
}
