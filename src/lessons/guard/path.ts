import { askChoice, askPoint, askToDo, type Ask } from '../../derivation/ask';
import { circleMark, dotMark, pathMark, type Mark } from '../../derivation/marks';
import { isHit } from '../../geometry';
import { definePath } from '../../lesson/path';
import { legMarks } from '../../lesson/sharedAsks';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { ORIGIN, vector } from '../../math/vector';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { DOOR } from './game';
import type { Scene, Solution, StepName } from './solve';

/** The ends of the patrol. */
const endMarks = ({ from, to }: Scene): Mark[] => [
  dotMark(from, { term: 'shape', label: 'A', awayFrom: to }),
  dotMark(to, { term: 'shape', label: 'B', awayFrom: from }),
];

const askToFreeze = ({ range }: Solution): Ask =>
  askToDo({
    prompt: {
      en: 'The guard senses anyone in his circle. Press Play. Pause when he senses the hero.',
      zh: '进入圆内的人都会被守卫发现。点“播放”，在他发现勇者时暂停。',
    },
    hint: { en: 'Wait until the circle covers the hero.', zh: '等圆盖住勇者时再暂停。' },
    why: {
      en: 'A game is a run of still pictures, called frames. This is one of them.',
      zh: '游戏由一幅幅静止的画面组成，每一幅叫做一帧。现在定格的就是其中一帧。',
    },
    isDone: isHit(range.verdict),
  });

const askLater = ({ scene }: Solution): Ask =>
  askPoint({
    prompt: {
      en: tex`He walks $2$ boxes a second from $A$. At $B$ he turns back. Put the point where he is after $7$ seconds.`,
      zh: tex`他从 $A$ 出发，每秒走 $2$ 格，到 $B$ 就掉头。$7$ 秒后他在哪里？把点放过去。`,
    },
    answer: vector(8, 4),
    dragBy: 1,
    mistakes: [
      {
        name: 'never-turns',
        gives: vector(16, 4),
        says: {
          en: tex`He does not walk on past $B$. He turns around there.`,
          zh: tex`他不会越过 $B$，走到那里就掉头了。`,
        },
      },
      {
        name: 'starts-again',
        gives: vector(6, 4),
        says: {
          en: tex`He does not jump back to $A$. He walks back from $B$.`,
          zh: tex`他不会跳回 $A$，而是从 $B$ 往回走。`,
        },
      },
      {
        name: 'one-box-a-second',
        gives: vector(9, 4),
        says: {
          en: tex`That is $7$ boxes. He goes $2$ each second.`,
          zh: tex`这是走了 $7$ 格。他每秒走 $2$ 格。`,
        },
      },
    ],
    hint: {
      en: tex`He gets to $B$ after $5$ seconds. How many are left?`,
      zh: tex`他 $5$ 秒走到 $B$，还剩几秒？`,
    },
    why: {
      en: 'The time alone says where his circle is. So you can plan a way past it.',
      zh: '知道时间，就知道圆在哪里。所以你可以算好时机溜过去。',
    },
    givens: endMarks(scene),
    draw: (center) => [circleMark(center, scene.r, { dashed: true })],
  });

const askToWait = ({ scene: { hero, r }, lap }: Solution): Ask =>
  askChoice({
    prompt: {
      en: tex`The guard senses as far as $3$. His path is $4$ above the hero, and $4$ to the left. Is it safe to wait here?`,
      zh: tex`守卫的警戒半径是 $3$。从勇者往上 $4$ 格、往左 $4$ 格，才到巡逻路线。一直等在这里安全吗？`,
    },
    options: { safe: { en: 'Safe', zh: '安全' }, caught: { en: 'Not safe', zh: '不安全' } },
    answer: 'caught',
    mistakes: [
      {
        name: 'measured-along-the-grid',
        gives: 'safe',
        says: {
          en: 'Safe at those two places. But the red circle is his range on the way between them.',
          zh: '守卫在那两处时是安全的。可是他还要从中间走过，看看红色的圆。',
        },
      },
    ],
    hint: { en: 'Does he come closer between those two places?', zh: '在那两处之间，他会不会离得更近？' },
    why: {
      en: 'The path comes closer on a slant. One frame in range is enough.',
      zh: '斜着量，路线离得更近。只要有一帧进了圆，就会被发现。',
    },
    givens: [
      pathMark([hero, { x: hero.x, y: hero.y.add(4) }], { term: 'dy', label: 4 }),
      pathMark([hero, { x: hero.x.sub(4), y: hero.y }], { term: 'dx', label: 4 }),
    ],
    reveals: [circleMark(lap.closest, r, { dashed: true })],
    draw: () => [circleMark(lap.closest, r, { label: '' }), dotMark(lap.closest)],
  });

const withEnds = ({ scene }: Solution): Pick<Ask, 'givens'> => ({ givens: endMarks(scene) });

const LEVEL = { from: vector(2, 4), to: vector(12, 4) };

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'freeze',
      scene: { ...LEVEL, r: Surd.of(3), hero: vector(7, 2), t: exact(0) },
      moves: true,
      showMe: { t: exact(2) },
      ask: ({ solution }) => askToFreeze(solution),
    },
    { name: 'pace', scene: {}, thenMoves: true, ask: 'patrol', adapt: withEnds },
    {
      name: 'later',
      scene: { hero: DOOR },
      room: [ORIGIN],
      thenHandles: ['hero'],
      thenMoves: true,
      tryIt: 'treasure',
      ask: ({ solution }) => askLater(solution),
    },
    {
      name: 'one-frame',
      scene: { hero: vector(7, 2), t: exact(1) },
      thenFigure: 'frame',
      thenHandles: ['hero'],
      labels: ['dx', 'dy', 'distance'],
      ask: 'frame',
      adapt: ({ guard, scene }) => ({ givens: legMarks(guard, scene.hero) }),
    },
    {
      name: 'every-frame',
      scene: {},
      thenFigure: 'plot',
      thenHandles: ['hero', 'time'],
      thenMoves: true,
      labels: ['distance', 'radius'],
      tryIt: 'graze',
      ask: 'plot',
      adapt: () => ({
        why: {
          en: tex`The curve is $${D}^2$ as time goes by. Where it dips to the $${R}^2$ line, he senses the hero.`,
          zh: tex`曲线是 $${D}^2$ 随时间的变化。它降到 $${R}^2$ 这条线时，勇者就被发现。`,
        },
      }),
    },
    {
      name: 'wait',
      scene: { from: vector(3, 2), to: vector(8, 7), hero: vector(8, 3), t: exact(0) },
      thenMoves: true,
      ask: ({ solution }) => askToWait(solution),
    },
    {
      name: 'closest',
      scene: { from: vector(4, 1), to: vector(12, 5), hero: vector(6, 7) },
      thenFigure: 'lap',
      thenHandles: ['hero'],
      room: [ORIGIN],
      ask: 'lap',
      adapt: withEnds,
    },
    {
      name: 'ahead',
      scene: { from: vector(5, 1), to: vector(9, 4), hero: vector(4, 6), r: Surd.of(6) },
      thenFigure: 'ahead',
      thenHandles: ['hero'],
      ask: 'ahead',
    },
    {
      name: 'cone',
      scene: { hero: vector(7, 5), cone: '45' },
      figure: 'ahead',
      thenFigure: 'cone',
      thenHandles: ['hero'],
      conceals: true,
      tryIt: 'blind-spot',
      ask: 'cone',
    },
  ],
  questions: [
    ['place-guard', 2],
    ['one-frame', 1],
    ['least-range', 1],
  ],
});
