import type { Expression } from '../../algebra/expression';
import { sentences } from '../../i18n/language';
import type { RealPoint } from '../../math/surdPoint';
import { vector } from '../../math/vector';
import { readableCoordinates, standingAlone } from '../../notation/arithmetic';
import { comparedNumbers, comparison } from '../../notation/comparison';
import { handy } from '../../notation/rounding';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson, stopBefore, type Narrative, type Outcome } from '../../lesson/lesson';
import { COMPARED, type VerdictWords } from '../../lesson/verdictText';
import { equationIn, pointRow } from '../../scene/solveLink';
import { Figure } from './Figure';
import { meetSteps } from './meetSteps';
import { fields, solve, type Solution } from './solve';
import { tangentSteps } from './tangentSteps';

const POSITIONS: VerdictWords = {
  apart: { en: 'Misses', zh: '相离' },
  touching: { en: 'Tangent', zh: '相切' },
  overlapping: { en: 'Secant', zh: '相交' },
};

const COUNTS: VerdictWords = {
  apart: { en: 'Two tangents', zh: '两条切线' },
  touching: { en: 'One tangent', zh: '一条切线' },
  overlapping: { en: 'No tangent', zh: '没有切线' },
};

const GRAZING: Narrative = {
  question: { en: 'Which courses just graze the light?', zh: '哪条航线刚好擦过灯光？' },
  story: {
    en: tex`A boat at $P$ wants to sail straight past the very edge of the lit circle. Its course is a tangent.`,
    zh: tex`小船在点 $P$，想沿直线刚好擦过灯塔照亮的范围。这条航线就是圆的切线。`,
  },
  invitation: undefined,
  takeaway: {
    en: tex`A tangent is a line at distance $${R}$ from the center. There is one through a point on the circle, and two from outside.`,
    zh: tex`切线就是到圆心的距离等于 $${R}$ 的直线。过圆上一点有一条，过圆外一点有两条。`,
  },
};

function outcome(solution: Solution): Outcome {
  const { verdict, distanceSquared } = solution.ask === 'meet' ? solution.meeting : solution.tangents;
  const { style, circle } = solution;
  const compared = { verdict, distanceSquared, radiusSquared: circle.radiusSquared };
  const [d, r] = comparedNumbers(compared).map((value) => style.tex`$${standingAlone(value)}$`);
  return {
    verdict,
    label: (solution.ask === 'meet' ? POSITIONS : COUNTS)[verdict],
    comparison: style.math`${comparison(compared)}`,
    reason: {
      en: `Its squared distance from the center, ${d}, ${COMPARED[verdict].en} the squared radius, ${r}.`,
      zh: `它到圆心的距离的平方 ${d} ${COMPARED[verdict].zh}半径的平方 ${r}。`,
    },
  };
}

