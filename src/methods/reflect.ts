import type { Expression } from '../algebra/expression';
import { askPoint } from '../derivation/ask';
import { dotMark, pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { dropPerpendicular, type RealLine } from '../geometry';
import type { Real } from '../math/real';
import { along, offsetTo, type RealPoint } from '../math/surdPoint';
import { chain, coordinates } from '../notation/arithmetic';
import { handy, handyPoint } from '../notation/rounding';
import type { Style } from '../notation/style';
import { footOfPerpendicular } from './footOfPerpendicular';

/** The image of a point, called `name`, as far beyond `middle` as the point is before it. */
export function reflectInPoint(
  point: Named<RealPoint>,
  middle: Named<RealPoint>,
  { math, tex }: Style,
  name: Expression,
): Worked<RealPoint, readonly [Step]> {
  const image = along(middle, offsetTo(point, middle));
  const doubled = (axis: 'x' | 'y'): Expression =>
    math`2 \times ${handy(middle[axis])} - ${handy(point[axis])}`;
  const step: Step = {
    name: 'image',
    title: { en: tex`Find the image $${name}$`, zh: tex`求对称点 $${name}$` },
    why: {
      en: tex`$${middle.name}$ is the midpoint of $${point.name}$ and $${name}$. So double its coordinates, and subtract those of $${point.name}$.`,
      zh: tex`$${middle.name}$ 是 $${point.name}$、$${name}$ 的中点，所以用它的坐标的 2 倍减去 $${point.name}$ 的坐标。`,
    },
    numbers: [
      chain(
        name,
        coordinates({ x: doubled('x'), y: doubled('y') }),
        math`${coordinates(handyPoint(image), 'point')}`,
      ),
    ],
    marks: [pathMark([point, image], { dashed: true }), dotMark(image, { label: name })],
    ask: () =>
      askPoint({
        prompt: {
          en: tex`Where is $${name}$, the image of $${point.name}$?`,
          zh: tex`点 $${point.name}$ 的对称点 $${name}$ 在哪里？`,
        },
        answer: image,
        mistakes: [],
        hint: {
          en: tex`Go from $${point.name}$ to $${middle.name}$, and then as far again.`,
          zh: tex`从 $${point.name}$ 走到 $${middle.name}$，再走同样远。`,
        },
      }),
  };
  return { result: image, steps: [step] };
}

/** The image of a point in a line, by way of the foot of its perpendicular. */
export function reflectInLine(
  point: Named<RealPoint>,
  line: Named<RealLine>,
  style: Style,
  names: { readonly image: Expression; readonly foot: Expression },
): Worked<RealPoint> {
  const foot = { ...dropPerpendicular<Real>(point, line).foot, name: names.foot };
  const { result, steps } = reflectInPoint(point, foot, style, names.image);
  if (!line.a.equals(0) && !line.b.equals(0))
    return { result, steps: [...footOfPerpendicular(point, line, style, names.foot).steps, ...steps] };
  const [moved, kept] = line.a.equals(0) ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const mirrored = {
    ...handyPoint(point),
    [moved]: style.math`2 \times ${handy(foot[moved])} - ${handy(point[moved])}`,
  };
  const step: Step = {
    ...steps[0],
    why: {
      en: `The mirror runs along the $${kept}$ direction, so $${kept}$ stays, and $${moved}$ goes as far to the other side.`,
      zh: `对称轴沿 $${kept}$ 轴方向，所以 $${kept}$ 不变，$${moved}$ 到对称轴另一侧同样远的地方。`,
    },
    numbers: [
      style.math`${chain(names.image, coordinates(mirrored), coordinates(handyPoint(result), 'point'))}`,
    ],
    ask: undefined,
  };
  return { result, steps: [step] };
}
