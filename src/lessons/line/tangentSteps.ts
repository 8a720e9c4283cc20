import {
  dropPerpendicular,
  solveLine,
  type RealLine as Line,
  type Tangent,
  type Tangents,
} from '../../geometry';
import { Surd, type SurdLike } from '../../math/surd';
import { difference, operand, squared } from '../../notation/old/arithmetic';
import { lineDistanceLines, lineTex, solvedLineTex } from '../../notation/old/line';
import { sumTex } from '../../notation/old/polynomial';
import { approximate, type Writer } from '../../notation/old/styled';
import { A, B, D, DX, DY, R } from '../../notation/symbols';
import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import type { VerdictWords } from '../../lesson/verdictText';
import { againstRadius, circleFacts, nameAmong, quadraticLine, solutionsLine } from './lines';
import type { StepName, Steps, Touching } from './solve';

const P = mark('point', 'P');

const BY_POSITION: VerdictWords = {
  apart: { en: tex`$${P}$ is outside, so there are two tangents.`, zh: tex`$${P}$ 在圆外，有两条切线。` },
  touching: {
    en: tex`$${P}$ is on the circle, so there is one tangent.`,
    zh: tex`$${P}$ 在圆上，只有一条切线。`,
  },
  overlapping: {
    en: tex`$${P}$ is inside. Every line through it cuts the circle, so there is no tangent.`,
    zh: tex`$${P}$ 在圆内，过它的直线都与圆相交，没有切线。`,
  },
};

const RIGHT_ANGLE = { en: 'It is at right angles to the radius', zh: '切线垂直于过切点的半径' };

/** In whole numbers where the slope is a fraction, and solved for y where it holds a root. */
export function tangentTex({ style }: Writer, line: Line, isExact: boolean): string {
  const { slope, intercept, free } = solveLine(line);
  if (!isExact && free === 'x')
    return tex`y \approx ${sumTex(
      [
        [approximate(slope), 'x'],
        [approximate(intercept), ''],
      ],
      'decimal',
    )}`;
  return slope.rational && intercept.rational && !slope.equals(0)
    ? lineTex(line)
    : solvedLineTex(line, style);
}

const shifted = ({ style }: Writer, letter: string, by: SurdLike): string =>
  sumTex(
    [
      [1, letter],
      [Surd.of(by).neg(), ''],
    ],
    style,
  );

function positionStep(solution: Touching): Step<StepName> {
  const { write, tangents } = solution;
  const { gap, distanceSquared, verdict } = tangents;
  return {
    name: 'position',
    title: { en: tex`Where is $${P}$?`, zh: tex`先判断 $${P}$ 的位置` },
    why: {
      en: tex`How many tangents there are depends on that. Take the two gaps from the center to $${P}$, and compare $${D}^2$ with $${R}^2$.`,
      zh: tex`切线有几条，取决于点的位置。求出圆心到 $${P}$ 的两段间距，再比较 $${D}^2$ 与 $${R}^2$。`,
    },
    numbers: [
      circleFacts(solution),
      tex`${D}^2 = ${squared(write.number(gap.x, 'dx'))} + ${squared(write.number(gap.y, 'dy'))} = ${write.number(distanceSquared, 'distance')}`,
    ],
    conclusion: { lines: [againstRadius(solution, distanceSquared)], text: BY_POSITION[verdict] },
  };
}

function onCircleSteps({ write, circle, tangents: { gap } }: Touching, { line }: Tangent): Step<StepName>[] {
  const { center } = circle;
  const isUpright = gap.x.equals(0) || gap.y.equals(0);
  const factors = (['x', 'y'] as const).map(
    (axis) => [gap[axis], operand(shifted(write, axis, center[axis]))] as const,
  );
  return [
    {
      name: 'right-angle',
      replaces: ['slope'],
      title: RIGHT_ANGLE,
      why: {
        en: tex`Every other point of the tangent is outside the circle, so $${P}$ is its closest point to the center. So the radius is perpendicular to it, and their slopes $k_r$ and $k$ multiply to $-1$.`,
        zh: tex`切线上其他的点都在圆外，所以 $${P}$ 是它离圆心最近的点，也就是垂足。因此半径的斜率 $k_r$ 与切线的斜率 $k$ 之积为 $-1$。`,
      },
      conclusion: isUpright
        ? {
            text: {
              en: 'Here one of the two is vertical, so its slope is not defined. The other is horizontal.',
              zh: '这里有一条是竖直的，斜率不存在，另一条是水平的。',
            },
          }
        : {
            lines: [
              tex`k_r = ${DY} \div ${DX} = ${write.number(gap.y.div(gap.x))}`,
              tex`k = -1 \div k_r = ${write.number(solveLine(line).slope, 'along')}`,
            ],
          },
    },
    {
      name: 'tangent',
      title: { en: 'Write the tangent', zh: '写出切线方程' },
      why: {
        en: tex`Write the line through $${P}(x_0, y_0)$ in point-slope form, and clear the fraction. $${P}$ is on the circle, so add $(x_0 - ${A})^2 + (y_0 - ${B})^2 = ${R}^2$ to get a form that is easy to remember.`,
        zh: tex`写出过 $${P}(x_0, y_0)$ 的点斜式并去分母。$${P}$ 在圆上，再与 $(x_0 - ${A})^2 + (y_0 - ${B})^2 = ${R}^2$ 相加，就得到便于记忆的形式。`,
      },
      letters: [
        tex`(x_0 - ${A})(x - x_0) + (y_0 - ${B})(y - y_0) = 0`,
        tex`(x_0 - ${A})(x - ${A}) + (y_0 - ${B})(y - ${B}) = ${R}^2`,
      ],
      numbers: [
        tex`${sumTex(factors, write.style)} = ${write.number(circle.radiusSquared, 'radius')}`,
        tex`${mark('along', tangentTex(write, line, true))}`,
      ],
    },
    {
      name: 'touch',
      title: { en: 'Check that it only touches', zh: '检验是否相切' },
      why: {
        en: tex`A tangent’s distance from the center is exactly $${R}$.`,
        zh: tex`圆心到切线的距离应该恰好等于 $${R}$。`,
      },
      numbers: [...lineDistanceLines(write, center, line, dropPerpendicular(center, line)), tex`${D} = ${R}`],
    },
  ];
}

