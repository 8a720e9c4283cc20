import { readNumber, type ReadError } from '../algebra';
import { isWhole, isZero, type Fraction } from '../math/fraction';
import type { Surd, SurdLike } from '../math/surd';
import { lengthSquared, type Vector } from '../math/vector';
import { plain } from '../notation/plain';
import type { Field, FieldValue, PointField, PointsField, Range } from './fields';
import { FINEST } from './limits';

export type ValueProblem =
  | { readonly code: 'unreadable'; readonly error: ReadError }
  | { readonly code: 'outOfRange' | 'wrongCount'; readonly range: Range }
  | { readonly code: 'unknownOption'; readonly options: readonly string[] }
  | { readonly code: 'notWhole' | 'tooFine' | 'irrational' | 'mixedRoot' | 'notAPair' | 'noDirection' };

export type Parsed<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: ValueProblem };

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

/** Reads a field's value as it stands in a link. */
export function parseValue(field: Field, text: string): Parsed<FieldValue> {
  switch (field.kind) {
    case 'number':
      return parseFraction(text, field.range);
    case 'radius':
      return parseRadius(text, field.range);
    case 'point':
      return parsePoint(text, field);
    case 'points':
      return parsePoints(text, field);
    case 'choice': {
      const options = Object.keys(field.options);
      return options.includes(text) ? { value: text } : { problem: { code: 'unknownOption', options } };
    }
  }
}

const ascii = (value: SurdLike): string => plain(value).replaceAll('−', '-').replaceAll('√', 'sqrt');

/** Writes a value for a link: 2.5, 1/3, sqrt13, a point as 3,-4 and a list as 1,2;3,4. */
export function formatValue(value: FieldValue): string {
  if (typeof value === 'string') return value;
  if ('length' in value) return value.map(formatValue).join(';');
  return 'x' in value ? `${ascii(value.x)},${ascii(value.y)}` : ascii(value);
}
