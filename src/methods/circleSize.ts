import type { Expression } from '../algebra/expression';
import { circleMark } from '../derivation/marks';
import type { Step, Worked } from '../derivation/step';
import type { RealCircle } from '../geometry';
import { Approximate, type Real } from '../math/real';
import { squareRoot } from '../math/root';
import { chain, sumOf } from '../notation/arithmetic';
import { letter, mark } from '../notation/math';
import { about, handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { R } from '../notation/symbols';

const withPi = (times: Real): Real => times.mul(new Approximate(Math.PI));
const inPi = (times: Real): Expression[] => [sumOf([[shortened(times), '\\pi']]), about(withPi(times))];

export function circleArea(
  { center, radiusSquared }: RealCircle,
  { math, tex }: Style,
  symbol: Expression = letter('S'),
): Worked<Real, readonly [Step]> {
  const step: Step = {
    name: 'area',
    title: { en: 'Find the area', zh: '求圆的面积' },
    why: {
      en: tex`The area $${symbol}$ of a circle needs only $${R}^2$.`,
      zh: tex`求圆的面积 $${symbol}$，只要知道 $${R}^2$。`,
    },
    numbers: [math`${chain(symbol, math`\pi ${R}^2`, ...inPi(radiusSquared))}`],
    marks: [circleMark(center, squareRoot(radiusSquared))],
  };
  return { result: withPi(radiusSquared), steps: [step] };
}

export function circumference(
  { center, radiusSquared }: RealCircle,
  { math, tex }: Style,
  symbol: Expression = letter('L'),
): Worked<Real, readonly [Step]> {
  const radius = squareRoot(radiusSquared);
  const step: Step = {
    name: 'circumference',
    title: { en: 'Find the circumference', zh: '求圆的周长' },
    why: {
      en: tex`The circumference $${symbol}$ is $\pi$ times the diameter.`,
      zh: tex`圆的周长 $${symbol}$ 是直径的 $\pi$ 倍。`,
    },
    numbers: [
      math`${chain(symbol, math`2\pi ${R}`, math`2\pi \times ${mark('radius', handy(radius))}`, ...inPi(radius.mul(2)))}`,
    ],
    marks: [circleMark(center, radius)],
  };
  return { result: withPi(radius.mul(2)), steps: [step] };
}
