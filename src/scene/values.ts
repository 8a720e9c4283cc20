import { readEquation, readNumber, readPoint, type ReadError } from '../algebra';
import { isWhole, isZero, type Fraction } from '../math/fraction';
import { Surd, type SurdLike } from '../math/surd';
import { lengthSquared, type Vector } from '../math/vector';
import { plain } from '../notation/plain';
import type {
  EquationField,
  Field,
  FieldValue,
  NumberField,
  PointField,
  PointsField,
  RadiusField,
  Range,
  Scene,
} from './fields';
import { FINEST, rangeIn } from './limits';

export type ValueProblem =
  | { readonly code: 'unreadable'; readonly error: ReadError }
  | { readonly code: 'outOfRange' | 'wrongCount' | 'noSuchPoint'; readonly range: Range }
  | { readonly code: 'notACircle' | 'notALine' }
  | { readonly code: 'unfitCircle'; readonly part: 'center' | 'radius'; readonly problem: ValueProblem }
  | { readonly code: 'unknownOption'; readonly options: readonly string[] }
  | { readonly code: 'notWhole' | 'tooFine' | 'irrational' | 'mixedRoot' | 'notAPair' | 'noDirection' };

export type Parsed<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: ValueProblem };

const ascii = (value: SurdLike): string => plain(value).replaceAll('−', '-').replaceAll('√', 'sqrt');

function parseInRange(text: string, range: Range): Parsed<Surd> {
  const read = readNumber(text);
  if (read.kind === 'error') return { problem: { code: 'unreadable', error: read } };
  const { value } = read;
  if (value.compare(range.min) < 0 || value.compare(range.max) > 0)
    return { problem: { code: 'outOfRange', range } };
  return (value.rational?.d ?? 1n) > FINEST ? { problem: { code: 'tooFine' } } : { value };
}

export function parseFraction(text: string, range: Range): Parsed<Fraction> {
  const { value, problem } = parseInRange(text, range);
  if (problem) return { problem };
  if (!value.rational) return { problem: { code: 'irrational' } };
  return range.whole && !isWhole(value.rational)
    ? { problem: { code: 'notWhole' } }
    : { value: value.rational };
}

/** A number for this field, beside the other values of this scene. */
export function parseNumber(text: string, field: NumberField, scene: Scene): Parsed<Fraction> {
  const parsed = parseFraction(text, rangeIn(scene, field));
  return field.picksFrom && parsed.problem?.code === 'outOfRange'
    ? { problem: { ...parsed.problem, code: 'noSuchPoint' } }
    : parsed;
}

export function parseRadius(text: string, range: Range): Parsed<Surd> {
  const { value, problem } = parseInRange(text, range);
  if (problem) return { problem };
  const squared = value.square().rational;
  if (!squared) return { problem: { code: 'mixedRoot' } };
  return squared.d > FINEST ** 2n ? { problem: { code: 'tooFine' } } : { value };
}

export function checkPoint(field: PointField | PointsField, value: Vector): Parsed<Vector> {
  const lacksDirection = field.kind === 'point' && field.nonzero && isZero(lengthSquared(value));
  return lacksDirection ? { problem: { code: 'noDirection' } } : { value };
}

function parsePoint(text: string, field: PointField | PointsField): Parsed<Vector> {
  const [x, y, extra] = text.split(',', 3).map((part) => parseFraction(part, field.range));
  if (!x || !y || extra) return { problem: { code: 'notAPair' } };
  if (x.problem) return x;
  return y.problem ? y : checkPoint(field, { x: x.value, y: y.value });
}

/** A point as people write it, with or without brackets. */
export function parseTypedPoint(text: string, field: PointField): Parsed<Vector> {
  const read = readPoint(text);
  if (read.kind === 'error') return { problem: { code: 'unreadable', error: read } };
  return parsePoint(`${ascii(read.value.x)},${ascii(read.value.y)}`, field);
}

function parsePoints(text: string, field: PointsField): Parsed<readonly Vector[]> {
  const parts = text === '' ? [] : text.split(';', field.count.max + 1);
  if (parts.length < field.count.min || parts.length > field.count.max) {
    return { problem: { code: 'wrongCount', range: field.count } };
  }
  const points: Vector[] = [];
  for (const part of parts) {
    const { value, problem } = parsePoint(part, field);
    if (problem) return { problem };
    points.push(value);
  }
  return { value: points };
}

export function parseEquation(text: string, { accepts }: Pick<EquationField, 'accepts'>): Parsed<string> {
  const read = readEquation(text);
  if (read.kind === 'error') return { problem: { code: 'unreadable', error: read } };
  if (accepts && read.kind !== accepts)
    return { problem: { code: accepts === 'line' ? 'notALine' : 'notACircle' } };
  return { value: text.trim() };
}

/** A circle's equation, in any form, as values for these two fields. */
export function parseCircle(
  text: string,
  centerField: PointField,
  radiusField: RadiusField,
): Parsed<{ readonly center: Vector; readonly radius: Surd }> {
  const read = readEquation(text);
  if (read.kind === 'error') return { problem: { code: 'unreadable', error: read } };
  if (read.kind !== 'circle') return { problem: { code: 'notACircle' } };
  const center = parsePoint(`${ascii(read.center.x)},${ascii(read.center.y)}`, centerField);
  if (center.problem) return { problem: { code: 'unfitCircle', part: 'center', problem: center.problem } };
  const squared = read.radiusSquared.rational;
  const radius: Parsed<Surd> = squared
    ? parseRadius(ascii(Surd.sqrt(squared)), radiusField.range)
    : { problem: { code: 'mixedRoot' } };
  if (radius.problem) return { problem: { code: 'unfitCircle', part: 'radius', problem: radius.problem } };
  return { value: { center: center.value, radius: radius.value } };
}

/** Reads a field's value as it stands in a link. */
export function parseValue(field: Field, text: string, scene: Scene): Parsed<FieldValue> {
  switch (field.kind) {
    case 'number':
      return parseNumber(text, field, scene);
    case 'radius':
      return parseRadius(text, field.range);
    case 'point':
      return parsePoint(text, field);
    case 'points':
      return parsePoints(text, field);
    case 'equation':
      return parseEquation(text, field);
    case 'choice': {
      const options = Object.keys(field.options);
      return options.includes(text) ? { value: text } : { problem: { code: 'unknownOption', options } };
    }
  }
}

/** Writes a value for a link: 2.5, 1/3, sqrt13, a point as 3,-4 and a list as 1,2;3,4. */
export function formatValue(value: FieldValue): string {
  if (typeof value === 'string') return value;
  if ('length' in value) return value.map(formatValue).join(';');
  return 'x' in value ? `${ascii(value.x)},${ascii(value.y)}` : ascii(value);
}
