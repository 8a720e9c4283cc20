import { Approximate } from '../../math/real';
import { Surd } from '../../math/surd';
import { Beyond } from './budget';
import { keyOf, partsIn, type Poly } from './poly';
import { atomsIn, PI, Quantity } from './quantity';

const [ROOT2, ROOT3, ROOT6] = [Surd.sqrt(2), Surd.sqrt(3), Surd.sqrt(6)];

/** Of 0°, 15°, …, 90°. */
const COSINES = [
  Surd.of(1),
  ROOT6.add(ROOT2).div(4),
  ROOT3.div(2),
  ROOT2.div(2),
  Surd.of(0.5),
  ROOT6.sub(ROOT2).div(4),
  Surd.of(0),
];

function cosineOfSteps(steps: number): Surd {
  const folded = Math.abs((((steps % 24) + 36) % 24) - 12);
  return folded > 6 ? (COSINES[12 - folded] as Surd).neg() : (COSINES[folded] as Surd);
}

/** The angle from 0 to π with this cosine: a multiple of π where it is a special one. */
export function angleWith(cosine: Quantity): Quantity {
  const { real } = cosine;
  const float = real && Math.acos(Math.max(-1, Math.min(1, Number(real))));
  const steps = Math.round(((float ?? 0) * 12) / Math.PI);
  if (real?.equals(cosineOfSteps(steps))) return PI.mul(steps).div(12);
  const name = `∠(${[cosine.top, ...cosine.bottom].map(keyOf).join('/')})`;
  return Quantity.atom(
    name,
    { kind: 'angle', cosine, value: float === undefined ? undefined : new Approximate(float) },
    cosine.atoms,
  );
}

/** As times · (an angle with that cosine) + rest. */
export function splitAngle(
  value: Quantity,
): { cosine: Quantity; times: Quantity; rest: Quantity } | undefined {
  const name = atomsIn([value.top], value.atoms).find((letter) => value.atoms[letter]?.kind === 'angle');
  const atom = value.atoms[name ?? ''];
  if (!name || atom?.kind !== 'angle') return undefined;
  const parts = partsIn(value.top, name).map((part: Poly) =>
    Quantity.fraction(part, value.bottom, value.atoms),
  );
  const [rest, times] = parts;
  return rest && times && parts.length === 2 ? { cosine: atom.cosine, times, rest } : undefined;
}

/** The cosine and the sine: exact for special angles, and for halves, multiples and sums of measured ones. */
export function turnOf(angle: Quantity): readonly [cosine: Quantity, sine: Quantity] {
  const steps = angle.div(PI).mul(12).real?.rational;
  if (steps?.d === 1n)
    return [Quantity.of(cosineOfSteps(Number(steps))), Quantity.of(cosineOfSteps(6 - Number(steps)))];
  const split = splitAngle(angle);
  const times = Number(split?.times.real?.rational);
  if (split && [0.5, 1, 2, 3].includes(Math.abs(times))) {
    const cosine = Math.abs(times) < 1 ? split.cosine.add(1).div(2).sqrt() : split.cosine;
    const sine = cosine.square().neg().add(1).sqrt().mul(Math.sign(times));
    let [c, s] = turnOf(split.rest);
    for (let done = 0; done < Math.abs(times); done++)
      [c, s] = [c.mul(cosine).sub(s.mul(sine)), s.mul(cosine).add(c.mul(sine))];
    return [c, s];
  }
  if (!angle.real) throw new Beyond('methods');
  const of = (apply: (value: number) => number): Quantity =>
    Quantity.of(new Approximate(apply(Number(angle.real))));
  return [of(Math.cos), of(Math.sin)];
}
