import { readEquation, readNumber, readPoint, type Equation, type ReadError } from '../algebra';
import { isWhole, isZero, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { surdPoint, type ExactPoint, type SurdPoint } from '../math/surdPoint';
import { lengthSquared, type Vector } from '../math/vector';
import type {
  EquationField,
  Field,
  FieldValue,
  Filled,
  NumberField,
  PointField,
  PointsField,
  RadiusField,
  Range,
  Scene,
  SurdPointField,
} from './fields';
import { FINEST, hasOneRoot, hasTooManyRoots, isTooFine, isWithin, rangeIn } from './limits';

export type ValueProblem =
  | { readonly code: 'unreadable'; readonly error: ReadError }
  | { readonly code: 'outOfRange' | 'wrongCount' | 'noSuchPoint'; readonly range: Range }
  | { readonly code: 'notACircle' | 'notALine' | 'longRoot' | 'tooManyRoots' }
  | { readonly code: 'unfitCircle'; readonly part: 'center' | 'radius'; readonly problem: ValueProblem }
  | { readonly code: 'tooLong'; readonly most: number }
  | { readonly code: 'unknownOption'; readonly options: readonly string[] }
  | { readonly code: 'notWhole' | 'tooFine' | 'irrational' | 'mixedRoot' | 'notAPair' | 'noDirection' };

export type Parsed<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: ValueProblem };

/** Goes on with a value, or passes its problem along. */
const andThen = <From, To>(parsed: Parsed<From>, next: (value: From) => Parsed<To>): Parsed<To> =>
  parsed.problem ? { problem: parsed.problem } : next(parsed.value);

const unreadable = (error: ReadError): Parsed<never> => ({ problem: { code: 'unreadable', error } });

function parseSurd(text: string): Parsed<Surd> {
  const read = readNumber(text);
  return read.kind === 'error' ? unreadable(read) : { value: read.value };
}

function checkRange(value: Surd, range: Range): Parsed<Surd> {
  if (!isWithin(value, range)) return { problem: { code: 'outOfRange', range } };
  return (value.rational?.d ?? 1n) > FINEST ? { problem: { code: 'tooFine' } } : { value };
}

const checkFraction = (value: Surd, range: Range): Parsed<Fraction> =>
  andThen<Surd, Fraction>(checkRange(value, range), ({ rational }) => {
    if (!rational) return { problem: { code: 'irrational' } };
    return range.whole && !isWhole(rational) ? { problem: { code: 'notWhole' } } : { value: rational };
  });

const checkRadius = (value: Surd, range: Range): Parsed<Surd> =>
  andThen<Surd, Surd>(checkRange(value, range), () => {
    const squared = value.square().rational;
    if (!squared) return { problem: { code: 'mixedRoot' } };
    return squared.d > FINEST ** 2n ? { problem: { code: 'tooFine' } } : { value };
  });

const checkCoordinate = (value: Surd, range: Range): Parsed<Surd> =>
  andThen<Surd, Surd>(checkRange(value, range), () => {
    if (!hasOneRoot(value, range)) return { problem: { code: 'longRoot' } };
    return isTooFine(value) ? { problem: { code: 'tooFine' } } : { value };
  });

export const parseFraction = (text: string, range: Range): Parsed<Fraction> =>
  andThen(parseSurd(text), (value) => checkFraction(value, range));

export const parseRadius = (text: string, range: Range): Parsed<Surd> =>
  andThen(parseSurd(text), (value) => checkRadius(value, range));

/** A number for this field, beside the other values of this scene. */
export function parseNumber(text: string, field: NumberField, scene: Scene): Parsed<Fraction> {
  const parsed = parseFraction(text, rangeIn(scene, field));
  return field.picksFrom && parsed.problem?.code === 'outOfRange'
    ? { problem: { ...parsed.problem, code: 'noSuchPoint' } }
    : parsed;
}

function checkPoint(point: SurdPoint, field: PointField | PointsField): Parsed<Vector> {
  return andThen(checkFraction(point.x, field.range), (x) =>
    andThen<Fraction, Vector>(checkFraction(point.y, field.range), (y) => {
      const lacksDirection = field.kind === 'point' && field.nonzero && isZero(lengthSquared({ x, y }));
      return lacksDirection ? { problem: { code: 'noDirection' } } : { value: { x, y } };
    }),
  );
}

