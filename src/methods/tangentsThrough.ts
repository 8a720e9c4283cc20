import type { Expression } from '../algebra/expression';
import { askBlanks } from '../derivation/ask';
import { dotMark, pathMark, straightMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { tangentsFrom, type RealCircle, type Tangents, type Verdict } from '../geometry';
import type { Text } from '../i18n/language';
import { realOf, squareRoot } from '../math/root';
import type { SolvedQuadratic } from '../math/solveQuadratic';
import type { RealPoint } from '../math/surdPoint';
import { distinct, pointLabel } from '../notation/arithmetic';
import { handyLine, handySum, pointSlopeForm } from '../notation/line';
import { blank, isRounded, mark } from '../notation/math';
import {
  discriminantLine,
  handyQuadratic,
  quadraticForm,
  quadraticSum,
  solutionLines,
} from '../notation/quadratic';
import { handy } from '../notation/rounding';
import type { Style } from '../notation/style';
import { R, SLOPE, nameAmong } from '../notation/symbols';
import { tex } from '../notation/tex';
import { askFoot } from './askFoot';
import { tangentFromMistakes, touchingAsk } from './mistakes/lineMistakes';
import { pointPosition } from './pointPosition';
import { lineAsk } from './pointSlope';
import { tangentAt } from './tangentAt';

const counted = (name: Expression): Readonly<Record<Verdict, Text>> => ({
  apart: {
    en: tex`$${name}$ is outside, so there are two tangents.`,
    zh: tex`$${name}$ 在圆外，有两条切线。`,
  },
  touching: {
    en: tex`$${name}$ is on the circle, so there is one tangent.`,
    zh: tex`$${name}$ 在圆上，只有一条切线。`,
  },
  overlapping: {
    en: tex`$${name}$ is inside. Every line through it cuts the circle, so there is no tangent.`,
    zh: tex`$${name}$ 在圆内，过它的直线都与圆相交，没有切线。`,
  },
});

interface Outside {
  readonly point: Named<RealPoint>;
  readonly circle: RealCircle;
  readonly tangents: Tangents;
  readonly slopes: SolvedQuadratic;
}

function slopeStep(
  { point, circle: { radiusSquared }, tangents: { gap }, slopes }: Outside,
  { math }: Style,
): Step {
  const r = squareRoot(radiusSquared);
  const top = handySum([[gap.x.neg(), SLOPE], [gap.y]]);
  const size = math`${SLOPE}^2 + 1`;
  const general = math`${handySum([[1, math`${SLOPE}x`], [-1, 'y'], [point.x.neg(), SLOPE], [point.y]])} = 0`;
  const [p, q, s] = [gap.x.square(), gap.x.mul(gap.y).mul(-2), gap.y.square()];
  const lines = [
    pointSlopeForm(point, SLOPE),
    general,
    math`\frac{|${top}|}{\sqrt{${size}}} = ${mark('radius', handy(r))}`,
    math`|${top}| = ${handySum([[r, math`\sqrt{${size}}`]])}`,
    math`${top}^2 = ${handySum([[radiusSquared, size]])}`,
    math`${quadraticSum([p, q, s], SLOPE)} = ${quadraticSum([radiusSquared, realOf(0), radiusSquared], SLOPE)}`,
    quadraticForm([p.sub(radiusSquared), q, s.sub(radiusSquared)], SLOPE),
    quadraticForm(slopes.coefficients, SLOPE),
  ];
  return {
    name: 'slope',
    title: { en: 'Which slopes just touch?', zh: '设斜率，列出相切的条件' },
    why: {
      en: tex`Take the line through $${point.name}$ with slope $${SLOPE}$, and write down what its distance from the center must be. Then clear the fraction, square both sides, and collect the terms.`,
      zh: tex`设过 $${point.name}$ 的直线斜率为 $${SLOPE}$，用圆心到它的距离列出方程。去分母，两边平方，再整理。`,
    },
    numbers: distinct(lines.map((line) => math`${line}`)),
    ask: isRounded(math`${top} = ${handy(r)}`)
      ? undefined
      : () =>
          askBlanks({
            prompt: {
              en: tex`The line $${math`${general}`}$ passes through $${point.name}$. What number must its distance from the center be, for it to touch?`,
              zh: tex`直线 $${math`${general}`}$ 经过 $${point.name}$。要与圆相切，圆心到它的距离应该等于多少？`,
            },
            line: math`\frac{|${top}|}{\sqrt{${size}}} = ${blank(r)}`,
            ...touchingAsk(radiusSquared),
          }),
  };
}

function tangentStep({ point, circle, tangents: { lines }, slopes }: Outside, { math }: Style): Step {
  const hasVertical = slopes.solutions.length === 1;
  const [first, last] = lines.map(({ line }) => line);
  const equations = lines.flatMap(({ line }, index) => {
    const [slope, answer] = [slopes.solutions[index], mark('along', handyLine(line))];
    if (!slope) return [math`|${handy(point.x)} - ${mark('center', handy(circle.center.x))}| = ${R}`, answer];
    return slope.equals(0) || (point.x.equals(0) && point.y.equals(0)) || isRounded(answer) || !slope.rational
      ? [answer]
      : [pointSlopeForm(point, slope), answer];
  });
  const solving = [...(hasVertical ? [] : [discriminantLine(slopes)]), ...solutionLines(slopes, 'slope')];
  return {
    name: 'tangent',
    title: { en: 'Write both tangents', zh: '写出两条切线' },
    why: hasVertical
      ? {
          en: tex`Only one $${SLOPE}$ comes out, yet there are two tangents. The other is vertical, so its slope is not defined: check its distance from the center directly.`,
          zh: tex`只解出一个 $${SLOPE}$，切线却有两条。另一条是竖直的，斜率不存在，不要漏掉：直接检验圆心到它的距离。`,
        }
      : {
          en: tex`Each solution for $${SLOPE}$ gives one line through $${point.name}$.`,
          zh: tex`$${SLOPE}$ 的每个解对应一条过 $${point.name}$ 的切线。`,
        },
    numbers: [...solving, ...equations].map((line) => math`${line}`),
    marks: lines.map(({ line }) => straightMark(line, { term: 'along' })),
    ask:
      last &&
      lineAsk(last, () => ({
        prompt: hasVertical
          ? {
              en: tex`Solving for $${SLOPE}$ finds only one of the two tangents. What is the equation of the one that it misses?`,
              zh: tex`解 $${SLOPE}$ 只能得到两条切线中的一条。漏掉的那一条的方程是什么？`,
            }
          : {
              en: 'What is the equation of the tangent with the greater slope?',
              zh: '斜率较大的那条切线的方程是什么？',
            },
        hint: hasVertical
          ? {
              en: tex`Which line through $${point.name}$ has no slope?`,
              zh: tex`过 $${point.name}$ 的哪条直线没有斜率？`,
            }
          : {
              en: tex`Solve for $${SLOPE}$, and put it back into the line through $${point.name}$.`,
              zh: tex`解出 $${SLOPE}$，再代回过 $${point.name}$ 的直线方程。`,
            },
        why: { en: 'From outside a circle there are always two tangents.', zh: '过圆外一点总有两条切线。' },
        mistakes: [
          {
            name: 'other-tangent',
            gives: first,
            says: { en: 'That is a tangent, but the other one.', zh: '这确实是切线，但题目要的是另一条。' },
          },
          ...tangentFromMistakes(circle, point, point.name),
        ],
      })),
  };
}

/** Where two tangents from outside touch. It may follow `tangentsThrough`. */
export function touchingPoints(center: RealPoint, { lines }: Tangents, { math }: Style): Step {
  const [first] = lines;
  return {
    name: 'touch',
    title: { en: 'Find where they touch', zh: '求切点' },
    why: {
      en: 'Each touches at its closest point to the center. The two are mirror images, so the tangents are equally long.',
      zh: '切点就是圆心到切线的垂足。两个切点关于圆心与已知点的连线对称，所以两条切线长相等。',
    },
    numbers: lines.map(({ touch }, index) => math`${pointLabel(nameAmong('T', index, 2), touch, 'point')}`),
    marks: lines.flatMap(({ touch }, index) => [
      pathMark([center, touch], { term: 'radius' }),
      dotMark(touch, { label: nameAmong('T', index, 2) }),
    ]),
    ask:
      first &&
      (() =>
        askFoot(center, first.line, {
          en: tex`Where does the tangent $${math`${handyLine(first.line)}`}$ touch the circle?`,
          zh: tex`切线 $${math`${handyLine(first.line)}`}$ 的切点是什么？`,
        })),
  };
}

/** The tangents through any point. Its position comes first, and unless it is inside, a step for the slope and one for the lines. */
export function tangentsThrough(
  point: Named<RealPoint>,
  circle: Named<RealCircle>,
  style: Style,
): Worked<Tangents, readonly [position: Step] | readonly [position: Step, slope: Step, tangent: Step]> {
  const result = tangentsFrom(circle, point);
  const [test] = pointPosition(point, circle, style).steps;
  const position = { ...test, conclusion: { ...test.conclusion, text: counted(point.name)[result.verdict] } };
  if (result.verdict === 'overlapping') return { result, steps: [position] };
  if (!result.outside) return { result, steps: [position, ...tangentAt(point, circle, style).steps] };
  const outside = { point, circle, tangents: result, slopes: handyQuadratic(result.outside.slopes) };
  return { result, steps: [position, slopeStep(outside, style), tangentStep(outside, style)] };
}
