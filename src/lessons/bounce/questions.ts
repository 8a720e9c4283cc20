import { circleOf, rectContact, reflection, type Contact } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { along, offsetTo } from '../../math/surdPoint';
import { add, lengthSquared, ORIGIN, scale, subtract, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { askNumber, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, circleMark, discMarks, pathMark, rectMark, type Mark } from '../../derivation/marks';
import { tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';
import { N, V } from './symbols';

type Hit = Pick<Scene, 'center' | 'r' | 'corner' | 'size'>;

/** Against a side at level 1, and a corner at level 2. At level 3 the center may be inside. */
function drawHit(random: Random, level: Level): Hit {
  const corner = level === 1 ? vector(random.whole(3, 6), random.whole(3, 6)) : tidyPoint(random, 2, 4);
  const size = vector(random.whole(6, 8), random.whole(5, 6));
  const [xSide, ySide] = [random.whole(0, 1), random.whole(0, 1)];
  // From one of the corners, with away from the crate counted as positive.
  const at = (x: number, y: number): Vector =>
    add(corner, vector(size.x.mul(xSide).add(xSide ? x : -x), size.y.mul(ySide).add(ySide ? y : -y)));
  const either = (a: number, b: number): Vector => random.pick([at(a, b), at(b, a)]);
  if (level === 1) {
    const distance = random.whole(1, 2);
    return {
      corner,
      size,
      center: either(distance, -random.whole(1, 3)),
      r: Surd.of(distance + random.whole(1, 2)),
    };
  }
  if (level === 3 && random.pick([true, false]))
    return { corner, size, center: either(-1, -random.whole(2, 3)), r: Surd.of(random.whole(2, 3)) };
  if (level === 2) return { corner, size, center: either(1.5, 2), r: Surd.of(random.whole(3, 5)) };
  const [x, y] = random.pick<[number, number]>([
    [0.6, 0.8],
    [1.2, 1.6],
  ]);
  return { corner, size, center: either(x, y), r: Surd.of(2.5) };
}

function describe({ center, r, corner, size }: Hit): Text {
  const far = add(corner, size);
  const [across, up] = [math`${corner.x} \le x \le ${far.x}`, math`${corner.y} \le y \le ${far.y}`];
  return {
    en: tex`A ball with center $C${coordinates(center, 'center')}$ and radius $${r}$ has sunk into a crate that covers $${across}$ and $${up}$.`,
    zh: tex`木箱的范围是 $${across}$，$${up}$。圆心为 $C${coordinates(center, 'center')}$、半径为 $${r}$ 的球陷了进去。`,
  };
}

const contactOf = (hit: Hit): Contact => rectContact(circleOf(hit.center, hit.r), hit);
const givensOf = (hit: Hit): Mark[] => [rectMark(hit), centerMark(hit.center, 'C')];

const FIND_CLOSEST: Text = {
  en: 'Find the point of the crate’s outline that is closest to $C$.',
  zh: '先找出木箱的边上离 $C$ 最近的点。',
};

const ONE_RADIUS_OUT = sentences(FIND_CLOSEST, {
  en: 'The center must end up one radius outside that.',
  zh: '圆心要移到它外面一个半径处。',
});

const questions: QuestionType<Scene>[] = [
  {
    name: 'depth',
    title: { en: 'How deep it is', zh: '求陷入的深度' },
    make(random, level) {
      const hit = drawHit(random, level);
      const { depth, distance, normal, isInside } = contactOf(hit);
      return askNumber({
        prompt: sentences(describe(hit), {
          en: 'What is the shortest move that frees it? Give its length.',
          zh: '至少要把球移动多远，才能把它推出来？',
        }),
        asks: ['p'],
        answer: depth,
        isLength: true,
        mistakes: [
          {
            name: 'distance-for-depth',
            gives: distance.abs(),
            mayBeRight: true,
            says: {
              en: 'That is the distance from the center to the outline. The center must end up a whole radius outside it.',
              zh: '这是圆心到木箱边的距离。推出来之后，圆心要在外面，离它整整一个半径。',
            },
          },
          isInside
            ? {
                name: 'as-if-outside',
                gives: hit.r.add(distance),
                says: {
                  en: 'The center is inside. It has to get to the outline first, and then go a whole radius more.',
                  zh: '圆心在木箱里面，要先走到边上，再往外走一个半径。',
                },
              }
            : {
                name: 'squares-subtracted',
                gives: hit.r.square().sub(distance.square()),
                says: {
                  en: tex`Squares are enough to compare, but a depth is a length. Take the root first: $${R} - ${D}$.`,
                  zh: tex`比较大小可以用平方，但深度是长度。要先开方，再算 $${R} - ${D}$。`,
                },
              },
        ],
        hint: ONE_RADIUS_OUT,
        givens: givensOf(hit),
        reveals: [circleMark(hit.center, hit.r, { dashed: true })],
        draw: (length) => discMarks(along(hit.center, normal, length), hit.r),
        working: { scene: hit, until: 'depth' },
      });
    },
  },
  {
    name: 'normal',
    title: { en: 'Find the normal', zh: '求法向量' },
    make(random, level) {
      const hit = drawHit(random, level);
      const { normal, surface, isInside } = contactOf(hit);
      return askPoint({
        prompt: sentences(describe(hit), {
          en: tex`Find the normal $${N}$: the vector of length $1$ that points the shortest way out.`,
          zh: tex`求法向量 $${N}$：它的长度是 $1$，指向把球推出去最近的方向。`,
        }),
        answer: normal,
        mistakes: [
          {
            name: 'points-in',
            gives: offsetTo(normal, ORIGIN),
            says: {
              en: 'That points into the crate. Turn it around.',
              zh: '这个方向指向木箱里面，要反过来。',
            },
          },
          {
            name: 'not-divided',
            gives: isInside ? undefined : subtract(hit.center, surface),
            mayBeRight: true,
            says: {
              en: tex`The direction is right. Divide it by its length, $${D}$.`,
              zh: tex`方向对了，还要除以它的长度 $${D}$。`,
            },
          },
        ],
        hint: sentences(FIND_CLOSEST, {
          en: 'The way out lies along the line through it and $C$.',
          zh: '推出去的方向，就在它与 $C$ 的连线上。',
        }),
        givens: givensOf(hit),
        reveals: [circleMark(hit.center, hit.r)],
        place: (direction) => along(surface, direction),
        draw: (direction) => [pathMark([surface, along(surface, direction)])],
        working: { scene: hit, until: 'normal' },
      });
    },
  },
  {
    name: 'push-out',
    title: { en: 'Push it out', zh: '把球推出去' },
    make(random, level) {
      const hit = drawHit(random, level);
      const { pushed, normal, surface, depth, distance } = contactOf(hit);
      if (![pushed.x, pushed.y].every((part) => part.rational?.divisible(0.5))) return undefined;
      return askPoint({
        prompt: sentences(describe(hit), {
          en: 'Push it out the shortest way, until it just touches. Mark its new center.',
          zh: '沿最近的方向把它推到刚好接触木箱，标出新的圆心。',
        }),
        answer: pushed,
        dragBy: level === 3 ? 0.5 : 1,
        mistakes: [
          {
            name: 'whole-radius',
            gives: along(hit.center, normal, hit.r),
            says: {
              en: tex`That moves it by a whole radius. Move it by the depth, $${R} - ${D}$, where $${D}$ is negative from inside.`,
              zh: tex`这是移动了整整一个半径。应该移动深度 $${R} - ${D}$；圆心在里面时，$${D}$ 是负数。`,
            },
          },
          {
            name: 'center-on-outline',
            gives: surface,
            says: {
              en: 'That puts the center on the outline, with the ball still sunk in. It belongs one radius farther out.',
              zh: '这样圆心落在边上，球仍然陷在里面。圆心还要再往外一个半径。',
            },
          },
          {
            name: 'points-in',
            gives: depth.equals(distance) ? undefined : along(hit.center, normal, depth.neg()),
            says: {
              en: 'That pushes it farther in. Go the other way.',
              zh: '这样越推越深了，要往反方向推。',
            },
          },
        ],
        hint: ONE_RADIUS_OUT,
        givens: [...givensOf(hit), circleMark(hit.center, hit.r, { dashed: true })],
        draw: (center) => [circleMark(center, hit.r)],
        working: { scene: hit, until: 'push' },
      });
    },
  },
  {
    name: 'new-velocity',
    title: { en: 'Velocity after the hit', zh: '求反弹后的速度' },
    make(random, level) {
      const corner = vector(-6, -4);
      const size = vector(6, 4);
      // It touches the top right corner, or else the top or the right side.
      const outward =
        level === 3 ? random.pick([vector(3, 4), vector(4, 3)]) : random.pick([vector(0, 5), vector(5, 0)]);
      const normal = scale(outward, exact(0.2));
      const touch = level === 3 ? ORIGIN : vector(normal.y.mul(-3), normal.x.mul(-2));
      const velocity = scale(vector(random.signed(1, 3), random.signed(1, 3)), exact(level === 3 ? 5 : 2));
      const e = exact(level === 1 ? 1 : level === 2 ? 0.5 : random.pick([0.5, 1]));
      const { after, isApproaching, slide, mirrored, normalPart } = reflection(velocity, outward, e);
      if (!isApproaching || lengthSquared(velocity).gt(125)) return undefined;
      const center = add(touch, normal);
      return askPoint({
        prompt: {
          en: tex`A ball with velocity $${V} = ${coordinates(velocity)}$ hits a crate where the normal is $${N} = ${coordinates(normal)}$. Its bounciness is $e = ${e}$. Find its new velocity.`,
          zh: tex`球以速度 $${V} = ${coordinates(velocity)}$ 撞上木箱，撞击处的法向量是 $${N} = ${coordinates(normal)}$，恢复系数 $e = ${e}$。求反弹后的速度。`,
        },
        answer: after,
        mistakes: [
          {
            name: 'all-reversed',
            gives: scale(velocity, e.neg()),
            says: {
              en: 'That sends it back the way it came. Only the part along the normal turns around; the rest slides on.',
              zh: '这是原路返回了。只有沿法向量的分量反向，其余的分量不变。',
            },
          },
          {
            name: 'only-stopped',
            gives: slide,
            says: {
              en: 'That only stops the part that goes in. It must also come back out: the factor is $1 + e$.',
              zh: '这只是抵消了撞向木箱的分量。它还要弹回来，系数是 $1 + e$。',
            },
          },
          {
            name: 'bounciness-ignored',
            gives: mirrored,
            mayBeRight: true,
            says: {
              en: 'That is a perfect bounce. Only the share $e$ of the part that went in comes back.',
              zh: '这是完全弹性的反弹。撞向木箱的分量只能弹回 $e$ 倍。',
            },
          },
          {
            name: 'sign-slip',
            gives: add(velocity, scale(normalPart, e.add(1))),
            says: {
              en: tex`That goes in even faster. $${V} \cdot ${N}$ is negative, and the formula subtracts it.`,
              zh: tex`这样反而撞得更快了。$${V} \cdot ${N}$ 是负数，而公式里是减去它。`,
            },
          },
        ],
        hint: {
          en: tex`Work out $${V} \cdot ${N}$, then $${V} - (1 + e)(${V} \cdot ${N})\,${N}$.`,
          zh: tex`先算 $${V} \cdot ${N}$，再算 $${V} - (1 + e)(${V} \cdot ${N})\,${N}$。`,
        },
        givens: [
          rectMark({ corner, size }),
          ...discMarks(center, 1),
          pathMark([subtract(center, velocity), center], { term: 'along', label: 'v' }),
        ],
        place: (next) => along(center, next),
        draw: (next) => [pathMark([center, along(center, next)])],
        working: {
          scene: { center, r: Surd.of(1), corner, size, velocity, e },
          only: ['split', 'bounciness'],
        },
      });
    },
  },
];

export default questions;
