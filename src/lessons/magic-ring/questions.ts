import { starLoops } from '../../geometry';
import { realPointOnCircle, type PointOnCircle } from '../../geometry/pointOnCircle';
import { sentences, type Text } from '../../i18n/language';
import { exact, ZERO } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import type { RealPoint } from '../../math/surdPoint';
import { ORIGIN, polar, toRadians, type PointLike } from '../../math/vector';
import { inDegrees } from '../../notation/angle';
import { coordinates } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import { placingMistakes } from '../../practice/angleMistakes';
import { askNumber, askPoint, type Mistake } from '../../derivation/ask';
import type { Question, QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, discMarks, dotMark, outlineMark, pathMark, type Mark } from '../../derivation/marks';
import { tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

type Ring = Pick<Scene, 'center' | 'r' | 'n' | 'i' | 'turn'>;

const degreesOf = ({ n, i, turn }: Ring): Ring['turn'] => turn.add(i.mul(360).div(n));

const spotAt = ({ center, r }: Ring, degrees: number): PointLike =>
  polar(center, Number(r), toRadians(degrees));

const pointAt = (ring: Ring, index: number): PointLike =>
  spotAt(ring, Number(ring.turn) + (360 * index) / Number(ring.n));

const allPoints = (ring: Ring): Mark[] =>
  Array.from({ length: Number(ring.n) }, (_, index) => dotMark(pointAt(ring, index), { term: 'shape' }));

/** About the origin at level 1, and turned at level 3. */
function drawRing(random: Random, level: Level, counts: readonly [number, ...number[]]): Ring {
  const count = random.pick(counts);
  return {
    center: level === 1 ? ORIGIN : tidyPoint(random, 2, 4),
    r: Surd.of(2 * random.whole(1, 3)),
    n: exact(count),
    i: exact(random.whole(level === 1 ? 1 : 2, count - 1)),
    turn: level === 3 ? exact(random.pick([30, 45, 60, 90])) : ZERO,
  };
}

const numbering = ({ turn }: Ring): Text => ({
  en: tex`They are numbered counterclockwise from point $0$, which is at $${inDegrees(turn)}$.`,
  zh: tex`各点按逆时针方向编号，$0$ 号点在 $${inDegrees(turn)}$ 的方向上。`,
});

function countedFromOne<Value>(ring: Ring, gives: (wrong: Ring) => Value | undefined): Mistake<Value> {
  return {
    name: 'counted-from-one',
    gives: gives({ ...ring, i: ring.i.sub(1) }),
    says: {
      en: 'That is the point before. The numbers start at $0$, so point $i$ is a full $i$ shares on.',
      zh: '这是前一个点。编号从 $0$ 开始，所以 $i$ 号点要转过整整 $i$ 份。',
    },
  };
}

function askPlace(ring: Ring, request: Text, dragBy?: number): Question<Scene> {
  const { center, r, n } = ring;
  const degrees = degreesOf(ring);
  const exactPlace = (of: Ring): PointOnCircle<RealPoint> => realPointOnCircle(center, r, degreesOf(of));
  return askPoint({
    prompt: sentences(
      {
        en: tex`$${n}$ points are evenly spaced on the circle with center $${coordinates(center, 'center')}$ and radius $${r}$.`,
        zh: tex`$${n}$ 个点均匀分布在以 $${coordinates(center, 'center')}$ 为圆心、$${r}$ 为半径的圆上。`,
      },
      numbering(ring),
      request,
    ),
    answer: exactPlace(ring).position,
    dragBy,
    mistakes: [
      ...placingMistakes(center, r, degrees),
      countedFromOne(ring, (wrong) => (exactPlace(wrong).isExact ? exactPlace(wrong).position : undefined)),
    ],
    hint: {
      en: tex`Each point is $360\degree \div n$ past the one before. Find the angle, then use its cosine and sine.`,
      zh: tex`相邻两点相差 $360\degree \div n$。先求出角，再用它的余弦和正弦。`,
    },
    givens: [centerMark(center), dotMark(pointAt(ring, 0), { term: 'shape', label: '0' })],
    reveals: [...discMarks(center, r), ...allPoints(ring)],
    working: { scene: ring, until: 'place' },
  });
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'find-angle',
    title: { en: 'Angle of a point', zh: '求点的角度' },
    make(random, level) {
      const ring = drawRing(random, level, level === 1 ? [4, 6, 8, 10, 12] : [5, 9, 15, 18, 20, 24]);
      const { n, i, turn } = ring;
      const degrees = degreesOf(ring);
      if (degrees.gte(360)) return undefined;
      return askNumber({
        prompt: sentences(
          { en: tex`A ring has $${n}$ evenly spaced points.`, zh: tex`圆环上均匀分布着 $${n}$ 个点。` },
          numbering(ring),
          { en: tex`What is the angle of point $${i}$, in degrees?`, zh: tex`$${i}$ 号点的角是多少度？` },
        ),
        asks: ['θ'],
        form: 'degrees',
        answer: degrees,
        mistakes: [
          countedFromOne(ring, degreesOf),
          {
            name: 'half-a-turn',
            gives: turn.add(i.mul(180).div(n)),
            says: {
              en: tex`That shares out only half a turn. A whole one is $2\pi$, or $360\degree$.`,
              zh: tex`这样只分了半圈。一整圈是 $2\pi$，也就是 $360\degree$。`,
            },
          },
          {
            name: 'turn-left-out',
            gives: degrees.sub(turn),
            mayBeRight: true,
            says: {
              en: 'That is measured from point $0$. Add its angle too.',
              zh: '这是从 $0$ 号点量起的角，还要加上 $0$ 号点自己的角。',
            },
          },
        ],
        hint: { en: tex`One share is $360\degree \div ${n}$.`, zh: tex`每一份是 $360\degree \div ${n}$。` },
        givens: discMarks(ring.center, ring.r),
        reveals: allPoints(ring),
        draw: (angle) => [dotMark(spotAt(ring, angle)), pathMark([ring.center, spotAt(ring, angle)])],
        working: { scene: ring, until: 'angle' },
      });
    },
  },
  {
    name: 'place-point',
    title: { en: 'Mark a point', zh: '标出一个点' },
    make(random, level) {
      const ring = drawRing(random, level, [4, 8, 12, 16, 24]);
      // Only a quarter turn lands on the grid.
      if (!degreesOf(ring).divisible(90)) return undefined;
      return askPlace(ring, { en: tex`Mark point $${ring.i}$.`, zh: tex`标出 $${ring.i}$ 号点。` }, 1);
    },
  },
  {
    name: 'count-strokes',
    title: { en: 'Strokes of a star', zh: '星形要画几笔' },
    make(random, level) {
      const count =
        level === 1 ? random.whole(5, 10) : level === 2 ? random.whole(10, 18) : 6 * random.whole(3, 6);
      const jump = random.whole(2, Math.ceil(count / 2) - 1);
      const ring = { center: ORIGIN, r: Surd.of(4), n: exact(count), i: ZERO, turn: ZERO };
      const loops = starLoops(count, jump);
      return askNumber({
        prompt: {
          en: tex`Each of $${count}$ points on a ring is joined to the one $${jump}$ places on. How many separate strokes does the star take?`,
          zh: tex`圆环上有 $${count}$ 个点，每个点都与它后面的第 $${jump}$ 个点相连。这个星形要几笔才能画完？`,
        },
        answer: loops.length,
        mistakes: [
          {
            name: 'points-in-a-stroke',
            gives: count / loops.length,
            mayBeRight: true,
            says: {
              en: 'That is how many points one stroke visits. How many such strokes cover them all?',
              zh: '这是一笔经过的点数。要几笔才能走遍所有的点？',
            },
          },
          {
            name: 'jump-for-strokes',
            gives: jump,
            mayBeRight: true,
            says: {
              en: 'That holds only if the jump divides the number of points. Here a stroke goes around more than once before it closes.',
              zh: '只有点数是步长的倍数时才是这样。这里一笔要绕好几圈才回到起点。',
            },
          },
        ],
        hint: {
          en: 'Start at point $0$, and jump until you are back. Which points did you visit?',
          zh: '从 $0$ 号点出发，一直跳到回到起点，看看经过了哪些点。',
        },
        givens: allPoints(ring),
        reveals: loops.map((loop, index) =>
          outlineMark(
            loop.map((point) => pointAt(ring, point)),
            { term: 'along', dashed: index > 0 },
          ),
        ),
        draw: () => [],
        working: { scene: { ...ring, k: exact(jump) }, from: 'star', until: 'star' },
      });
    },
  },
  {
    name: 'find-coordinates',
    title: { en: 'Coordinates of a point', zh: '求点的坐标' },
    make(random, level) {
      const ring = drawRing(random, level, [3, 6, 8, 12]);
      const degrees = degreesOf(ring);
      if (degrees.divisible(90) || !realPointOnCircle(ring.center, ring.r, degrees).isExact) return undefined;
      return askPlace(ring, {
        en: tex`Give the exact coordinates of point $${ring.i}$.`,
        zh: tex`求 $${ring.i}$ 号点的准确坐标。`,
      });
    },
  },
];

export default questions;
