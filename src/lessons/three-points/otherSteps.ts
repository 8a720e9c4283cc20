import type { Expression } from '../../algebra/expression';
import type { Steps } from '../../lesson/lesson';
import { gapLines } from '../../lesson/sharedLines';
import { along } from '../../math/surdPoint';
import { askFoot } from '../../methods/askFoot';
import {
  circleOnDiameter,
  circleThroughPoint,
  circleTouchingLine,
  leftSideAt,
} from '../../methods/circleFromParts';
import { coordinates } from '../../notation/arithmetic';
import { shifted, shortForms } from '../../notation/circle';
import { LINE_FORM, lineDistance, lineForm } from '../../notation/line';
import { mark } from '../../notation/math';
import { handy, handyPoint, writable } from '../../notation/rounding';
import { A, B, CENTER, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { askAngle, askGaps, askOpposite, askWhichDistance } from './asks';
import { equationStep, named, NAMES } from './circleSteps';
import { circleIn, type FromTangent, type FromTwo, type StepName } from './solve';

export function diameterSteps(solution: FromTwo): Steps<StepName> {
  const {
    scene: { p, q },
    style,
    found,
  } = solution;
  const { math } = style;
  const [center, radius, equation] = circleOnDiameter(named('P', p), named('Q', q), style, NAMES).steps;
  // A bare x goes first: x(x − 3).
  const factors = (axis: 'x' | 'y'): Expression => {
    const [first, second] = p[axis].abs().compare(q[axis].abs()) > 0 ? [q, p] : [p, q];
    return second[axis].equals(0)
      ? math`${axis}^2`
      : math`${shifted(axis, first[axis])}${shifted(axis, second[axis])}`;
  };
  return [
    { ...center, name: 'center' },
    {
      ...radius,
      name: 'radius',
      why: {
        en: tex`Measure from the center to one end, $P$. From $P$ to $Q$ would be twice the radius.`,
        zh: tex`半径是圆心到一个端点 $P$ 的距离。$P$ 到 $Q$ 的距离是直径，不是半径。`,
      },
    },
    equationStep(solution, equation),
    {
      name: 'right-angle',
      title: { en: 'Another way: a right angle', zh: '另一种解法：直径所对的圆周角' },
      why: {
        en: tex`An angle inscribed in a semicircle is right. So the slopes from a point $(x, y)$ of the circle to $P(x_1, y_1)$ and $Q(x_2, y_2)$ multiply to $-1$. With the fractions cleared, this holds all around the circle.`,
        zh: tex`直径所对的圆周角是直角，所以圆上的点 $(x, y)$ 与 $P(x_1, y_1)$、$Q(x_2, y_2)$ 连线的斜率之积为 $-1$。去分母后，斜率不存在的点也满足方程。`,
      },
      letters: [math`(x - x_1)(x - x_2) + (y - y_1)(y - y_2) = 0`],
      numbers: [math`${factors('x')} + ${factors('y')} = 0`],
      conclusion: { lines: [math`${shortForms(found, writable).general}`] },
      ask: circleIn(solution) && (() => askAngle(solution)),
    },
  ];
}

export function pointSteps(solution: FromTwo): Steps<StepName> {
  const { scene, style, found } = solution;
  const { math } = style;
  const { center, rim, gap, radiusSquared } = found;
  const [radius, equation] = circleThroughPoint(center, named('P', scene.p), style, NAMES.circle).steps;
  const opposite = along(center, gap, -1);
  return [
    {
      name: 'gaps',
      title: { en: tex`From the center to $P$`, zh: tex`从圆心到 $P$` },
      why: {
        en: tex`The center is given, so only the radius is missing. It is the slanted distance to $P$: go across, then up or down.`,
        zh: tex`圆心已知，只差半径。半径就是圆心到 $P$ 的距离：先横着走，再竖着走。`,
      },
      numbers: gapLines([rim, 'point'], [center, 'center']).map((line) => math`${line}`),
      ask: () => askGaps(solution),
    },
    {
      ...radius,
      name: 'radius',
      why: {
        en: tex`The two gaps are the legs of a right triangle. Pythagoras gives $${R}^2$, which is all that the equation needs.`,
        zh: tex`两段间距是直角三角形的两条直角边，由勾股定理得到 $${R}^2$。写方程只需要它。`,
      },
    },
    equationStep(solution, equation),
    {
      name: 'check',
      title: { en: 'Check with another point', zh: '换一个点检验' },
      why: {
        en: tex`The same gaps the other way lead to $P'$, straight across from $P$. It must satisfy the equation too.`,
        zh: tex`从圆心反方向走同样的间距，就到了 $P$ 关于圆心的对称点 $P'$。它也应该满足方程。`,
      },
      numbers: [
        math`P' = ${coordinates({ x: writable(opposite.x), y: writable(opposite.y) }, 'point')}`,
        math`${leftSideAt(opposite, center)} = ${mark('radius', writable(radiusSquared))}`,
      ],
      ask: circleIn(solution) && (() => askOpposite(solution)),
    },
  ];
}

export function tangentSteps(solution: FromTangent): Steps<StepName> {
  const { style, found, tangent } = solution;
  const { math } = style;
  const { line, t, foot } = tangent;
  const [place, stated] = [
    math`${coordinates(found.center, 'center')}`,
    mark('shape', math`${lineForm(line)}`),
  ];
  const [radius, equation] = circleTouchingLine(
    { ...found.center, name: place },
    { ...line, name: stated },
    style,
    NAMES.circle,
  ).steps;
  return [
    {
      name: 'perpendicular',
      title: { en: 'The radius meets it at a right angle', zh: '半径垂直于切线' },
      why: {
        en: 'A tangent has one point on the circle, and the rest outside. So that point is its closest to the center, at the foot of the perpendicular. To measure the distance, write the line in general form.',
        zh: '切线上除切点外都在圆外，所以切点是它离圆心最近的点。先把直线化为一般式，再求距离。',
      },
      letters: [LINE_FORM],
      numbers: [stated, math`${CENTER} = ${place}`],
      ask: circleIn(solution) && (() => askWhichDistance(solution)),
    },
    {
      ...radius,
      name: 'radius',
      title: { en: 'The radius is that distance', zh: '半径等于圆心到切线的距离' },
      why: {
        en: 'Use the distance from a point to a line. The lesson “Line and circle” proves it.',
        zh: '用点到直线的距离公式。“直线与圆”一课会证明它。',
      },
      letters: [math`${R} = ${D} = ${lineDistance(A, B)}`],
    },
    equationStep(solution, equation),
    {
      name: 'touch',
      title: { en: 'Find the closest point of the line', zh: '求垂足' },
      why: {
        en: tex`The direction $(A, B)$ is at right angles to the line. Go $t$ times that from the center, with the $t$ that lands on the line.`,
        zh: tex`方向 $(A, B)$ 与直线垂直。从圆心沿它走 $t$ 倍，恰好落在直线上，这个垂足就是切点。`,
      },
      letters: [math`t = -\frac{A${A} + B${B} + C}{A^2 + B^2}`],
      numbers: [
        math`t = ${handy(t)}`,
        math`T = (${A} + tA,\, ${B} + tB) = ${coordinates(handyPoint(foot), 'point')}`,
      ],
      ask: () =>
        askFoot(found.center, line, {
          en: 'Which point of the line is closest to the center?',
          zh: '直线上哪个点离圆心最近？',
        }),
    },
  ];
}
