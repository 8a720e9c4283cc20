import { sentences } from '../../i18n/language';
import { Surd } from '../../math/surd';
import { vector } from '../../math/vector';
import { POSITIONS } from '../../methods/circlesPosition';
import { coordinates } from '../../notation/arithmetic';
import { D, REACH, SLACK } from '../../notation/symbols';
import { mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import { defineLesson, stopBefore, type Outcome } from '../../lesson/lesson';
import { COMPARED, SHAPE_VERDICTS } from '../../lesson/verdictText';
import { ballSteps, reachComparison, squaresOf } from './ballSteps';
import { curveSteps } from './curveSteps';
import { circleRow, pointRow } from '../../scene/solveLink';
import { Figure } from './Figure';
import { fields, solve, type Solution, type StepName } from './solve';

/** The steps about curves answer in the textbook's words, and the others in the game's. */
function outcome(solution: Solution, step: StepName): Outcome {
  const { verdict, position } = solution.collision;
  const [distance, reach] = squaresOf(solution);
  const { name, finding } = POSITIONS[position];
  if (step === 'positions' || step === 'crossings')
    return {
      verdict,
      label: name,
      comparison: math`${D}^2 = ${mark('distance', distance)}`,
      reason: finding,
    };
  const compared = {
    en: tex`The squared distance, ${distance.isRounded ? 'about ' : ''}$${distance}$, ${COMPARED[verdict].en} the squared sum of the radii, ${reach.isRounded ? 'about ' : ''}$${reach}$.`,
    zh: tex`圆心距的平方${distance.isRounded ? '约' : ''} $${distance}$ ${COMPARED[verdict].zh}半径之和的平方${reach.isRounded ? '约' : ''} $${reach}$。`,
  };
  return {
    verdict,
    label: SHAPE_VERDICTS[verdict],
    comparison: reachComparison(solution),
    reason: sentences(compared, finding),
  };
}

export default defineLesson({
  question: { en: 'Do the balls collide?', zh: '两个球撞上了吗？' },
  story: {
    en: 'A basketball rolls toward a beach ball. Shrink one of them to a point, and this becomes a test you already know.',
    zh: '篮球滚向沙滩球。只要把其中一个缩成一个点，问题就变成了已经学过的判断。',
  },
  takeaway: {
    en: tex`Two balls collide when $${D}^2 \le (${REACH})^2$.`,
    zh: tex`当 $${D}^2 \le (${REACH})^2$ 时，两个球发生碰撞。`,
  },
  fields,
  typedCircles: [
    { label: { en: 'Circle 1', zh: '圆 1' }, center: 'center', radius: 'r' },
    { label: { en: 'Circle 2', zh: '圆 2' }, center: 'other', radius: 'r2' },
  ],
  solve,
  asProblem: ({ scene: { center, r, other, r2 } }) => [
    pointRow('A', center),
    circleRow('c', 'A', r),
    pointRow('B', other),
    circleRow('d', 'B', r2),
    'find Position(c, d)',
  ],
  Figure,
  steps: (solution) => [...ballSteps(solution), ...curveSteps(solution)] as const,
  beforeReveal: stopBefore('crossings'),
  outcome,
  describe: ({ scene: { center, r, other, r2 } }) => ({
    en: tex`The first circle has center $${coordinates(center)}$ and radius $${r}$. The second has center $${coordinates(other)}$ and radius $${r2}$.`,
    zh: tex`第一个圆的圆心是 $${coordinates(center)}$，半径是 $${r}$。第二个圆的圆心是 $${coordinates(other)}$，半径是 $${r2}$。`,
  }),
  presets: [
    {
      name: 'separate',
      label: { en: 'A near miss', zh: '外离：差一点碰到' },
      scene: { other: vector(13, 10) },
    },
    {
      name: 'external',
      label: { en: 'Touching from outside', zh: '外切' },
      scene: { other: vector(12, 10.5), r2: Surd.of(2.5) },
    },
    {
      name: 'crossing',
      label: { en: 'Crossing twice', zh: '相交' },
      scene: { center: vector(4, 4), r: Surd.of(6.5), other: vector(12, 10), r2: Surd.of(5.5) },
    },
    {
      name: 'internal',
      label: { en: 'Touching from inside', zh: '内切' },
      scene: { other: vector(7.5, 8), r2: Surd.of(2.5) },
    },
    {
      name: 'contained',
      label: { en: 'One inside the other', zh: '内含' },
      scene: { other: vector(8, 7.5), r2: Surd.of(2) },
    },
    { name: 'concentric', label: { en: 'Concentric', zh: '同心圆' }, scene: { other: vector(6, 6) } },
    {
      name: 'identical',
      label: { en: 'Identical', zh: '重合' },
      scene: { other: vector(6, 6), r2: Surd.of(5) },
    },
    {
      name: 'roots',
      label: { en: 'Radii with roots', zh: '半径带根号' },
      scene: { center: vector(-5, -2), r: Surd.sqrt(70), other: vector(10, 3), r2: Surd.sqrt(52) },
    },
    {
      name: 'roots-touch',
      label: { en: 'Roots that just touch', zh: '带根号的外切' },
      scene: { r: Surd.sqrt(18), other: vector(11, 11), r2: Surd.sqrt(8) },
    },
  ],
  goals: [
    {
      name: 'slanted-touch',
      by: ['center', 'r', 'other', 'r2'],
      prompt: {
        en: 'Make the balls just touch, with their centers on a slant. You may resize them.',
        zh: '让两个球刚好接触，并且连心线是斜的。可以改变半径。',
      },
      lesson: {
        en: tex`The two gaps and $${REACH}$ now form a right triangle.`,
        zh: tex`这时两段间距和 $${REACH}$ 正好组成一个直角三角形。`,
      },
      isMet: ({ collision, offset }) =>
        collision.verdict === 'touching' && !offset.x.equals(0) && !offset.y.equals(0),
    },
    {
      name: 'inside-touch',
      by: ['center', 'r', 'other', 'r2'],
      needs: 'positions',
      prompt: {
        en: 'Make the balls overlap while their curves share just one point.',
        zh: '让两个球重叠，而两条圆周只有一个公共点。',
      },
      lesson: {
        en: tex`They touch from inside: $${D} = ${SLACK}$.`,
        zh: tex`这就是内切：$${D} = ${SLACK}$。`,
      },
      isMet: ({ collision }) => collision.position === 'internallyTangent',
    },
    {
      name: 'hit-without-crossing',
      by: ['center', 'r', 'other', 'r2'],
      needs: 'discs',
      prompt: {
        en: 'Get a hit in which the curves share no point.',
        zh: '让两个球碰撞，而两条圆周没有公共点。',
      },
      lesson: {
        en: 'A game that only looked for crossing points would miss this hit.',
        zh: '如果游戏只检查有没有交点，就会漏掉这次碰撞。',
      },
      isMet: ({ collision }) => collision.position === 'contained',
    },
  ],
});
