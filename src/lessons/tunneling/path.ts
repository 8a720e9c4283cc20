import { isHit } from '../../geometry';
import { askBlanks, askChoice, askPoint, askToDo, type Ask } from '../../derivation/ask';
import { circleMark, pathMark, type Mark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { floatsIn } from '../../lesson/sharedAsks';
import { exact } from '../../math/fraction';
import { ORIGIN, vector } from '../../math/vector';
import { blank, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import { ballMarks } from './answerAsks';
import { centerAt } from './motion';
import { solve, type Solution, type StepName } from './solve';
import { T } from './symbols';

const askToTunnel = ({ shot }: Solution): Ask =>
  askToDo({
    prompt: {
      en: 'A game moves its ball in jumps. Drag the arrow’s tip until it jumps through the post without landing on it.',
      zh: '游戏里的球是一跳一跳地移动的。拖动箭头的尖端，让球穿过木桩，却没有一次落在木桩上。',
    },
    hint: {
      en: 'Aim at the post. Make the jump so long that no ball touches it.',
      zh: '对准木桩，把这一跳拉长，直到没有一个球碰到它。',
    },
    why: {
      en: 'The game draws one picture, or frame, for each jump. None shows a hit, so it never notices. This is called tunneling.',
      zh: '每跳一次，游戏画一帧。没有一帧碰到木桩，游戏就发现不了。这叫做穿透。',
    },
    isDone: shot.path.verdict === 'overlapping' && !isHit(shot.frames.verdict),
  });

function askMoreFrames({ scene }: Solution): Ask {
  const faster = solve({ ...scene, fps: exact(40) });
  const frames = (look: { dashed?: boolean; label?: string }): Mark[] =>
    [1, 2].map((frame) => circleMark(centerAt(faster, frame), scene.r, look));
  return askChoice({
    prompt: {
      en: tex`At $30$ frames a second, this ball jumps $8$ and the game sees the hit. Guess: does it see it at $40$ frames a second?`,
      zh: tex`每秒 $30$ 帧时，这个球每帧跳 $8$ 格，游戏能发现碰撞。猜一猜：每秒 $40$ 帧时，还能发现吗？`,
    },
    options: { yes: { en: 'Yes', zh: '能' }, no: { en: 'No', zh: '不能' } },
    answer: 'no',
    mistakes: [
      {
        name: 'more-is-safer',
        gives: 'yes',
        says: {
          en: tex`Most people say so. But now each jump is $6$. See where the red balls land.`,
          zh: tex`很多人都这样猜。可现在每帧跳 $6$ 格，看看红色的球落在哪里。`,
        },
      },
    ],
    hint: { en: 'Where do the shorter jumps land?', zh: '每一跳变短之后，落点在哪里？' },
    why: {
      en: 'One frame is too early, and the next too late. Seeing the hit was luck. We need to look between the frames.',
      zh: '前一帧太早，后一帧太晚。刚才能发现只是运气，得看看两帧之间发生了什么。',
    },
    reveals: frames({ dashed: true }),
    draw: () => frames({ label: '' }),
  });
}

const askTouch = ({ scene: { r } }: Solution): Ask =>
  askPoint({
    prompt: {
      en: 'Slow the jump down. Put the point where the ball’s center is when it first touches the post.',
      zh: '把这一跳放慢来看。球刚碰到木桩时，球心在哪里？把点放过去。',
    },
    answer: vector(3, 3),
    dragBy: 1,
    mistakes: [
      {
        name: 'ball-as-a-point',
        gives: vector(4, 3),
        says: {
          en: 'There the center touches. The ball’s rim got there sooner.',
          zh: '这时是球心碰到了木桩。球的边缘更早碰到。',
        },
      },
      {
        name: 'coming-out',
        gives: vector(9, 3),
        says: { en: 'That is the last touch, on the way out.', zh: '这是穿出去时的最后一次接触。' },
      },
    ],
    hint: { en: 'Stop one ball’s radius short of the post.', zh: '停在离木桩还差一个球半径的地方。' },
    why: {
      en: tex`The centers are $1 + 2 = 3$ apart: the two radii together.`,
      zh: tex`这时两个圆心相距 $1 + 2 = 3$，正好是两个半径之和。`,
    },
    draw: (center) => [circleMark(center, r)],
  });

const askWhen = (solution: Solution): Ask =>
  askBlanks({
    prompt: {
      en: tex`The whole jump is $10$ long, and takes $1$ frame. The ball touches after going $2$. What part of a frame is that? Call it $${T}$.`,
      zh: tex`这一跳长 $10$，用时 $1$ 帧。球走了 $2$ 就碰到木桩。这用了多少帧？把它记作 $${T}$。`,
    },
    line: math`${T} = ${blank(mark('along', 0.2))}`,
    mistakes: [
      {
        name: 'distance-for-time',
        gives: [2],
        says: {
          en: 'That is how far, not how long. In two frames it is long gone.',
          zh: '这是距离，不是时间。过了两帧，球早就飞远了。',
        },
      },
      {
        name: 'upside-down',
        gives: [5],
        says: {
          en: 'That is upside down. It takes less than one frame.',
          zh: '除反了。用的时间还不到一帧。',
        },
      },
      {
        name: 'halfway',
        gives: [0.5],
        says: {
          en: 'After half a frame, it is in the middle of the post.',
          zh: '过了半帧，球已经在木桩正中间了。',
        },
      },
    ],
    hint: { en: tex`It has gone $2$ out of $10$.`, zh: tex`$10$ 份里走了 $2$ 份。` },
    why: {
      en: 'Time need not be a whole number of frames. Next we find it for any shot.',
      zh: '时间不必是整数帧。接下来，对任何一球都求出这个时刻。',
    },
    givens: [
      pathMark([solution.scene.center, vector(3, 3)], { term: 'dx', label: 2 }),
      circleMark(vector(3, 3), solution.scene.r, { dashed: true }),
    ],
    draw: (filled) => floatsIn(filled).flatMap((t) => ballMarks(solution, t)),
  });

const HEAD_ON = { center: vector(1, 3), r: exact(1), post: vector(6, 3), r2: exact(2), fps: exact(30) };
const LANE = [ORIGIN, vector(13, 6)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'jump',
      scene: { ...HEAD_ON, velocity: vector(90, 0) },
      figure: 'frames',
      handles: ['next'],
      room: LANE,
      showMe: { velocity: vector(300, 0) },
      ask: ({ solution }) => askToTunnel(solution),
    },
    {
      name: 'stride',
      scene: { velocity: vector(270, 0) },
      thenFigure: 'frames',
      thenFields: ['fps'],
      thenMoves: true,
      room: LANE,
      tryIt: 'catch',
      ask: 'frames',
    },
    {
      name: 'more-frames',
      scene: { r: exact(0.5), post: vector(9, 3), r2: exact(1), velocity: vector(240, 0) },
      figure: 'frames',
      room: [ORIGIN, vector(14, 6)],
      ask: ({ solution }) => askMoreFrames(solution),
    },
    {
      name: 'touch',
      scene: { ...HEAD_ON, velocity: vector(300, 0) },
      figure: 'frames',
      room: LANE,
      ask: ({ solution }) => askTouch(solution),
    },
    { name: 'when', scene: {}, figure: 'frames', room: LANE, ask: ({ solution }) => askWhen(solution) },
    {
      name: 'grow',
      scene: { center: vector(1, 1), r: exact(2), post: vector(6, 4), r2: exact(3) },
      figure: 'frames',
      thenFigure: 'grow',
      labels: ['radius'],
      ask: 'grow',
    },
    {
      name: 'moving',
      scene: {},
      figure: 'grow',
      thenFigure: 'substitute',
      labels: ['center'],
      ask: 'substitute',
    },
    {
      name: 'quadratic',
      scene: {},
      figure: 'substitute',
      thenFigure: 'quadratic',
      labels: ['distance', 'along'],
      more: {
        en: tex`The curve shows the left side at each $${T}$. It is the squared distance between the centers, minus the dashed circle’s squared radius.`,
        zh: tex`曲线是方程左边随 $${T}$ 的变化。左边就是圆心距的平方减去虚线圆半径的平方。`,
      },
      ask: 'quadratic',
    },
    {
      name: 'roots',
      scene: {},
      thenFigure: 'discriminant',
      thenHandles: ['post'],
      labels: ['distance', 'along'],
      conceals: true,
      tryIt: 'graze',
      ask: 'discriminant',
      adapt: ({ scene, reach }) => ({
        givens: [circleMark(scene.post, reach, { term: 'radius', dashed: true })],
      }),
    },
    {
      name: 'impact',
      scene: {},
      figure: 'substitute',
      thenFigure: 'impact',
      thenHandles: ['next'],
      thenFields: ['fps'],
      thenMoves: true,
      tryIt: 'still-tunnels',
      more: {
        en: tex`Any $a${T}^2 + b${T} + c = 0$ is solved by $${T} = \frac{-b \pm \sqrt{\Delta}}{2a}$.`,
        zh: tex`方程 $a${T}^2 + b${T} + c = 0$ 的求根公式是 $${T} = \frac{-b \pm \sqrt{\Delta}}{2a}$。`,
      },
      ask: 'impact',
    },
  ],
  questions: [
    ['is-it-noticed', 1],
    ['place-stop', 1],
    ['time-of-impact', 1],
  ],
});
