import { replacing, type Expression } from '../../algebra/expression';
import type { Fraction } from '../../math/fraction';
import type { Vector } from '../../math/vector';
import { coordinates, dotProduct, sumOf } from '../../notation/arithmetic';
import { shiftedSquares } from '../../notation/circle';
import { mark, math } from '../../notation/math';
import { placesToSee, readable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { coefficientPlaces } from './answerSteps';
import { askGrown, askMiddleTerm, askMovingCenter, askStride } from './setupAsks';
import type { Solution, StepName } from './solve';
import { REACH, S, T } from './symbols';

const POWERS = [undefined, T, math`${T}^2`];

/** A polynomial in t, from each coefficient and its power. */
function inT(places: number, ...terms: readonly (readonly [Fraction, number])[]): Expression {
  const exactly = sumOf(terms.map(([coefficient, power]) => [coefficient, POWERS[power]]));
  return replacing(exactly, (part) =>
    part.kind === 'number' && !part.isFixed ? readable(part.value, places) : undefined,
  );
}

/** From the frames that miss the hit to the quadratic that cannot. */
export function setupSteps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, stride, reach, shot } = solution;
  const { center, r, post, r2, velocity, fps } = scene;
  const { offset, a, b, c, path, firstFrame } = shot;
  const places = coefficientPlaces(shot);
  const limit = mark('radius', readable(path.radiusSquared, places));
  const moving = (start: Fraction, axis: 'x' | 'y'): Expression => inT(places, [start, 0], [stride[axis], 1]);
  const shown = (point: Vector): Record<'x' | 'y', Expression> => ({
    x: readable(point.x, placesToSee(point.x, places + 2)),
    y: readable(point.y, placesToSee(point.y, places + 2)),
  });
  const [from, step] = [shown(offset), shown(stride)];

  return [
    {
      name: 'frames',
      ask: () => askStride(solution),
      title: { en: 'A game sees only frames', zh: '游戏只能逐帧判断' },
      why: {
        en: tex`With velocity $\vec{v}$ and $f$ frames a second, the ball jumps by $${S}$ each frame. The game tests where it lands, and nowhere between.`,
        zh: tex`球的速度是 $\vec{v}$，每秒 $f$ 帧，每一帧的位移就是 $${S}$。游戏只判断每一帧的位置，两帧之间一概不看。`,
      },
      numbers: [
        math`${S} = ${mark('along', math`\vec{v}`)} \div f = (${mark('along', velocity.x)} \div ${fps}, ${mark('along', velocity.y)} \div ${fps}) = ${coordinates(step, 'along')}`,
      ],
      conclusion: {
        text: firstFrame
          ? { en: tex`Frame $${firstFrame}$ shows a hit.`, zh: tex`第 $${firstFrame}$ 帧发现了碰撞。` }
          : { en: 'No frame shows a hit. Was there one?', zh: '没有一帧发现碰撞。真的没撞上吗？' },
      },
    },
    {
      name: 'grow',
      ask: () => askGrown(solution),
      title: { en: 'Shrink the ball to a point', zh: '把球缩成一个点' },
      why: {
        en: tex`Add the ball’s radius to the post’s, as with two balls, to get a circle of radius $${REACH}$. The ball just touches the post when its center $(x, y)$ is on this circle.`,
        zh: tex`和两个球的碰撞一样，把球的半径加给木桩，得到半径为 $${REACH}$ 的大圆。球刚好碰到木桩，就是球心 $(x, y)$ 落在这个大圆上。`,
      },
      numbers: [
        math`${REACH} = ${mark('radius', r)} + ${mark('radius', r2)} = ${mark('radius', readable(reach))}`,
        math`${shiftedSquares(post, 'shape')} = ${limit}`,
      ],
    },
    {
      name: 'substitute',
      ask: () => askMovingCenter(solution),
      title: { en: 'Put in the moving center', zh: '代入运动的球心' },
      why: {
        en: tex`The center starts at $C$. After $${T}$ frames it is at $C + ${T}\,${S}$, and $${T}$ need not be whole. Put that into the equation, and only $${T}$ is unknown.`,
        zh: tex`球心从 $C$ 出发，经过 $${T}$ 帧到达 $C + ${T}\,${S}$，这里的 $${T}$ 不必是整数。把它代入圆的方程，未知数就只剩 $${T}$。`,
      },
      numbers: [
        math`x = ${moving(center.x, 'x')} \qquad y = ${moving(center.y, 'y')}`,
        math`${moving(offset.x, 'x')}^2 + ${moving(offset.y, 'y')}^2 = ${limit}`,
      ],
    },
    {
      name: 'quadratic',
      ask: () => askMiddleTerm(solution),
      title: { en: 'Multiply out', zh: '展开成一元二次方程' },
      why: {
        en: tex`Collect the powers of $${T}$ to get $a${T}^2 + b${T} + c = 0$. With $d$ the distance between centers, the left side is $d^2 - ${REACH}^2$: below zero, the ball is in the post.`,
        zh: tex`按 $${T}$ 的次数整理，得到 $a${T}^2 + b${T} + c = 0$。设圆心距为 $d$，左边就是 $d^2 - ${REACH}^2$：它小于 0 时，球陷在木桩里。`,
      },
      numbers: [
        math`a = ${mark('along', step.x)}^2 + ${mark('along', step.y)}^2 = ${readable(a, places)}`,
        math`b = 2\,(${dotProduct([from, 'center'], [step, 'along'])}) = ${readable(b, places)}`,
        math`c = ${mark('center', from.x)}^2 + ${mark('center', from.y)}^2 - ${limit} = ${readable(c, places)}`,
        math`${inT(places, [a, 2], [b, 1], [c, 0])} = 0`,
      ],
    },
  ];
}
