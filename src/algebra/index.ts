export {
  circlePolynomial,
  curveOf,
  linePolynomial,
  type Curve,
  type OtherReason,
  type SurdPoint,
} from './curve';
export { READING_LIMITS, type Cause, type ReadError } from './read/problem';
export {
  acceptedCurve,
  equationOf,
  readEquation,
  type Equation,
  type EquationReading,
} from './read/readEquation';
export { readNumber, type NumberReading } from './read/readNumber';
export { readPoint, type PointReading } from './read/readPoint';
