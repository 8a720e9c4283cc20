import { squareRoot } from '../../math/root';
import { Surd } from '../../math/surd';
import {
  add,
  degreeIn,
  derivative,
  divided,
  fromParts,
  isNil,
  isNumber,
  lettersOf,
  mul,
  NIL,
  partsIn,
  primitive,
  raised,
  single,
  sub,
  UNIT,
  type Poly,
} from './poly';
import { commonFactor, contentIn, isExactPoly, quotient } from './resultant';
import { realRoots } from './roots';

/** The polynomial whose square this is, with no new square roots among its numbers. */
function exactRoot(p: Poly): Poly | undefined {
  if (isNumber(p)) return p.sign() >= 0 && squareRoot(p).rational ? squareRoot(p) : undefined;
  const half = (p.parts.length - 1) / 2;
  const lead = Number.isInteger(half) ? exactRoot(p.parts.at(-1) as Poly) : undefined;
  if (!lead) return undefined;
  let root = mul(lead, raised(single(p.letter), half));
  for (let power = half - 1; power >= 0; power--) {
    const next = divided(partsIn(sub(p, mul(root, root)), p.letter)[half + power] ?? NIL, add(lead, lead));
    if (!next) return undefined;
    root = add(root, mul(next, raised(single(p.letter), power)));
  }
  return isNil(sub(p, mul(root, root))) ? root : undefined;
}

/** b² − 4ac, for the coefficients c, b, a. */
export const discriminantOf = ([c = NIL, b = NIL, a = NIL]: readonly Poly[]): Poly =>
  sub(mul(b, b), mul(Surd.of(4), mul(a, c)));

function* trialFactors(p: Poly): Generator<Poly> {
  const letters = lettersOf(p);
  for (const letter of letters) yield contentIn(p, letter);
  const [letter = ''] = letters.sort((one, other) => degreeIn(p, one) - degreeIn(p, other));
  const parts = partsIn(p, letter);
  if (parts.length === 2) return;
  if (isNil(parts[0] as Poly)) yield single(letter);
  yield commonFactor(p, derivative(p, letter));
  if (parts.length === 3) {
    const [, b = NIL, a = NIL] = parts;
    const root = exactRoot(discriminantOf(parts));
    const linear = root && fromParts([add(b, root), add(a, a)], single(letter));
    if (linear) yield quotient(linear, contentIn(linear, letter));
  } else if (letters.length === 1) {
    for (const root of realRoots(p)) {
      const [first, second] = root instanceof Surd ? root.summands() : [];
      if (root.rational) yield sub(single(letter), root);
      else if (first) {
        const [middle, reach] = second ? [first, second] : [NIL, first];
        if (middle.rational) yield sub(raised(sub(single(letter), middle), 2), reach.square());
      }
    }
  }
}

/** The factors that school methods find, as often as each divides, without the number in front. */
export function factorsOf(poly: Poly): Poly[] {
  if (isNumber(poly)) return [];
  const p = primitive(poly);
  if (!isExactPoly(p)) return [p];
  for (const factor of trialFactors(p)) {
    const rest = isNumber(factor) ? UNIT : divided(p, factor);
    if (rest && !isNumber(rest)) return [...factorsOf(factor), ...factorsOf(rest)];
  }
  return [p];
}
