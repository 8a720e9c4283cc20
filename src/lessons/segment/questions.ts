import { circleSegment, type Segment } from '../../geometry';
import { sentences } from '../../i18n/language';
import { exact, isZero, ONE } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, dot, scale, subtract, toFloats, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import { SHAPE_VERDICTS } from '../../lesson/verdictText';
import {
  askClosest,
  askDistanceSquared,
  askVerdict,
  measure,
  type Encounter,
} from '../../practice/encounter';
import { askNumber, type Mistake } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { segmentSlips } from '../../practice/segmentMistakes';
import { centerMark, dotMark, lineMark, pathMark } from '../../derivation/marks';
import { gridSymmetry, isHandy, nearRadius, tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

interface Shot extends Encounter<Scene> {
  readonly beam: Segment;
}

/** Going straight up or down to a slanted beam, instead of at a right angle. */
function straightDown(center: Vector, { from, to }: Segment): Mistake<Vector> {
  const direction = subtract(to, from);
  const share =
    isZero(direction.x) || isZero(direction.y) ? undefined : center.x.sub(from.x).div(direction.x);
  return {
    name: 'straight-down',
    gives: share?.gt(0) && share.lt(1) ? add(from, scale(direction, share)) : undefined,
    says: {
      en: 'Did you go straight up or down? The shortest way meets the beam at a right angle, so it is slanted too.',
      zh: '是不是竖直着找过去了？最短的路线与光束垂直，所以它也是斜的。',
    },
  };
}

/**
 * The beam is a few strides long, and the center is so many strides along and aside, so the foot is tidy.
 * It runs along the grid at level 1, then diagonally, then at any slope.
 */
function drawShot(random: Random, level: Level): Shot | undefined {
  const [run, rise, strides] = random.pick<[number, number, number]>(
    level === 1
      ? [
          [1, 0, 4],
          [1, 0, 5],
          [1, 0, 6],
        ]
      : level === 2
        ? [
            [1, 1, 4],
            [1, 1, 5],
            [2, 1, 3],
          ]
        : [
            [2, 1, 4],
            [3, 1, 2],
            [3, 2, 2],
            [3, 1, 3],
          ],
  );
  const stride = gridSymmetry(random)(vector(run, rise));
  const most = Math.floor(4.5 / Math.hypot(run, rise));
  const beyond = random.whole(1, most);
  const between = random.whole(1, strides - 1) - (level === 3 ? random.pick([0, 0.5]) : 0);
  const along = random.pick([between, between, -beyond, strides + beyond]);
  const aside = scale(vector(stride.y.neg(), stride.x), exact(random.signed(level === 1 ? 2 : 1, most)));
  const from = tidyPoint(random, level === 1 ? 1 : 2);
  const beam = { from, to: add(from, scale(stride, exact(strides))) };
  const center = add(add(from, scale(stride, exact(along))), aside);
  if (![beam.to, center].every((point) => isHandy(point, level))) return undefined;
  const [start, end] = [coordinates(beam.from), coordinates(beam.to)];
  return {
    beam,
    setting: {
      en: tex`A laser beam runs from $A${start}$ to $B${end}$.`,
      zh: tex`一道激光从 $A${start}$ 射到 $B${end}$ 为止。`,
    },
    noun: { en: 'the beam', zh: '光束' },
    marks: [
      pathMark([from, beam.to]),
      dotMark(from, { term: 'shape', label: 'A' }),
      dotMark(beam.to, { term: 'shape', label: 'B' }),
    ],
    center,
    test: (circle) => circleSegment(circle, beam),
    slips: [...segmentSlips(center, beam), straightDown(center, beam)],
    hint: {
      en: 'Drop a perpendicular from $C$ to the line $AB$. If its foot is off the beam, take the nearer end.',
      zh: '过 $C$ 作直线 $AB$ 的垂线。如果垂足不在光束上，就取较近的端点。',
    },
    scene: (r) => ({ ...beam, center, r }),
  };
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'place-closest',
    title: { en: 'Mark the closest point', zh: '标出最近点' },
    make(random, level) {
      const shot = drawShot(random, level);
      return shot && askClosest(shot, level === 3 ? 0.5 : 1, { until: 'closest' });
    },
  },
  {
    name: 'find-t',
    title: { en: 'How far along', zh: '求最近点的参数' },
    make(random, level) {
      const shot = drawShot(random, level);
      if (!shot) return undefined;
      const { beam, center, setting, marks } = shot;
      const { t, unclampedT, direction, dotProduct, lengthSquared, region } = circleSegment(
        { center, radiusSquared: ONE },
        beam,
      );
      const [place, start, way] = [coordinates(center, 'center'), toFloats(beam.from), toFloats(direction)];
      const isBeside = region === 'within';
      return askNumber({
        prompt: sentences(setting, {
          en: tex`Its points are $A + t\,(B - A)$, with $0 \le t \le 1$. Which $t$ gives the one closest to $C${place}$?`,
          zh: tex`光束上的点可以写成 $A + t\,(B - A)$，其中 $0 \le t \le 1$。$t$ 取多少时，这个点离 $C${place}$ 最近？`,
        }),
        asks: ['t'],
        answer: t,
        mistakes: [
          {
            name: 'not-clamped',
            gives: isBeside ? undefined : unclampedT,
            says: {
              en: 'That is the foot on the endless line, and it is off the beam. Clamp $t$ between $0$ and $1$.',
              zh: '这是整条直线上的垂足，它不在光束上。还要把 $t$ 夹到 $0$ 与 $1$ 之间。',
            },
          },
          {
            name: 'from-the-end',
            gives: ONE.sub(t),
            mayBeRight: true,
            says: {
              en: 'That counts from the wrong end: $t$ is $0$ at $A$, and $1$ at $B$.',
              zh: '方向数反了：在 $A$ 处 $t = 0$，在 $B$ 处 $t = 1$。',
            },
          },
          {
            name: 'length-not-squared',
            gives: isBeside ? Surd.of(dotProduct).div(Surd.sqrt(lengthSquared)) : undefined,
            says: {
              en: 'That is how far the foot is from $A$. For its share of the beam, divide by the length once more.',
              zh: '这是垂足到 $A$ 的距离。$t$ 是它占全长的比例，还要再除以一次光束的长度。',
            },
          },
          {
            name: 'from-the-origin',
            gives: isBeside ? dot(center, direction).div(lengthSquared) : undefined,
            mayBeRight: true,
            says: {
              en: 'Did you use $C$ itself in the dot product? Measure from the start of the beam: use $C - A$.',
              zh: '是不是直接用 $C$ 的坐标算数量积了？要从起点量起，用 $C - A$。',
            },
          },
        ],
        hint: {
          en: tex`With $\vec{u} = B - A$ and $\vec{w} = C - A$, divide $\vec{w} \cdot \vec{u}$ by $\vec{u} \cdot \vec{u}$, then clamp.`,
          zh: tex`记 $\vec{u} = B - A$，$\vec{w} = C - A$，用 $\vec{w} \cdot \vec{u}$ 除以 $\vec{u} \cdot \vec{u}$，再夹取。`,
        },
        givens: [...marks, centerMark(center, 'C')],
        reveals: [lineMark(beam.from, beam.to, { dashed: true })],
        draw(share) {
          const at = { x: start.x + share * way.x, y: start.y + share * way.y };
          return [dotMark(at), pathMark([center, at])];
        },
        working: { scene: shot.scene(Surd.of(1)), until: 'clamp' },
      });
    },
  },
  {
    name: 'verdict',
    title: { en: 'Do they collide?', zh: '判断是否碰撞' },
    make(random, level) {
      const shot = drawShot(random, level);
      return (
        shot &&
        askVerdict(shot, {
          radius: nearRadius(random, level, measure(shot).distanceSquared),
          options: SHAPE_VERDICTS,
        })
      );
    },
  },
  {
    name: 'distance-squared',
    title: { en: 'Squared distance', zh: '求距离的平方' },
    make(random, level) {
      const shot = drawShot(random, level);
      return shot && askDistanceSquared(shot, { until: 'distance' });
    },
  },
];

export default questions;
