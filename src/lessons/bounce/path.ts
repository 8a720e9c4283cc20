import { askChoice, askToDo, type Ask } from '../../derivation/ask';
import { arrowMark, circleMark, pathMark, type Mark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { legMarks } from '../../lesson/sharedAsks';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { along } from '../../math/surdPoint';
import { subtract, toFloats, vector, type PointLike } from '../../math/vector';
import { about } from '../../notation/rounding';
import { standingAlone } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import type { Solution, StepName } from './solve';

const askToFree = ({ contact }: Solution): Ask =>
  askToDo({
    prompt: {
      en: 'The ball has sunk into the crate. Drag it out, until it only just touches.',
      zh: '球陷进木箱里了。把它拖出来，让它刚好贴着木箱。',
    },
    hint: { en: 'Leave no overlap, and no gap.', zh: '既不能重叠，也不能留缝。' },
    why: {
      en: 'Now its center is one radius from the crate. A game does this after every hit.',
      zh: '现在圆心离木箱正好一个半径。每次碰撞之后，游戏都要这样做。',
    },
    isDone: contact.collision.verdict === 'touching',
  });

function askWayOut({ scene: { center, r }, contact: { surface, pushed, depth } }: Solution): Ask {
  const [corner, gap] = [toFloats(surface), toFloats(subtract(center, surface))];
  const clearance = (other: number): number => Math.sqrt(Number(r) ** 2 - other ** 2);
  const ends = {
    up: { x: Number(center.x), y: corner.y + clearance(gap.x) },
    left: { x: corner.x - clearance(gap.y), y: Number(center.y) },
  };
  const move = (to: PointLike, length: number): Mark[] => [
    arrowMark(center, to, { term: 'radius', label: standingAlone(about(length, 1)) }),
    circleMark(to, r, { dashed: true }),
  ];
  return askChoice({
    prompt: {
      en: 'Now the ball has hit a corner. Which way frees it with the shortest move?',
      zh: '这次球撞在角上。往哪个方向推，移动的距离最短？',
    },
    options: {
      up: { en: 'Straight up', zh: '向正上方' },
      left: { en: 'Straight left', zh: '向正左方' },
      slant: { en: 'On a slant', zh: '斜着推' },
    },
    answer: 'slant',
    mistakes: (['up', 'left'] as const).map((way) => ({
      name: `straight-${way}`,
      gives: way,
      says: {
        en: 'That frees it, but part of the move only slides past the corner.',
        zh: '这样也能推出来，但有一部分移动只是从角的旁边滑过。',
      },
    })),
    hint: {
      en: 'Which way does the center get away from the corner fastest?',
      zh: '朝哪个方向走，圆心离开这个角最快？',
    },
    why: {
      en: tex`Straight away from the closest point takes only $${depth}$. Any other way is longer.`,
      zh: tex`背对最近点直着推，只要移动 $${depth}$。别的方向都更远。`,
    },
    reveals: [
      pathMark([surface, center], { term: 'distance', dashed: true }),
      ...move(pushed, Number(depth)),
    ],
    draw(way) {
      const to = way === 'up' ? ends.up : ends.left;
      return move(to, Math.hypot(to.x - Number(center.x), to.y - Number(center.y)));
    },
  });
}

function askWithoutTurning({ scene: { center, velocity }, contact: { pushed }, rebound }: Solution): Ask {
  return askChoice({
    prompt: {
      en: 'The arrow is the velocity: one second’s move. Say we push the ball out on every frame, and change nothing else. What does it do?',
      zh: '箭头是速度，也就是一秒的位移。如果每一帧都把球推出来，别的什么都不改，球会怎样？',
    },
    options: {
      bounces: { en: 'It bounces', zh: '弹起来' },
      stops: { en: 'It stops', zh: '停下来' },
      slides: { en: 'It slides', zh: '贴着滑走' },
    },
    answer: 'slides',
    mistakes: [
      {
        name: 'bounces',
        gives: 'bounces',
        says: {
          en: 'Nothing has turned the arrow. It still points down, so the ball sinks in again.',
          zh: '箭头并没有变，仍然朝下，所以球又会陷进去。',
        },
      },
      {
        name: 'stops',
        gives: 'stops',
        says: {
          en: 'The push goes only up. Nothing undoes the move to the right.',
          zh: '推的方向只是向上，向右的移动并没有被抵消。',
        },
      },
    ],
    hint: {
      en: 'Each frame it goes right and down. Then the push undoes the down.',
      zh: '每一帧它向右下方移动，然后向下的那一部分被推了回来。',
    },
    why: {
      en: 'Pushing out mends only the place. To bounce, the velocity must turn too.',
      zh: '推出来只改了位置。要弹起来，还得改变速度。',
    },
    draw: (option) => [
      option === 'stops'
        ? arrowMark(center, along(center, rebound.slide), { label: '' })
        : arrowMark(pushed, along(pushed, velocity), { label: '' }),
    ],
  });
}

const ON_TOP = { corner: vector(1, 0), size: vector(9, 3) };
const AT_CORNER = { corner: vector(5, -1), size: vector(6, 4) };
const ROOM_TO_PUSH = [vector(-3.5, -1), vector(11, 12.5)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'free',
      scene: { ...ON_TOP, center: vector(5, 4), r: Surd.of(3), velocity: vector(3, -2) },
      handles: ['center'],
      showMe: { center: vector(5, 6) },
      ask: ({ solution }) => askToFree(solution),
    },
    {
      name: 'depth',
      scene: {},
      figure: 'contact',
      thenFigure: 'depth',
      thenHandles: ['center'],
      labels: ['distance', 'radius'],
      room: [vector(12, -2)],
      tryIt: 'inside',
      ask: 'depth',
    },
    {
      name: 'corner',
      scene: { ...AT_CORNER, center: vector(3.5, 5), r: Surd.of(5) },
      room: ROOM_TO_PUSH,
      ask: ({ solution }) => askWayOut(solution),
    },
    {
      name: 'normal',
      scene: { r: Surd.of(3) },
      thenFigure: 'normal',
      labels: ['normal'],
      ask: 'normal',
      adapt: ({ scene, contact }) => ({ givens: legMarks(contact.surface, scene.center) }),
    },
    {
      name: 'push',
      scene: { r: Surd.of(5) },
      figure: 'normal',
      thenHandles: ['center'],
      labels: ['normal'],
      room: ROOM_TO_PUSH,
      ask: 'push',
    },
    {
      name: 'only-push',
      scene: { ...ON_TOP, center: vector(4, 4.5), r: Surd.of(2) },
      thenFigure: 'push',
      thenMoves: true,
      labels: ['along'],
      ask: ({ solution }) => askWithoutTurning(solution),
    },
    {
      name: 'mirror',
      scene: { center: vector(4, 5) },
      thenFigure: 'reflect',
      thenHandles: ['velocity'],
      thenMoves: true,
      conceals: true,
      labels: ['along'],
      tryIt: 'head-on',
      ask: 'reflect',
    },
    {
      name: 'off-a-corner',
      scene: { ...AT_CORNER, center: vector(4, 4), r: Surd.of(1.5), velocity: vector(4, 0) },
      room: [vector(0, 9)],
      thenFigure: 'reflect',
      thenMoves: true,
      conceals: true,
      labels: ['along'],
      ask: 'reflect',
      adapt: () => ({
        why: {
          en: 'It flew in level, and it leaves straight up. The rule is the same at a corner.',
          zh: '球水平飞来，却竖直向上弹走。撞在角上，规则也一样。',
        },
      }),
    },
    {
      name: 'how-much',
      scene: { center: vector(3.5, 5), r: Surd.of(3), velocity: vector(5, 0) },
      figure: 'normal',
      thenFigure: 'split',
      thenHandles: ['velocity'],
      labels: ['along', 'normal'],
      tryIt: 'leaving',
      ask: 'split',
    },
    {
      name: 'bounciness',
      scene: { ...ON_TOP, center: vector(4, 5), r: Surd.of(2), velocity: vector(4, -4), e: exact(0.5) },
      thenFigure: 'bounciness',
      thenFields: ['e'],
      thenMoves: true,
      conceals: true,
      labels: ['along'],
      ask: 'bounciness',
    },
  ],
  questions: [
    ['depth', 1],
    ['push-out', 1],
    ['new-velocity', 1],
  ],
});