function outsideSteps(solution: Touching, outside: NonNullable<Tangents['outside']>): Step<StepName>[] {
  const { scene, write, circle, tangents } = solution;
  const { gap, distanceSquared, lines, isExact } = tangents;
  const radiusSquared = write.number(circle.radiusSquared, 'radius');
  const offCenter = sumTex(
    [
      [gap.x, 'k'],
      [gap.y.neg(), ''],
    ],
    write.style,
  );
  return [
    {
      name: 'right-angle',
      title: RIGHT_ANGLE,
      why: {
        en: tex`A tangent’s closest point to the center is where it touches, $T$. So the center, $T$ and $${P}$ form a right triangle, which gives the tangent’s length.`,
        zh: tex`切点 $T$ 是切线上离圆心最近的点，所以圆心、$T$、$${P}$ 组成直角三角形，由此可得切线长。`,
      },
      letters: [tex`|PT| = \sqrt{${D}^2 - ${R}^2}`],
      numbers: [
        tex`|PT| = \sqrt{${difference(write.number(distanceSquared, 'distance'), radiusSquared)}} ${write.equals(outside.length, 'along')}`,
      ],
    },
    {
      name: 'slope',
      title: { en: tex`Which slopes pass at distance $${R}$?`, zh: tex`设斜率，令距离等于 $${R}$` },
      why: {
        en: tex`Take the line through $${P}$ with slope $k$. Set its distance from the center to $${R}$, and square both sides.`,
        zh: tex`设过 $${P}$ 的直线斜率为 $k$，令圆心到它的距离等于 $${R}$，再两边平方。`,
      },
      numbers: [
        tex`${shifted(write, 'y', scene.p.y)} = k${operand(shifted(write, 'x', scene.p.x))}`,
        tex`\frac{|${offCenter}|}{\sqrt{k^2 + 1}} ${write.equals(solution.radius, 'radius')}`,
        quadraticLine(outside.slopes, 'k'),
      ],
    },
    {
      name: 'tangent',
      title: { en: 'Write both tangents', zh: '写出两条切线' },
      why:
        outside.slopes.solutions.length === 2
          ? {
              en: tex`Each solution for $k$ gives one line through $${P}$.`,
              zh: tex`$k$ 的每个解对应一条过 $${P}$ 的切线。`,
            }
          : {
              en: tex`Only one $k$ comes out, yet there are two tangents. The other is vertical, so its slope is not defined.`,
              zh: tex`只解出一个 $k$，切线却有两条。另一条是竖直的，斜率不存在，不要漏掉。`,
            },
      numbers: [
        solutionsLine(write, outside.slopes, 'k'),
        ...lines.map(({ line }) => tex`${mark('along', tangentTex(write, line, isExact))}`),
      ],
    },
    {
      name: 'touch',
      title: { en: 'Find where they touch', zh: '求切点' },
      why: {
        en: 'Each touches at its closest point to the center. The two are mirror images, so the tangents are equally long.',
        zh: '切点就是圆心到切线的垂足。两个切点关于圆心与已知点的连线对称，所以两条切线长相等。',
      },
      numbers: lines.map(
        ({ touch }, index) => tex`${nameAmong('T', index, 2)}\,${write.place(touch, isExact, 'point')}`,
      ),
    },
  ];
}

export function tangentSteps(solution: Touching): Steps {
  const { outside, lines } = solution.tangents;
  const first = positionStep(solution);
  if (outside) return [first, ...outsideSteps(solution, outside)];
  return lines[0] ? [first, ...onCircleSteps(solution, lines[0])] : [first];
}
