import type { Expression } from '../algebra/expression';
import { askNumber } from '../derivation/ask';
import type { Step, Worked } from '../derivation/step';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { squaredLength, type RealPoint } from '../math/surdPoint';
import { chain, coordinates, dotProduct } from '../notation/arithmetic';
import { handy, handyPoint, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';

const dotOf = (u: RealPoint, v: RealPoint): Real => u.x.mul(v.x).add(u.y.mul(v.y));
const multipliedOut = (u: RealPoint, v: RealPoint): Expression =>
  dotProduct([handyPoint(u), 'along'], [handyPoint(v), 'normal']);

export function scalarProduct(u: RealPoint, v: RealPoint, { math }: Style): Worked<Real, readonly [Step]> {
  const result = dotOf(u, v);
  const why = {
    en: 'Multiply the $x$ parts, multiply the $y$ parts, and add.',
    zh: '横坐标之积加上纵坐标之积。',
  };
  const step: Step = {
    name: 'dot',
    title: { en: 'Find the dot product', zh: '求数量积' },
    why,
    numbers: [
      math`${coordinates(handyPoint(u), 'along')} \cdot ${coordinates(handyPoint(v), 'normal')} = ${multipliedOut(u, v)} = ${handy(result)}`,
    ],
    ask: () =>
      askNumber({
        prompt: { en: 'What is the dot product?', zh: '数量积是多少？' },
        answer: shortened(result),
        mistakes: [],
        hint: why,
      }),
  };
  return { result, steps: [step] };
}

/** The cosine of the angle θ between two directions. Between lines, that is the angle which is not obtuse. */
export function angleCosine(
  u: RealPoint,
  v: RealPoint,
  areLines: boolean,
  { math, tex }: Style,
): Worked<Real, readonly [Step]> {
  const [one, other] = [u, v].map((direction) => math`${coordinates(handyPoint(direction))}`) as [
    Expression,
    Expression,
  ];
  const result = (areLines ? dotOf(u, v).abs() : dotOf(u, v)).div(
    squareRoot(squaredLength(u).mul(squaredLength(v))),
  );
  const top = areLines ? math`|${multipliedOut(u, v)}|` : multipliedOut(u, v);
  const step: Step = {
    name: 'cosine',
    title: { en: tex`Find the cosine of the angle $\theta$`, zh: tex`求夹角 $\theta$ 的余弦值` },
    why: {
      en:
        tex`The two directions are $${one}$ and $${other}$. Divide their dot product by both lengths.` +
        (areLines ? ' Of the angles between two lines, take the one that is not obtuse.' : ''),
      zh:
        tex`两个方向向量是 $${one}$ 和 $${other}$，用数量积除以它们的模的积。` +
        (areLines ? '两直线的夹角不是钝角，所以取绝对值。' : ''),
    },
    numbers: [
      math`${chain(math`\cos \theta`, math`\frac{${top}}{\sqrt{${handy(squaredLength(u))}} \times \sqrt{${handy(squaredLength(v))}}}`, handy(result))}`,
    ],
  };
  return { result, steps: [step] };
}
