import { readEquation } from '../algebra';
import { clamp } from '../geometry';
import { isZero, snapTo, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { lengthSquared, type Vector } from '../math/vector';
import type { Field, Fields, FieldValue, NumberField, Range, Scene } from './fields';

/** The largest denominator in a scene: four decimals, or a fraction as fine as that. */
export const FINEST = 10_000n;

function limitNumber(value: Fraction, { min, max, whole }: Range): Fraction {
  if (whole) return clamp(value.round(), min, max);
  return clamp(value.d > FINEST ? snapTo(Number(value)) : value, min, max);
}

function limitRadius(value: Surd, range: Range): Surd {
  const squared = value.square().rational;
  const fits =
    squared && squared.d <= FINEST ** 2n && value.compare(range.min) >= 0 && value.compare(range.max) <= 0;
  if (fits && !value.rational) return value;
  return Surd.of(limitNumber(value.rational ?? snapTo(Number(value)), range));
}

function limitPoint({ x, y }: Vector, range: Range): Vector {
  return { x: limitNumber(x, range), y: limitNumber(y, range) };
}

/** The nearest value that the field allows, or undefined where there is none. */
function limitValue(field: Field, value: FieldValue): FieldValue | undefined {
  switch (field.kind) {
    case 'number':
      return limitNumber(value as Fraction, field.range);
    case 'radius':
      return limitRadius(value as Surd, field.range);
    case 'point': {
      const point = limitPoint(value as Vector, field.range);
      return field.nonzero && isZero(lengthSquared(point)) ? undefined : point;
    }
    case 'points': {
      const points = value as readonly Vector[];
      const fits = points.length >= field.count.min && points.length <= field.count.max;
      return fits ? points.map((point) => limitPoint(point, field.range)) : undefined;
    }
    case 'equation': {
      const { kind } = readEquation(value as string);
      return kind !== 'error' && kind === (field.accepts ?? kind) ? value : undefined;
    }
    default:
      return value;
  }
}

/** A number field's range in this scene. */
export function rangeIn(scene: Scene, { range, picksFrom }: NumberField): Range {
  const points = picksFrom && scene[picksFrom];
  if (!points) return range;
  return { ...range, max: range.min + (Array.isArray(points) ? points.length : Number(points)) - 1 };
}

/** Applies a drag's changes, each stopped at its field's limits. */
export function applyChanges(fields: Fields, scene: Scene, changes: Partial<Scene>): Scene {
  const next = { ...scene };
  for (const [name, field] of Object.entries(fields)) {
    const value = changes[name];
    const limited = value === undefined ? undefined : limitValue(field, value);
    if (limited !== undefined) next[name] = limited;
  }
  // A pick whose point is gone moves to the last one.
  for (const [name, field] of Object.entries(fields))
    if (field.kind === 'number' && field.picksFrom)
      next[name] = limitNumber(next[name] as Fraction, rangeIn(next, field));
  return next;
}
