import { Approximate, type Real } from './real';
import { Surd } from './surd';

// Each new root can double the terms of a product, and a division multiplies their digits. No book goes past these.
const MOST = { terms: 4, digits: 40 };

/** Whether exact arithmetic on these numbers together is quick enough to follow a drag. Plain fractions always are. */
function areWorkable(values: readonly Real[]): boolean {
  const sums = values.flatMap((value) => (value instanceof Surd && !value.rational ? [value.terms] : []));
  const isShort = (terms: Surd['terms']): boolean =>
    terms.length < 2 ||
    terms.reduce((sum, { coefficient: { n, d } }) => sum + Math.log10(Number(n * d)), 0) <= MOST.digits;
  return new Set(sums.flat().map(({ radicand }) => radicand)).size <= MOST.terms && sums.every(isShort);
}

/** As they are, or else with their roots approximate. */
export function workable<const Values extends readonly Real[]>(
  values: Values,
): { [At in keyof Values]: Real };
export function workable(values: readonly Real[]): readonly Real[] {
  return areWorkable(values)
    ? values
    : values.map((value) => (value.rational ? value : new Approximate(Number(value))));
}
