import { askChoice, askToDo, type Ask } from '../../derivation/ask';
import { cornersOf, dotMark, outlineMark, pathMark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { vector } from '../../math/vector';
import { tex } from '../../notation/tex';
import { OX, OY, THETA, U, V } from './names';
import { testCrate, type Solution, type StepName } from './solve';

/** The upright box is rounded to thousandths, so its corner can miss the crate's by a hair. */
const HAIR_SQUARED = 1e-4;

function askWhereClampsLand({ scene, upright }: Solution): Ask {
  const landing = upright.closest;
  const marks = [
    outlineMark(cornersOf(upright.min, upright.max), { dashed: true, label: '' }),
    pathMark([scene.center, landing], { term: 'distance' }),
    dotMark(landing),
  ];
  return askChoice({
    prompt: {
      en: tex`Try the rug’s trick: clamp the ball’s $x$ and $y$ to the crate. Where does that point land?`,
      zh: tex`试试对付地毯的办法：把圆心的 $x$、$y$ 分别夹到木箱的范围内。得到的点落在哪里？`,
    },
    options: {
      crate: { en: 'On the crate', zh: '木箱上' },
      floor: { en: 'On the bare floor', zh: '空地上' },
    },
    answer: testCrate({ ...scene, center: landing }).distanceSquared.lt(HAIR_SQUARED) ? 'crate' : 'floor',
    mistakes: [
      {
        name: 'upright-box',
        gives: 'crate',
        says: {
          en: 'Look at the red dot. Clamping knows only how far left, right, up and down the crate goes.',
          zh: '看看红点。夹取只知道木箱最左、最右、最高、最低到哪里。',
        },
      },
    ],
    hint: { en: 'Picture an upright box around the crate.', zh: '想象木箱外面套着一个正放的框。' },
    why: {
      en: 'It finds the upright box around the crate, and that box has empty corners. We need a new idea.',
      zh: '夹取找到的是木箱外面那个正放的框，而框的四角是空的。得换个办法。',
    },
    reveals: marks,
    draw: () => marks,
  });
}

/** The learner's point starts at the origin. */
const YARD = [vector(-2, -1), vector(9, 9)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'tilt',
      scene: {
        center: vector(6, 7),
        r: Surd.of(2),
        middle: vector(4, 3),
        size: vector(6, 2),
        angle: exact(0),
      },
      handles: ['angle'],
      room: YARD,
      showMe: { angle: exact(45) },
      ask: ({ solution }) =>
        askToDo({
          prompt: {
            en: 'Drag the knob to tilt the crate until it hits the ball.',
            zh: '拖动手柄转动木箱，让它碰到球。',
          },
          hint: { en: 'Swing the end of the crate up, toward the ball.', zh: '把木箱的一头朝着球抬起来。' },
          why: {
            en: 'Neither one moved from its place, yet now they hit. The tilt matters.',
            zh: '它们都没挪地方，却碰上了。可见转角不能不管。',
          },
          isDone: solution.crate.verdict !== 'apart',
        }),
    },
    {
      name: 'upright-box',
      scene: { center: vector(0, 8), angle: exact(45) },
      thenHandles: ['center'],
      room: YARD,
      ask: ({ solution }) => askWhereClampsLand(solution),
      tryIt: 'fool-the-box',
    },
    {
      name: 'own-axes',
      scene: { center: vector(3, 7), angle: exact(30) },
      thenHandles: ['angle'],
      thenFigure: 'own-axes',
      ask: 'own-axes',
    },
    {
      name: 'move',
      scene: {},
      thenHandles: ['center'],
      labels: ['shape', 'center'],
      room: YARD,
      ask: 'move',
    },
    {
      name: 'turn',
      scene: {},
      thenHandles: ['angle'],
      thenFigure: 'turn',
      labels: ['angle'],
      ask: 'turn',
      tryIt: 'turn-to-hit',
    },
    {
      name: 'quarter-turn',
      scene: { center: vector(0, 8), angle: exact(90) },
      thenHandles: ['center', 'angle'],
      thenFigure: 'turn',
      ask: 'turn',
      tryIt: 'on-the-axis',
      more: {
        en: tex`At any angle, a game works it out as $${U} = ${OX} \cos ${THETA} + ${OY} \sin ${THETA}$ and $${V} = ${OY} \cos ${THETA} - ${OX} \sin ${THETA}$.`,
        zh: tex`对任意转角，游戏都这样算：$${U} = ${OX} \cos ${THETA} + ${OY} \sin ${THETA}$，$${V} = ${OY} \cos ${THETA} - ${OX} \sin ${THETA}$。`,
      },
    },
    {
      name: 'clamp',
      scene: {},
      thenHandles: ['center', 'local-center'],
      figure: 'own-axes',
      thenFigure: 'clamp',
      labels: ['point'],
      ask: 'clamp',
    },
    {
      name: 'distance',
      scene: {},
      thenHandles: ['center', 'local-center'],
      figure: 'clamp',
      thenFigure: 'distance',
      labels: ['point', 'distance'],
      ask: 'distance',
    },
    {
      name: 'compare',
      scene: { center: vector(0, 10), r: Surd.of(5) },
      thenHandles: ['center', 'local-center'],
      figure: 'distance',
      labels: ['distance'],
      conceals: true,
      hidesCircle: true,
      ask: 'compare',
    },
    {
      name: 'turn-back',
      scene: { center: vector(8, 1), r: Surd.of(3) },
      labels: ['shape'],
      room: YARD,
      conceals: true,
      hidesCircle: true,
      ask: 'turn-back',
      adapt: () => ({ kind: 'place', dragBy: 1 }),
    },
  ],
  questions: [
    ['into-its-frame', 1],
    ['place-closest', 1],
    ['verdict', 1],
  ],
});
