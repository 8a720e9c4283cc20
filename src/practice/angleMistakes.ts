import { realPointOnCircle } from '../geometry/pointOnCircle';
import { exact, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { surdPoint, type RealPoint } from '../math/surdPoint';
import { ORIGIN, polar, snapPoint, type Vector } from '../math/vector';
import { R } from '../notation/symbols';
import { tex } from '../notation/tex';
import type { Mistake } from '../derivation/ask';

/** More digits than anyone copies from a calculator. */
const CALCULATOR_STEP = exact(1e-6);

/** The slips in finding (a + r cos θ, b + r sin θ), at a special angle. */
export function placingMistakes(center: Vector, radius: Surd, degrees: Fraction): Mistake<RealPoint>[] {
  const at = (angle: Fraction, from = center, r = radius): RealPoint =>
    realPointOnCircle(from, r, angle).position;
  const [turn, halfTurn] = [Number(degrees), Number(degrees) % 180];
  const isQuarter = turn % 90 === 0;
  return [
    {
      name: 'sine-for-cosine',
      gives: at(exact(90 - turn)),
      mayBeRight: true,
      says: {
        en: 'The sine and the cosine have changed places. The cosine goes with $x$.',
        zh: '正弦和余弦用反了。横坐标 $x$ 用的是余弦。',
      },
    },
    {
      name: 'signs-dropped',
      gives: isQuarter || turn % 360 < 90 ? undefined : at(exact(Math.min(halfTurn, 180 - halfTurn))),
      says: {
        en: 'Mind the quadrant. Left of the center the cosine is negative, and below it the sine is.',
        zh: '注意象限：在圆心左侧，余弦为负；在圆心下方，正弦为负。',
      },
    },
    {
      name: 'center-left-out',
      gives: at(degrees, ORIGIN),
      mayBeRight: true,
      says: {
        en: 'That is the way from the center. Add the center’s coordinates to it.',
        zh: '这只是相对于圆心的位移，还要加上圆心的坐标。',
      },
    },
    {
      name: 'radius-left-out',
      gives: at(degrees, center, Surd.of(1)),
      says: {
        en: tex`The direction is right, but that is only $1$ from the center. Multiply the cosine and the sine by $${R}$.`,
        zh: tex`方向对了，但这个点离圆心只有 $1$。余弦和正弦都要乘 $${R}$。`,
      },
    },
    {
      name: 'degrees-for-radians',
      gives: isQuarter
        ? undefined
        : surdPoint(snapPoint(polar(center, Number(radius), turn), CALCULATOR_STEP)),
      says: {
        en: tex`That takes $${degrees}$ as radians. Set the calculator to degrees, or multiply by $\pi / 180$ first, as code must.`,
        zh: tex`这是把 $${degrees}$ 当成弧度了。把计算器设为角度制，或者像写程序那样先乘 $\pi / 180$。`,
      },
    },
  ];
}