/** `others` is the scene without this point. */
function checkSurdPoint(point: SurdPoint, { range }: SurdPointField, others: Scene): Parsed<SurdPoint> {
  const problem = checkCoordinate(point.x, range).problem ?? checkCoordinate(point.y, range).problem;
  if (problem) return { problem };
  return hasTooManyRoots({ ...others, '': point }) ? { problem: { code: 'tooManyRoots' } } : { value: point };
}

/** The point with one coordinate typed anew, or a whole point in brackets, as pasted into either box. */
function retyped(text: string, axis: 'x' | 'y', point: ExactPoint): Parsed<SurdPoint> {
  const whole = /^\s*[(（]/.test(text) ? readPoint(text) : undefined;
  if (whole?.kind === 'point') return { value: whole.value };
  return andThen(parseSurd(text), (typed) => ({ value: { ...surdPoint(point), [axis]: typed } }));
}

export const parseCoordinate = (
  text: string,
  axis: 'x' | 'y',
  field: PointField | PointsField,
  point: Vector,
): Parsed<Vector> => andThen(retyped(text, axis, point), (typed) => checkPoint(typed, field));

export const parseSurdCoordinate = (
  text: string,
  axis: 'x' | 'y',
  field: Filled<SurdPointField>,
  others: Scene,
): Parsed<SurdPoint> =>
  andThen(retyped(text, axis, field.value), (typed) => checkSurdPoint(typed, field, others));

function parsePair(text: string): Parsed<SurdPoint> {
  const [first, second, extra] = text.split(',', 3).map(parseSurd);
  if (!first || !second || extra) return { problem: { code: 'notAPair' } };
  return andThen(first, (x) => andThen(second, (y) => ({ value: { x, y } })));
}

const parsePoint = (text: string, field: PointField | PointsField): Parsed<Vector> =>
  andThen(parsePair(text), (point) => checkPoint(point, field));

/** A point as people write it, with or without brackets. */
export function parseTypedPoint(text: string, field: PointField): Parsed<Vector> {
  const read = readPoint(text);
  return read.kind === 'error' ? unreadable(read) : checkPoint(read.value, field);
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

export function parseEquation(text: string, { accepts }: Pick<EquationField, 'accepts'>): Parsed<Equation> {
  const read = readEquation(text);
  if (read.kind === 'error') return unreadable(read);
  if (accepts && read.kind !== accepts)
    return { problem: { code: accepts === 'line' ? 'notALine' : 'notACircle' } };
  return { value: { ...read, text: text.trim() } };
}

/** A circle's equation, in any form, as values for these two fields. */
export function parseCircle(
  text: string,
  centerField: PointField | SurdPointField,
  radiusField: RadiusField,
  others: Scene = {},
): Parsed<{ readonly center: Vector | SurdPoint; readonly radius: Surd }> {
  const read = readEquation(text);
  if (read.kind === 'error') return unreadable(read);
  if (read.kind !== 'circle') return { problem: { code: 'notACircle' } };
  const center =
    centerField.kind === 'point'
      ? checkPoint(read.center, centerField)
      : checkSurdPoint(read.center, centerField, others);
  if (center.problem) return { problem: { code: 'unfitCircle', part: 'center', problem: center.problem } };
  const squared = read.radiusSquared.rational;
  const radius: Parsed<Surd> = squared
    ? checkRadius(Surd.sqrt(squared), radiusField.range)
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
    case 'surdPoint':
      return andThen(parsePair(text), (point) => checkSurdPoint(point, field, scene));
    case 'points':
      return parsePoints(text, field);
    case 'equation':
      return parseEquation(text, field);
    case 'text':
      return text.length > field.most ? { problem: { code: 'tooLong', most: field.most } } : { value: text };
    case 'choice': {
      const options = Object.keys(field.options);
      return options.includes(text) ? { value: text } : { problem: { code: 'unknownOption', options } };
    }
  }
}
