import type { Equation } from '../algebra';
import { clamp } from '../geometry';
import { isZero, snapTo, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { surdPoint } from '../math/surdPoint';
import { lengthSquared, type Vector } from '../math/vector';
import {
  filled,
  type Changes,
  type EquationField,
  type Fields,
  type FieldValue,
  type NumberField,
  type Offered,
  type Range,
  type Scene,
  type SceneOf,
} from './fields';

/** The largest denominator in a scene: four decimals, or a fraction as fine as that. */
export const FINEST = 10_000n;

/** Each further root doubles the terms of an exact quotient, so a scene's points share a few small ones. */
export const ROOTS = { most: 3, largest: 10_000n } as const;

export const isWithin = (value: Surd, { min, max }: Range): boolean =>
  value.compare(min) >= 0 && value.compare(max) <= 0;

const radicandsOf = ({ terms }: Surd): bigint[] =>
  terms.flatMap(({ radicand }) => (radicand > 1n ? [radicand] : []));

/** Whether it is a + b√n, with parts that are not too large. */
export function hasOneRoot(value: Surd, range: Range): boolean {
  const [radicand = 1n, another] = radicandsOf(value);
  return !another && radicand <= ROOTS.largest && value.summands().every((part) => isWithin(part, range));
}

export const isTooFine = ({ terms }: Surd): boolean =>
  terms.some(({ coefficient }) => coefficient.d > FINEST);

export function hasTooManyRoots(scene: Scene): boolean {
  const radicands = Object.values(scene).flatMap((value) =>
    typeof value === 'object' && 'x' in value ? [value.x, value.y].map(Surd.of).flatMap(radicandsOf) : [],
  );
  return new Set(radicands).size > ROOTS.most;
}

function limitNumber(value: Fraction, { min, max, whole }: Range): Fraction {
  if (whole) return clamp(value.round(), min, max);
  return clamp(value.d > FINEST ? snapTo(Number(value)) : value, min, max);
}

function limitRadius(value: Surd, range: Range): Surd {
  const squared = value.square().rational;
  const fits = squared && squared.d <= FINEST ** 2n && isWithin(value, range);
  if (fits && !value.rational) return value;
  return Surd.of(limitNumber(value.rational ?? snapTo(Number(value)), range));
}

function limitCoordinate(value: Surd, range: Range): Surd {
  if (hasOneRoot(value, range) && !isTooFine(value) && isWithin(value, range)) return value;
  return Surd.of(limitNumber(value.rational ?? snapTo(Number(value)), range));
}

function limitPoint({ x, y }: Vector, range: Range): Vector {
  return { x: limitNumber(x, range), y: limitNumber(y, range) };
}

function limitEquation(given: Equation | string, field: EquationField): Equation | undefined {
  const read = typeof given === 'string' ? { ...field.read(given), text: given } : given;
  return read.kind !== 'error' && read.kind === (field.accepts ?? read.kind) ? read : undefined;
}

/** The nearest value that the field allows, or undefined where there is none. */
function limitValue(field: Offered): FieldValue | undefined {
  switch (field.kind) {
    case 'number':
      return limitNumber(field.value, field.range);
    case 'radius':
      return limitRadius(field.value, field.range);
    case 'point': {
      const point = limitPoint(field.value, field.range);
      return field.nonzero && isZero(lengthSquared(point)) ? undefined : point;
    }
    case 'surdPoint': {
      const { x, y } = surdPoint(field.value);
      return { x: limitCoordinate(x, field.range), y: limitCoordinate(y, field.range) };
    }
    case 'points': {
      const fits = field.value.length >= field.count.min && field.value.length <= field.count.max;
      return fits ? field.value.map((point) => limitPoint(point, field.range)) : undefined;
    }
    case 'equation':
      return limitEquation(field.value, field);
    case 'text':
      return field.value.length <= field.most ? field.value : undefined;
    case 'choice':
      return field.value;
  }
}

/** A number field's range in this scene. */
export function rangeIn(scene: Scene, { range, picksFrom }: NumberField): Range {
  const points = picksFrom && scene[picksFrom];
  if (!points) return range;
  return { ...range, max: range.min + (Array.isArray(points) ? points.length : Number(points)) - 1 };
}

/** Applies a drag's changes, each stopped at its field's limits. */
export function applyChanges<F extends Fields>(
  fields: F,
  scene: NoInfer<SceneOf<F>>,
  changes: NoInfer<Changes<SceneOf<F>>>,
): SceneOf<F>;
export function applyChanges(fields: Fields, scene: Scene, changes: Changes): Scene {
  const next = { ...scene };
  for (const [name, field] of Object.entries(fields)) {
    const value = changes[name];
    const limited = value === undefined ? undefined : limitValue(filled(field, value));
    if (limited === undefined) continue;
    if (field.kind !== 'surdPoint' || !hasTooManyRoots({ ...next, [name]: limited })) next[name] = limited;
  }
  // A pick whose point is gone moves to the last one.
  for (const [name, field] of Object.entries(fields)) {
    const pick = field.kind === 'number' && field.picksFrom ? filled(field, next[name]) : undefined;
    if (pick?.kind === 'number') next[name] = limitNumber(pick.value, rangeIn(next, pick));
  }
  return next;
}
