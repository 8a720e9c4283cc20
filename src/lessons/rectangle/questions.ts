import { circleRect, circleWalls, clamp, type Rect, type Side } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact, greater, ONE, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, scale, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { tex } from '../../notation/tex';
import { SHAPE_VERDICTS } from '../../lesson/verdictText';
import { diameterForRadius } from '../../methods/mistakes/circleMistakes';
import { boxForCircle } from '../../methods/mistakes/distanceMistakes';
import {
  askClosest,
  askDistanceSquared,
  askVerdict,
  measure,
  nearestOf,
  type Encounter,
} from '../../practice/encounter';
import { askNumber, type Mistake } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, circleMark, cornersOf, dotMark, pathMark, rectMark } from '../../derivation/marks';
import { isHandy, nearRadius, tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

/** Level 1 gives the stretch on each axis. Later the far sides have to be worked out, as in a game. */
function placeOf({ corner, size }: Rect, level: Level, noun: Text): Text {
  const far = add(corner, size);
  const [across, up] = [math`${corner.x} \le x \le ${far.x}`, math`${corner.y} \le y \le ${far.y}`];
  return level === 1
    ? {
        en: tex`A ${noun.en} covers $${across}$ and $${up}$.`,
        zh: tex`${noun.zh}的范围是 $${across}$，$${up}$。`,
      }
    : {
        en: tex`A ${noun.en} is $${size.x}$ wide and $${size.y}$ high, with its bottom left corner at $${coordinates(corner)}$.`,
        zh: tex`矩形${noun.zh}宽 $${size.x}$、高 $${size.y}$，左下角在 $${coordinates(corner)}$。`,
      };
}

/** A number before, within or beyond a stretch, and never at one of its ends. */
function drawOn(random: Random, side: Side, start: Fraction, length: Fraction): Fraction {
  if (side === 'within') return start.add(random.whole(1, Number(length) - 1));
  return side === 'below' ? start.sub(random.whole(2, 4)) : start.add(length).add(random.whole(2, 4));
}

const drawSide = (random: Random): Side => random.pick<Side>(['below', 'within', 'above']);

function slipsOf(center: Vector, rect: Rect, level: Level): Mistake<Vector>[] {
  const { corner, size } = rect;
  const circle = { center, radiusSquared: ONE };
  const { region } = circleRect(circle, rect);
  const isInside = region.x === 'within' && region.y === 'within';
  const sizeCouldBeEnd = level > 1 && corner.x.lte(size.x) && corner.y.lte(size.y);
  return [
    {
      name: 'always-a-corner',
      gives: nearestOf(center, cornersOf(rect.corner, add(rect.corner, rect.size))),
      mayBeRight: true,
      says: {
        en: 'Did you take the nearest corner? The closest point is not always one: a coordinate that is already in range stays as it is.',
        zh: '是不是取了最近的顶点？最近点不一定是顶点：已经在范围内的坐标保持不变。',
      },
    },
    {
      name: 'middle',
      gives: isInside ? undefined : add(corner, scale(size, exact(0.5))),
      says: {
        en: 'Did you go to the rug’s middle? Its outline is nearer. Only the closest point counts.',
        zh: '是不是取了地毯的中心？它的边离得更近，要找的是最近点。',
      },
    },
    {
      name: 'size-for-end',
      gives: sizeCouldBeEnd
        ? vector(clamp(center.x, corner.x, size.x), clamp(center.y, corner.y, size.y))
        : undefined,
      mayBeRight: true,
      says: {
        en: 'Did you clamp to the width and height themselves? Add them to the corner first, to find where the rug ends.',
        zh: '是不是直接拿宽和高当上限了？要先加上左下角的坐标，才是地毯另一头的位置。',
      },
    },
    {
      name: 'edges-only',
      gives: isInside ? circleWalls(circle, rect).closest : undefined,
      says: {
        en: 'Did you go out to an edge? The rug is filled in, so a center that is on it is its own closest point.',
        zh: '是不是到边上去找了？地毯是实心的，圆心在地毯上时，最近点就是它自己。',
      },
    },
  ];
}

function drawEncounter(random: Random, level: Level): Encounter<Scene> | undefined {
  const rect = { corner: tidyPoint(random, level, 4), size: vector(random.whole(3, 6), random.whole(3, 5)) };
  const sides = [drawSide(random), drawSide(random)] as const;
  if (level < 3 && sides.every((side) => side === 'within')) return undefined;
  const center = vector(
    drawOn(random, sides[0], rect.corner.x, rect.size.x),
    drawOn(random, sides[1], rect.corner.y, rect.size.y).add(level === 3 ? 0.5 : 0),
  );
  if (!isHandy(center, level)) return undefined;
  return {
    setting: placeOf(rect, level, { en: 'rug', zh: '地毯' }),
    noun: { en: 'the rug', zh: '地毯' },
    marks: [rectMark(rect)],
    center,
    test: (circle) => circleRect(circle, rect),
    slips: slipsOf(center, rect, level),
    hint: {
      en: 'Clamp $x$ between the left and right sides, and $y$ between the bottom and the top.',
      zh: '把 $x$ 夹在左右两边之间，把 $y$ 夹在上下两边之间。',
    },
    scene: (r) => ({ ...rect, center, r }),
  };
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'clamp',
    title: { en: 'Clamp a number', zh: '求 clamp 的值' },
    levels: [1],
    make(random) {
      const [low, length] = [exact(random.whole(1, 5)), exact(random.whole(3, 6))];
      const [high, value] = [low.add(length), drawOn(random, drawSide(random), low, length)];
      const answer = clamp(value, low, high);
      const [nearer, farther] = value.mul(2).lt(low.add(high)) ? [low, high] : [high, low];
      const call = math`\operatorname{clamp}(${value},\, ${low},\, ${high})`;
      return askNumber({
        prompt: { en: tex`What is $${call}$?`, zh: tex`求 $${call}$ 的值。` },
        answer,
        mistakes: [
          {
            name: 'not-clamped',
            gives: value,
            mayBeRight: true,
            says: {
              en: 'That number is outside the stretch, so it has to move to the nearer end.',
              zh: '这个数不在范围内，要把它移到较近的端点。',
            },
          },
          {
            name: 'always-an-end',
            gives: nearer,
            mayBeRight: true,
            says: {
              en: 'The number is already in the stretch, so it need not move at all.',
              zh: '这个数本来就在范围内，不需要移动。',
            },
          },
          {
            name: 'far-end',
            gives: farther,
            says: {
              en: 'That is the far end. A clamp moves a number as little as it can.',
              zh: '这是较远的端点。夹取时，数移动得越少越好。',
            },
          },
        ],
        hint: {
          en: tex`Which number from $${low}$ to $${high}$ is closest to $${value}$?`,
          zh: tex`从 $${low}$ 到 $${high}$，哪个数离 $${value}$ 最近？`,
        },
        givens: [pathMark([vector(low, 1), vector(high, 1)]), centerMark(vector(value, 2), value)],
        draw: (x) => [dotMark({ x, y: 1 })],
        working: {
          scene: { center: vector(value, 5), r: Surd.of(1), corner: vector(low, 1), size: vector(length, 2) },
          until: 'clamp',
        },
      });
    },
  },
  {
    name: 'place-closest',
    title: { en: 'Mark the closest point', zh: '标出最近点' },
    make(random, level) {
      const encounter = drawEncounter(random, level);
      return (
        encounter && askClosest(encounter, level === 3 ? 0.5 : 1, { from: 'both-axes', until: 'closest' })
      );
    },
  },
  {
    name: 'distance-squared',
    title: { en: 'Squared distance', zh: '求距离的平方' },
    make(random, level) {
      const encounter = drawEncounter(random, level);
      return encounter && askDistanceSquared(encounter, { from: 'both-axes', until: 'distance' });
    },
  },
  {
    name: 'verdict',
    title: { en: 'Do they collide?', zh: '判断是否碰撞' },
    make(random, level) {
      const encounter = drawEncounter(random, level);
      return (
        encounter &&
        askVerdict(encounter, {
          radius: nearRadius(random, level, measure(encounter).distanceSquared),
          options: SHAPE_VERDICTS,
          others: (collision) => [boxForCircle(collision)],
          from: 'both-axes',
        })
      );
    },
  },
  {
    name: 'largest-inside',
    title: { en: 'Largest circle inside', zh: '求内部最大的圆' },
    make(random, level) {
      const rect = {
        corner: tidyPoint(random, level),
        size: vector(random.whole(7, 10), random.whole(6, 9)),
      };
      const center = add(
        rect.corner,
        vector(random.whole(2, 5), random.whole(2, 5) - (level === 3 ? 0.5 : 0)),
      );
      const { nearest, walls, distanceSquared } = circleWalls({ center, radiusSquared: ONE }, rect);
      const place = coordinates(center, 'center');
      return askNumber({
        prompt: sentences(placeOf(rect, level, { en: 'playground', zh: '场地' }), {
          en: tex`What is the radius of the largest hoop with center $C${place}$ that stays inside it?`,
          zh: tex`呼啦圈的圆心是 $C${place}$，要不出界，半径最大是多少？`,
        }),
        asks: ['r', 'd'],
        answer: nearest.room,
        isLength: true,
        mistakes: [
          {
            name: 'farthest-side',
            gives: walls.map(({ room }) => room).reduce(greater),
            says: {
              en: 'That is the room to the farthest side. The nearest side stops the hoop first.',
              zh: '这是到最远一面的距离。最先挡住呼啦圈的是最近的一面。',
            },
          },
          diameterForRadius(distanceSquared),
        ],
        hint: {
          en: 'Find the room from the center to each of the four sides.',
          zh: '分别求出圆心到四条边的距离。',
        },
        givens: [rectMark(rect), centerMark(center, 'C')],
        draw: (radius) => [circleMark(center, Math.abs(radius))],
        working: {
          scene: { ...rect, center, r: Surd.of(nearest.room), test: 'stay' },
          until: 'nearest-wall',
        },
      });
    },
  },
];

export default questions;
