import type { Expression } from '../../algebra/expression';
import { circleOf, circleRect, circleRotatedRect, pointOnCircle, type RotatedRect } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact, ONE, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { surdPoint, type SurdPoint } from '../../math/surdPoint';
import {
  add,
  ORIGIN,
  placed,
  scale,
  subtract,
  toDegrees,
  toRadians,
  vector,
  type PointLike,
  type Vector,
} from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { inStyle, math, type Piece } from '../../notation/math';
import { tex } from '../../notation/tex';
import { SHAPE_VERDICTS } from '../../lesson/verdictText';
import { askClosest, askVerdict, measure, type Encounter } from '../../practice/encounter';
import { askPoint, type Mistake } from '../../derivation/ask';
import type { OwnStep, QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, dotMark, outlineMark, pathMark, type Mark } from '../../derivation/marks';
import { nearRadius, tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

const ANGLES: Record<Level, readonly [number, ...number[]]> = {
  1: [90],
  2: [45, 90, 135, -90],
  3: [30, 60, 120, -30],
};

/** cos θ and sin θ, which are exact at every angle that is asked. */
const unitAt = (degrees: Fraction): SurdPoint => surdPoint(pointOnCircle(ORIGIN, Surd.of(1), degrees).unit);

function turned({ x, y }: Vector, degrees: Fraction, origin = ORIGIN): SurdPoint {
  const { x: cos, y: sin } = unitAt(degrees);
  return { x: cos.mul(x).sub(sin.mul(y)).add(origin.x), y: sin.mul(x).add(cos.mul(y)).add(origin.y) };
}

/** The lesson rounds its sines and cosines. This turns a point with their exact values. */
function exactStep(name: string, { x, y }: Vector, degrees: Fraction, origin?: Vector): OwnStep {
  const { x: cos, y: sin } = unitAt(degrees);
  const result = turned({ x, y }, degrees, origin);
  const number = (value: Piece): Expression => inStyle('fraction', value);
  const line = (axis: 'x' | 'y', first: Surd, sign: '+' | '-', second: Surd): Expression => {
    const product = math`${x} \times ${number(first)}`;
    const start = origin ? math`${origin[axis]} + ${product}` : product;
    return math`${start} ${sign} ${y} \times ${number(second)} = ${number(result[axis])}`;
  };
  return {
    title: { en: 'With exact values', zh: '代入准确值' },
    why: {
      en: tex`A turn by $${degrees}\degree$ has the cosine $${number(cos)}$ and the sine $${number(sin)}$.`,
      zh: tex`旋转角是 $${degrees}\degree$，它的余弦是 $${number(cos)}$，正弦是 $${number(sin)}$。`,
    },
    numbers: [
      line('x', cos, '-', sin),
      line('y', sin, '+', cos),
      math`${name} = ${number(coordinates(result, 'point'))}`,
    ],
  };
}

const inWorld = ({ center, degrees }: RotatedRect, local: PointLike): PointLike =>
  placed(local, center, toRadians(degrees));

function crateMark(crate: RotatedRect): Mark {
  const { x, y } = scale(crate.size, exact(0.5));
  const corners = [vector(x, y), vector(x.neg(), y), vector(x.neg(), y.neg()), vector(x, y.neg())];
  return outlineMark(corners.map((corner) => inWorld(crate, corner)));
}

const middleMark = ({ center }: RotatedRect): Mark => dotMark(center, { term: 'shape', label: 'M' });

function drawCrate(random: Random, level: Level, angles = ANGLES[level]): RotatedRect {
  const [width, height] = random.pick<[number, number]>([
    [4, 2],
    [6, 2],
    [8, 2],
    [6, 4],
    [8, 4],
  ]);
  return {
    center: tidyPoint(random, level === 1 ? 1 : 2, 4),
    size: vector(width, height),
    degrees: exact(random.pick(angles)),
  };
}

function describe({ center, size, degrees }: RotatedRect): Text {
  const way = degrees.gt(0) ? { en: 'counterclockwise', zh: '逆时针' } : { en: 'clockwise', zh: '顺时针' };
  return {
    en: tex`A crate $${size.x}$ wide and $${size.y}$ high is turned $${degrees.abs()}\degree$ ${way.en} about its middle $M${coordinates(center)}$.`,
    zh: tex`宽 $${size.x}$、高 $${size.y}$ 的木箱绕中心 $M${coordinates(center)}$ ${way.zh}旋转了 $${degrees.abs()}\degree$。`,
  };
}

const OWN_AXES: Text = {
  en: 'Its own axes start at $M$ and turn with it: $u$ along its width, $v$ along its height.',
  zh: '它自己的坐标系以 $M$ 为原点，随它一起旋转：$u$ 轴沿宽的方向，$v$ 轴沿高的方向。',
};

const sceneOf = (crate: RotatedRect, center: Vector, r = Surd.of(1)): Scene => ({
  center,
  r,
  middle: crate.center,
  size: crate.size,
  angle: crate.degrees,
});

const WRONG_WAY = {
  name: 'turned-the-wrong-way',
  says: {
    en: tex`Did you turn the wrong way? Going into the crate’s frame undoes its tilt, with $-\theta$. Coming back out uses $+\theta$.`,
    zh: tex`是不是转反了？进入木箱的坐标系要抵消它的倾斜，转 $-\theta$；回到世界坐标才转 $+\theta$。`,
  },
};

const NOT_TURNED = {
  name: 'not-turned',
  says: {
    en: 'Did you leave out the turn? That would be right only for the crate as it was before it turned.',
    zh: '是不是忘了旋转？那是木箱还没有转动时的结果。',
  },
};

function drawEncounter(random: Random, crate: RotatedRect): Encounter<Scene> | undefined {
  const center = add(crate.center, vector(random.signed(1, 6), random.signed(1, 6)));
  const circle = { center, radiusSquared: ONE };
  const closestAt = (degrees: Fraction): Vector => circleRotatedRect(circle, { ...crate, degrees }).closest;
  const upright = { corner: subtract(crate.center, scale(crate.size, exact(0.5))), size: crate.size };
  if (circleRotatedRect(circle, crate).distanceSquared.lt(2)) return undefined;
  const slips: Mistake<Vector>[] = [
    { ...WRONG_WAY, gives: closestAt(crate.degrees.neg()), mayBeRight: true },
    { ...NOT_TURNED, gives: circleRect(circle, upright).closest, mayBeRight: true },
  ];
  return {
    setting: describe(crate),
    noun: { en: 'the crate', zh: '木箱' },
    marks: [crateMark(crate), middleMark(crate)],
    center,
    test: (ball) => circleRotatedRect(ball, crate),
    slips,
    hint: {
      en: tex`Measure $C$ from $M$, turn it by $-\theta$, and clamp it to half the width and half the height.`,
      zh: tex`从 $M$ 量出 $C$ 的位置，旋转 $-\theta$，再夹到半宽、半高的范围内。`,
    },
    scene: (r) => sceneOf(crate, center, r),
  };
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'into-its-frame',
    title: { en: 'Into the crate’s axes', zh: '换到箱子的坐标系' },
    make(random, level) {
      const crate = drawCrate(random, level);
      const stride = level === 3 ? 2 : 1;
      const offset = scale(vector(random.signed(1, 6 / stride), random.signed(1, 6 / stride)), exact(stride));
      const [center, back] = [add(crate.center, offset), crate.degrees.neg()];
      const place = coordinates(center, 'center');
      return askPoint({
        prompt: sentences(describe(crate), OWN_AXES, {
          en: tex`What are the exact coordinates $(u, v)$ of $C${place}$?`,
          zh: tex`求 $C${place}$ 在这个坐标系中的准确坐标 $(u, v)$。`,
        }),
        answer: turned(offset, back),
        mistakes: [
          { ...WRONG_WAY, gives: turned(offset, crate.degrees) },
          { ...NOT_TURNED, gives: offset },
          {
            name: 'not-moved',
            gives: turned(center, back),
            says: {
              en: 'Did you turn about the origin? The crate turns about $M$, so subtract $M$ first.',
              zh: '是不是绕原点转了？木箱绕 $M$ 旋转，要先减去 $M$ 的坐标。',
            },
          },
        ],
        hint: {
          en: tex`Subtract $M$ to get $(o_x, o_y)$. Then $u = o_x \cos\theta + o_y \sin\theta$ and $v = o_y \cos\theta - o_x \sin\theta$.`,
          zh: tex`先减去 $M$ 得到 $(o_x, o_y)$，再算 $u = o_x \cos\theta + o_y \sin\theta$，$v = o_y \cos\theta - o_x \sin\theta$。`,
        },
        givens: [crateMark(crate), middleMark(crate), centerMark(center, 'C')],
        reveals: [
          pathMark([crate.center, inWorld(crate, vector(5, 0))], { term: 'dx', label: 'u' }),
          pathMark([crate.center, inWorld(crate, vector(0, 5))], { term: 'dy', label: 'v' }),
        ],
        place: (local) => inWorld(crate, local),
        working: {
          scene: sceneOf(crate, center),
          from: 'move',
          until: 'turn',
          after: exactStep('(u,\\, v)', offset, back),
        },
      });
    },
  },
  {
    name: 'place-closest',
    title: { en: 'Mark the closest point', zh: '标出最近点' },
    // Only a quarter turn leaves the closest point on the grid.
    levels: [1, 2],
    make(random, level) {
      const encounter = drawEncounter(random, drawCrate(random, level, level === 1 ? [90] : [-90, 270]));
      return encounter && askClosest(encounter, 1, { only: ['move', 'turn', 'clamp', 'turn-back'] });
    },
  },
  {
    name: 'verdict',
    title: { en: 'Do they collide?', zh: '判断是否碰撞' },
    make(random, level) {
      const crate = drawCrate(random, level);
      const encounter = drawEncounter(random, crate);
      if (!encounter) return undefined;
      const { distanceSquared } = measure(encounter);
      const radius = nearRadius(random, 1, distanceSquared);
      // Two decimals of a sine must be enough to decide.
      const margin = Math.abs(Math.sqrt(Number(distanceSquared)) - Number(radius));
      const isQuarter = crate.degrees.divisible(90);
      if (margin < 0.15 && !isQuarter) return undefined;
      const asRadians = exact(toDegrees(Number(crate.degrees)));
      const misread = circleRotatedRect(circleOf(encounter.center, radius), { ...crate, degrees: asRadians });
      const degreesForRadians = {
        name: 'degrees-for-radians',
        gives: isQuarter ? undefined : misread.closest,
        says: {
          en: 'Was your calculator set to radians? The angle is in degrees. In code, multiply it by $\\pi / 180$ first.',
          zh: '计算器是不是设成了弧度制？题目给的是角度。写程序时，要先乘 $\\pi / 180$。',
        },
      };
      return askVerdict(
        { ...encounter, slips: [...encounter.slips, degreesForRadians] },
        { radius, options: SHAPE_VERDICTS, from: 'move', until: 'compare' },
      );
    },
  },
  {
    name: 'find-corner',
    title: { en: 'Find a corner', zh: '求顶点的坐标' },
    make(random, level) {
      const crate = drawCrate(random, level);
      const corner = vector(
        crate.size.x.mul(random.signed(1, 1)).div(2),
        crate.size.y.mul(random.signed(1, 1)).div(2),
      );
      // The lesson finds this corner for a ball that lies beyond it.
      const beyond = inWorld(
        crate,
        vector(corner.x.add(2 * Number(corner.x.s)), corner.y.add(2 * Number(corner.y.s))),
      );
      const ball = vector(Math.round(Number(beyond.x)), Math.round(Number(beyond.y)));
      return askPoint({
        prompt: sentences(describe(crate), OWN_AXES, {
          en: tex`Exactly where in the world is its corner $(u, v) = ${coordinates(corner)}$?`,
          zh: tex`求顶点 $(u, v) = ${coordinates(corner)}$ 的准确的世界坐标。`,
        }),
        answer: turned(corner, crate.degrees, crate.center),
        mistakes: [
          { ...WRONG_WAY, gives: turned(corner, crate.degrees.neg(), crate.center) },
          { ...NOT_TURNED, gives: add(crate.center, corner) },
          {
            name: 'not-moved',
            gives: turned(corner, crate.degrees),
            says: {
              en: 'The turn is right, but that is still measured from $M$. Add $M$ to finish.',
              zh: '旋转对了，但这还是从 $M$ 量起的位置。最后要加上 $M$ 的坐标。',
            },
          },
        ],
        hint: {
          en: tex`Turn by $+\theta$, to $(u \cos\theta - v \sin\theta,\, u \sin\theta + v \cos\theta)$. Then add $M$.`,
          zh: tex`先旋转 $+\theta$，得到 $(u \cos\theta - v \sin\theta,\, u \sin\theta + v \cos\theta)$，再加上 $M$ 的坐标。`,
        },
        givens: [middleMark(crate)],
        reveals: [crateMark(crate)],
        working: {
          scene: sceneOf(crate, ball),
          only: ['turn-back'],
          after: exactStep('Q', corner, crate.degrees, crate.center),
        },
      });
    },
  },
];

export default questions;
