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

function equationsOf({ accepts }, number) {
  const text = fc
    .tuple(number, fc.constantFrom('', '', '', '', '', '√3'))
    .map(([value, root]) => `(${value.toFraction()})${root}`);
  const from = (write) => fc.array(text, { minLength: 5, maxLength: 5 }).map(write);
  const circles = [
    from(([a, b, r]) => `(x-${a})^2+(y-${b})^2=${r}^2`),
    from(([a, b, c]) => `(x+${a})^2+(y+${b})^2=${c}`),
    from(([a, d, e, f]) => `${a}x^2+${a}y^2+${d}x=${e}y+${f}`),
  ];
  const lines = [from(([a, b, c]) => `${a}x+${b}y+${c}=0`), from(([k, m]) => `y=${k}x+${m}`)];
  const others = [
    from(([a, b, c, d]) => `${a}x^2+${b}xy+${c}y^2=${d}`),
    from(([a, b]) => `y=${a}x^3+${b}x^2`),
  ];
  return fc.oneof(
    ...({ circle: circles, line: lines }[accepts] ?? [...circles, ...circles, ...lines, ...others]),
  );
}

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
    case 'surdPoint': {
      const withRoot = fc
        .tuple(number, fc.constantFrom(2, 3, 3), fc.constantFrom(0, 0, 1))
        .map(([times, radicand, whole]) => Surd.sqrt(radicand).mul(times).add(whole));
      const coordinate = fc.oneof(number, withRoot);
      return fc.oneof({ arbitrary: point, weight: 2 }, fc.record({ x: coordinate, y: coordinate }));
    }
    case 'points':
      return fc.array(point, { minLength: field.count.min, maxLength: field.count.max });
    case 'choice':
      return fc.constantFrom(...Object.keys(field.options));
    case 'equation':
      return equationsOf(field, number);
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
