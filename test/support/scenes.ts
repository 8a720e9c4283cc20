import fc from 'fast-check';
import Fraction from 'fraction.js';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { initialScene } from '../../src/scene/fields';
import { applyChanges } from '../../src/scene/limits';

// Few values, so that points coincide, lengths are zero and centers lie on edges; then awkward ones.
const crowded = fc.integer({ min: -1, max: 2 }).map(exact);
const ordinary = fc.integer({ min: -20, max: 20 }).map((n) => new Fraction(n, 2));
const awkward = fc.oneof(
  fc.tuple(fc.integer({ min: -60, max: 60 }), fc.constantFrom(3, 7, 10)).map(([n, d]) => new Fraction(n, d)),
  fc.constantFrom(-1000, 1000, 0.0001, 999.9999).map(exact),
);

function valuesOf(field, number) {
  const point = fc.record({ x: number, y: number });
  switch (field.kind) {
    case 'number':
      return fc.oneof(
        number,
        fc.integer({ min: Math.ceil(field.range.min), max: Math.floor(field.range.max) }).map(exact),
      );
    case 'radius':
      return fc.oneof(
        number.map((n) => Surd.of(n.abs())),
        number.map((n) => Surd.sqrt(n.abs())),
      );
    case 'point':
      return point;
    case 'points':
      return fc.array(point, { minLength: field.count.min, maxLength: field.count.max });
    case 'choice':
      return fc.constantFrom(...Object.keys(field.options));
    default:
      throw new Error(`No random values for a ${field.kind} field.`);
  }
}

/** Random scenes that a link could hold, degenerate ones included. */
export function scenesOf({ fields }) {
  const changes = (number) =>
    fc.record(
      Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valuesOf(field, number)])),
    );
  return fc
    .oneof(changes(crowded), changes(ordinary), changes(fc.oneof(ordinary, awkward)))
    .map((change) => applyChanges(fields, initialScene(fields), change));
}
