import { along } from '../../math/surdPoint';
import { chain, difference, operand, sum } from '../../notation/old/arithmetic';
import { LINE_DISTANCE, LINE_FORM, lineDistanceLines, lineTex } from '../../notation/old/line';
import { sumTex, zeroForm } from '../../notation/old/polynomial';
import { A, B, D, R } from '../../notation/symbols';
import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';
import { CENTER, equationStep, leftSideAt, radiusStep, type Steps } from './circleSteps';
import type { FromTangent, FromTwo } from './solve';

export function diameterSteps(solution: FromTwo): Steps {
  const { scene, write, found } = solution;
  const { p, q } = scene;
  const mean = (axis: 'x' | 'y'): string =>
    tex`\frac{${sum(write.number(p[axis], 'point'), write.number(q[axis], 'point'))}}{2} = ${write.number(found.center[axis], 'center')}`;
  const factors = (axis: 'x' | 'y'): string =>
    p[axis].equals(q[axis]) && p[axis].equals(0)
      ? `${axis}^2`
      : [p, q]
          .sort((first, second) => first[axis].abs().compare(second[axis].abs()))
          .map((end) =>
            operand(
              sumTex(
                [
                  [1, axis],
                  [end[axis].neg(), ''],
                ],
                write.style,
              ),
            ),
          )
          .join('');
  return [
    {
      name: 'center',
      title: { en: 'The center is the midpoint', zh: '圆心是直径的中点' },
      why: {
        en: 'A diameter passes through the center, with one radius on each side. So average the coordinates of its ends.',
        zh: '直径经过圆心，两侧各是一条半径。所以把两个端点的坐标分别取平均。',
      },
      numbers: [tex`${A} = ${mean('x')}`, tex`${B} = ${mean('y')}`],
    },
    radiusStep(solution, found, {
      en: tex`Measure from the center to one end, $P$. From $P$ to $Q$ would be twice the radius.`,
      zh: tex`半径是圆心到一个端点 $P$ 的距离。$P$ 到 $Q$ 的距离是直径，不是半径。`,
    }),
    equationStep(solution, found),
    {
      name: 'right-angle',
      title: { en: 'Another way: a right angle', zh: '另一种解法：直径所对的圆周角' },
      why: {
        en: tex`An angle inscribed in a semicircle is right. So the slopes from a point $(x, y)$ of the circle to $P(x_1, y_1)$ and $Q(x_2, y_2)$ multiply to $-1$. With the fractions cleared, this holds all around the circle.`,
        zh: tex`直径所对的圆周角是直角，所以圆上的点 $(x, y)$ 与 $P(x_1, y_1)$、$Q(x_2, y_2)$ 连线的斜率之积为 $-1$。去分母后，斜率不存在的点也满足方程。`,
      },
      letters: [tex`(x - x_1)(x - x_2) + (y - y_1)(y - y_2) = 0`],
      numbers: [`${factors('x')} + ${factors('y')} = 0`],
      conclusion: { lines: [zeroForm(found.general, write.style)] },
    },
  ];
}

export function pointSteps(solution: FromTwo): Steps {
  const { write, found } = solution;
  const { center, rim, gap, radiusSquared } = found;
  const leg = (axis: 'x' | 'y', term: 'dx' | 'dy'): string =>
    chain(
      mark(term, term),
      difference(write.number(rim[axis], 'point'), write.number(center[axis], 'center')),
      write.number(gap[axis], term),
    );
  const opposite = along(center, gap, -1);
  return [
    {
      name: 'gaps',
      title: { en: tex`From the center to $P$`, zh: tex`从圆心到 $P$` },
      why: {
        en: tex`The center is given, so only the radius is missing. It is the slanted distance to $P$: go across, then up or down.`,
        zh: tex`圆心已知，只差半径。半径就是圆心到 $P$ 的距离：先横着走，再竖着走。`,
      },
      numbers: [leg('x', 'dx'), leg('y', 'dy')],
    },
    radiusStep(solution, found, {
      en: tex`The two gaps are the legs of a right triangle. Pythagoras gives $${R}^2$, which is all that the equation needs.`,
      zh: tex`两段间距是直角三角形的两条直角边，由勾股定理得到 $${R}^2$。写方程只需要它。`,
    }),
    equationStep(solution, found),
    {
      name: 'check',
      title: { en: 'Check with another point', zh: '换一个点检验' },
      why: {
        en: tex`The same gaps the other way lead to $P'$, straight across from $P$. It must satisfy the equation too.`,
        zh: tex`从圆心反方向走同样的间距，就到了 $P$ 关于圆心的对称点 $P'$。它也应该满足方程。`,
      },
      numbers: [
        `P' = ${write.point(opposite, 'point')}`,
        tex`${leftSideAt(write, opposite, center)} = ${write.number(radiusSquared, 'radius')}`,
      ],
    },
  ];
}

export function tangentSteps(solution: FromTangent): Steps {
  const { write, found, tangent } = solution;
  const { line, t, foot } = tangent;
  return [
    {
      name: 'perpendicular',
      title: { en: 'The radius meets it at a right angle', zh: '半径垂直于切线' },
      why: {
        en: 'A tangent has one point on the circle, and the rest outside. So that point is its closest to the center, at the foot of the perpendicular. To measure the distance, write the line in general form.',
        zh: '切线上除切点外都在圆外，所以切点是它离圆心最近的点。先把直线化为一般式，再求距离。',
      },
      letters: [LINE_FORM],
      numbers: [tex`${mark('shape', lineTex(line))}`, `${CENTER} = ${write.point(found.center, 'center')}`],
    },
    {
      name: 'radius',
      title: { en: 'The radius is that distance', zh: '半径等于圆心到切线的距离' },
      why: {
        en: 'Use the distance from a point to a line. The lesson “Line and circle” proves it.',
        zh: '用点到直线的距离公式。“直线与圆”一课会证明它。',
      },
      letters: [tex`${R} = ${D} = ${LINE_DISTANCE}`],
      numbers: lineDistanceLines(write, found.center, line, tangent),
    },
    equationStep(solution, found),
    {
      name: 'touch',
      title: { en: 'Find the closest point of the line', zh: '求垂足' },
      why: {
        en: tex`The direction $(A, B)$ is at right angles to the line. Go $t$ times that from the center, with the $t$ that lands on the line.`,
        zh: tex`方向 $(A, B)$ 与直线垂直。从圆心沿它走 $t$ 倍，恰好落在直线上，这个垂足就是切点。`,
      },
      letters: [tex`t = -\frac{A${A} + B${B} + C}{A^2 + B^2}`],
      numbers: [
        tex`t = ${write.number(t)}`,
        tex`T = (${A} + tA,\, ${B} + tB) = ${write.point(foot, 'point')}`,
      ],
    },
  ];
}
