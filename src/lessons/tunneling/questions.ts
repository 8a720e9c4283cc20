import { impact, isHit, wholeOffsets, type Impact } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact, ONE, square, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { along, type SurdPoint } from '../../math/surdPoint';
import { add, dot, scale, subtract, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import { leadingTo } from '../../methods/mistakes/circleMistakes';
import { askChoice, askNumber, askPoint, type Mistake } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { circleMark, discMarks, dotMark, lineMark, type Mark } from '../../derivation/marks';
import { gridSymmetry, isHandy, someOf, tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

const FPS = exact(30);

interface Throw {
  readonly scene: Omit<Scene, 't'>;
  readonly stride: Vector;
  readonly shot: Impact;
  readonly setting: Text;
  readonly givens: readonly Mark[];
}

const shotAt = (start: Vector, stride: Vector, post: Vector, reach: Fraction): Impact =>
  impact(start, stride, { center: post, radiusSquared: square(reach) });

function throwOf(center: Vector, stride: Vector, post: Vector, reach: number): Throw {
  const r2 = exact(reach - 1);
  const [start, place, move] = [
    coordinates(center, 'center'),
    coordinates(post, 'shape'),
    coordinates(stride, 'along'),
  ];
  return {
    scene: { center, r: ONE, post, r2, velocity: scale(stride, FPS), fps: FPS },
    stride,
    shot: shotAt(center, stride, post, exact(reach)),
    setting: {
      en: tex`A ball of radius $1$ starts at $${start}$, and moves by $${move}$ each frame. A post of radius $${r2}$ stands at $${place}$.`,
      zh: tex`半径为 $1$ 的球从 $${start}$ 出发，每帧移动 $${move}$。半径为 $${r2}$ 的木桩立在 $${place}$。`,
    },
    givens: [
      ...discMarks(center, 1),
      circleMark(post, r2, { term: 'shape' }),
      dotMark(post, { term: 'shape' }),
    ],
  };
}

/** It first touches at a grid point: head on at level 1, off center at level 2, and on a slant at level 3. */
function drawHit(random: Random, level: Level): Throw | undefined {
  const reach = level === 1 ? random.whole(2, 4) : 5;
  const way =
    level === 1
      ? vector(1, 0)
      : gridSymmetry(random)(level === 2 ? vector(1, 0) : random.pick([vector(1, 1), vector(2, 1)]));
  const entries = wholeOffsets(exact(25)).filter(
    ({ x, y }) => dot({ x, y }, way).lt(0) && !x.mul(y).equals(0),
  );
  const [entry = vector(-reach, 0)] = level === 1 ? [] : someOf(random, entries, 1);
  const center = tidyPoint(random, level === 1 ? 1 : 2);
  const post = subtract(add(center, scale(way, exact(random.whole(1, level === 3 ? 3 : 5)))), entry);
  const stride = scale(way, exact(random.pick(level === 3 ? [2, 4] : [2, 4, 5, 10])));
  return isHandy(post, level) ? throwOf(center, stride, post, reach) : undefined;
}

/** Wrong times of impact. */
function timeMistakes({ scene: { center, post, r2 }, stride, shot }: Throw): Mistake<Surd>[] {
  return [
    {
      name: 'larger-root',
      gives: shot.roots?.[1],
      says: {
        en: 'That is where the ball comes out again. It first touches at the smaller root.',
        zh: '这是球穿出去的时候。开始接触对应较小的那个根。',
      },
    },
    {
      name: 'ball-as-a-point',
      gives: shotAt(center, stride, post, r2).time,
      says: {
        en: 'By then the ball’s center is on the post. Its rim touches sooner, so add the two radii.',
        zh: '这时球心已经碰到木桩了。球的边缘更早碰到，要把两个半径相加。',
      },
    },
    {
      name: 'closest-approach',
      gives: Surd.of(shot.closestTime),
      says: {
        en: 'That is where the centers are closest, halfway through. They touch before that.',
        zh: '这是两个圆心离得最近的时候，球已经穿过一半了。接触发生在这之前。',
      },
    },
  ];
}

const SUBSTITUTE: Text = {
  en: 'Grow the post by the ball’s radius. Put the center after $t$ frames into that circle’s equation, and solve for $t$.',
  zh: '把球的半径加给木桩，再把 $t$ 帧后的球心代入这个大圆的方程，解出 $t$。',
};

function pathMarks({ scene: { center, post, r2 }, stride }: Throw): Mark[] {
  return [
    lineMark(center, add(center, stride), { term: 'along', dashed: true }),
    circleMark(post, r2.add(1), { term: 'radius', dashed: true }),
  ];
}

const MISJUDGED = [
  {
    name: 'frame-misjudged',
    gives: 'caught',
    says: {
      en: 'That needs a frame on which the centers are no farther apart than the two radii together. Test the frames nearest the post.',
      zh: '这要求某一帧的圆心距不超过两个半径之和。算一算离木桩最近的那几帧。',
    },
  },
  {
    name: 'half-checked',
    gives: 'tunnels',
    says: {
      en: 'That needs two things: the path hits the post, and no frame does. Did you test both?',
      zh: '这要同时满足两点：路线撞上木桩，而每一帧都没撞上。两点都检查了吗？',
    },
  },
  {
    name: 'path-misjudged',
    gives: 'misses',
    says: {
      en: 'A real miss keeps the whole path farther from the post’s center than the two radii together. How close does it come?',
      zh: '真正没撞上，要求整条路线到木桩中心的距离都大于两个半径之和。最近时有多远？',
    },
  },
] as const;

const questions: QuestionType<Scene>[] = [
  {
    name: 'is-it-noticed',
    title: { en: 'Is the hit noticed?', zh: '判断是否漏检' },
    make(random, level) {
      const way =
        level === 1 ? vector(1, 0) : gridSymmetry(random)(level === 2 ? vector(1, 0) : vector(1, 1));
      const [pace, reach] = [
        level === 3 ? random.whole(4, 6) : random.whole(5, 9),
        level === 1 ? 2 : random.whole(2, 3),
      ];
      const aside = scale(
        vector(way.y.neg(), way.x),
        exact(random.signed(0, level === 3 ? reach : reach + 1)),
      );
      const center = tidyPoint(random, level === 1 ? 1 : 2, 3);
      const post = add(add(center, scale(way, exact(random.whole(3, pace + 3)))), aside);
      const toss = throwOf(center, scale(way, exact(pace)), post, reach);
      const { path, frames, c, closestTime } = toss.shot;
      if (c.lte(0) || path.verdict === 'touching' || !isHandy(post, level)) return undefined;
      const answer = isHit(frames.verdict) ? 'caught' : isHit(path.verdict) ? 'tunnels' : 'misses';
      const around = [closestTime.floor(), closestTime.ceil()];
      return askChoice({
        prompt: sentences(toss.setting, {
          en: 'The game tests only where the ball lands on each frame. What happens?',
          zh: '游戏只检测球在每一帧的位置。结果会怎样？',
        }),
        options: {
          caught: { en: 'A frame shows the hit', zh: '有一帧发现碰撞' },
          tunnels: { en: 'It hits, unnoticed', zh: '撞上了，却没被发现' },
          misses: { en: 'It really misses', zh: '确实没有撞上' },
        },
        answer,
        mistakes: [
          {
            name: 'frames-only',
            gives: answer === 'tunnels' ? 'misses' : undefined,
            says: {
              en: 'No frame shows a hit, true. But look at the path between the frames.',
              zh: '确实没有一帧发现碰撞。但再看看两帧之间的路线。',
            },
          },
          {
            name: 'path-only',
            gives: answer === 'tunnels' ? 'caught' : undefined,
            says: {
              en: 'The path does hit the post, but the ball is there only between two frames.',
              zh: '路线确实撞上了木桩，但那发生在两帧之间。',
            },
          },
          {
            name: 'ball-as-a-point',
            gives: isHit(shotAt(center, toss.stride, post, toss.scene.r2).path.verdict)
              ? undefined
              : 'misses',
            says: {
              en: 'The center misses the post, but the ball has a radius too. Add the two radii.',
              zh: '球心没有碰到木桩，但球也有半径。要把两个半径相加。',
            },
          },
          ...MISJUDGED,
        ],
        hint: {
          en: 'Add the radii. Does the path come that close to the post’s center? Does any frame?',
          zh: '先把两个半径相加。飞行路线离木桩中心有这么近吗？有哪一帧这么近吗？',
        },
        givens: toss.givens,
        reveals: [
          ...pathMarks(toss),
          ...around.flatMap((frame) => discMarks(along(center, toss.stride, frame), 1)),
        ],
        working: { scene: toss.scene },
      });
    },
  },
  {
    name: 'time-of-impact',
    title: { en: 'Time of impact', zh: '求碰撞时刻' },
    make(random, level) {
      const toss = drawHit(random, level);
      if (!toss?.shot.time) return undefined;
      return askNumber({
        prompt: sentences(toss.setting, {
          en: 'After how many frames do they first touch? It need not be a whole number.',
          zh: '经过多少帧，两者开始接触？答案不一定是整数。',
        }),
        asks: ['t'],
        answer: toss.shot.time,
        mistakes: timeMistakes(toss),
        hint: SUBSTITUTE,
        givens: toss.givens,
        reveals: pathMarks(toss),
        draw: (time) => discMarks(along(toss.scene.center, toss.stride, time), 1),
        working: { scene: toss.scene, from: 'grow', until: 'impact' },
      });
    },
  },
  {
    name: 'place-stop',
    title: { en: 'Where it first touches', zh: '标出刚接触的位置' },
    make(random, level) {
      const toss = drawHit(random, level);
      if (!toss?.shot.time) return undefined;
      const placeAt = (time: Surd): SurdPoint => along(toss.scene.center, toss.stride, time);
      return askPoint({
        prompt: sentences(toss.setting, {
          en: 'Mark the ball’s center at the moment that they first touch.',
          zh: '标出两者开始接触时球心的位置。',
        }),
        answer: placeAt(toss.shot.time),
        dragBy: 1,
        mistakes: leadingTo(timeMistakes(toss), placeAt),
        hint: SUBSTITUTE,
        givens: toss.givens,
        reveals: pathMarks(toss),
        draw: (center) => [circleMark(center, 1)],
        working: { scene: toss.scene, from: 'grow', until: 'impact' },
      });
    },
  },
];

export default questions;