export default defineLesson({
  question: { en: 'Does the boat cross the light?', zh: '小船会驶进灯光里吗？' },
  story: {
    en: 'A lighthouse lights a circle of sea, and a boat holds a straight course.',
    zh: '灯塔照亮一片圆形的海面，小船沿直线航行。',
  },
  invitation: { en: 'Drag them, or type both equations.', zh: '拖动它们，或者输入两个方程。' },
  takeaway: {
    en: tex`Compare $${D}$ with $${R}$, or $\Delta$ with $0$: it is one test. The chord is $2\sqrt{${R}^2 - ${D}^2}$.`,
    zh: tex`比较 $${D}$ 与 $${R}$，或比较 $\Delta$ 与 $0$，其实是同一个判断。弦长是 $2\sqrt{${R}^2 - ${D}^2}$。`,
  },
  retell: ({ ask }) => (ask === 'tangent' ? GRAZING : undefined),
  fields,
  solve,
  steps: (solution) => (solution.ask === 'meet' ? meetSteps(solution) : tangentSteps(solution)),
  beforeReveal: stopBefore('points', 'right-angle'),
  asProblem: ({ scene: { ask, circle, line, p } }) => [
    `c: ${equationIn(circle)}`,
    ...(ask === 'meet'
      ? [`l: ${equationIn(line)}`, 'find Intersect(l, c)']
      : [pointRow('P', p), 'find Tangent(P, c)']),
  ],
  Figure,
  outcome,
  describe(solution) {
    const { circle, radius, style, scene } = solution;
    const placed = (point: RealPoint): Expression => style.math`${standingAlone(readableCoordinates(point))}`;
    const [center, size] = [placed(circle.center), style.math`r = ${handy(radius)}`];
    return sentences(
      {
        en: tex`The circle has center $${center}$, and $${size}$.`,
        zh: tex`圆心是 $${center}$，$${size}$。`,
      },
      solution.ask === 'meet'
        ? { en: tex`The line is $${solution.line.name}$.`, zh: tex`直线是 $${solution.line.name}$。` }
        : { en: tex`The point is $${placed(scene.p)}$.`, zh: tex`已知点是 $${placed(scene.p)}$。` },
    );
  },
  presets: [
    {
      name: 'roots',
      label: { en: 'Points with roots', zh: '交点带根号' },
      scene: { circle: 'x² + y² − 2x − 8 = 0', line: 'y = x + 1' },
    },
    { name: 'touch', label: { en: 'Just touching', zh: '相切' }, scene: { line: 'x + 3y = 15' } },
    { name: 'miss', label: { en: 'Does it touch?', zh: '相切吗？' }, scene: { line: '3x + 4y = 26' } },
    {
      name: 'vertical',
      label: { en: 'A vertical line', zh: '竖直的直线' },
      scene: { circle: 'x² + y² = 169', line: 'x = 12' },
    },
    {
      name: 'root-slope',
      label: { en: 'A slope of √3', zh: '斜率是 √3' },
      scene: { circle: 'x² + y² − 4y = 0', line: 'y = √3x' },
    },
    {
      name: 'tangent-at',
      label: { en: 'The tangent at a point', zh: '过圆上一点的切线' },
      scene: { ask: 'tangent', circle: '(x − 1)² + (y − 3)² = 20', p: vector(3, 7) },
    },
    {
      name: 'two-tangents',
      label: { en: 'Tangents from outside', zh: '过圆外一点的切线' },
      scene: { ask: 'tangent' },
    },
    {
      name: 'vertical-tangent',
      label: { en: 'A vertical tangent', zh: '切线的斜率不存在' },
      scene: { ask: 'tangent', circle: 'x² + y² = 4', p: vector(2, 4) },
    },
  ],
  goals: [
    {
      name: 'slanted-tangent',
      by: ['circle', 'line'],
      onlyFor: ['ask', 'meet'],
      prompt: { en: 'Make a slanted line just touch the circle.', zh: '让一条倾斜的直线与圆刚好相切。' },
      lesson: {
        en: tex`Now $${D} = ${R}$, and the two crossing points have become one.`,
        zh: tex`这时 $${D} = ${R}$，两个交点合成了一个。`,
      },
      isMet: (solution) =>
        solution.ask === 'meet' &&
        solution.meeting.verdict === 'touching' &&
        !solution.meeting.solved.slope.equals(0),
    },
    {
      name: 'longest-chord',
      by: ['circle', 'line'],
      onlyFor: ['ask', 'meet'],
      needs: 'chord',
      prompt: {
        en: 'Keep the boat in the light for as long as you can.',
        zh: '让小船在灯光里走过的路程最长。',
      },
      lesson: {
        en: tex`With $${D} = 0$ the chord is a diameter, $2${R}$.`,
        zh: tex`$${D} = 0$ 时弦就是直径，长 $2${R}$。`,
      },
      isMet: (solution) => solution.ask === 'meet' && solution.meeting.distanceSquared.equals(0),
    },
    {
      name: 'square-tangents',
      by: ['circle', 'p'],
      onlyFor: ['ask', 'tangent'],
      prompt: {
        en: tex`Move $P$ until its two tangents meet at a right angle.`,
        zh: tex`拖动 $P$，让两条切线互相垂直。`,
      },
      lesson: {
        en: tex`With the two radii they form a square, so $${D}^2 = 2${R}^2$.`,
        zh: tex`它们和两条半径围成正方形，所以 $${D}^2 = 2${R}^2$。`,
      },
      isMet: (solution) =>
        solution.ask === 'tangent' &&
        solution.tangents.distanceSquared.equals(solution.circle.radiusSquared.mul(2)),
    },
  ],
});
