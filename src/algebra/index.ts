export {
  circlePolynomial,
  curveOf,
  linePolynomial,
  type Curve,
  type OtherReason,
  type SurdPoint,
} from './curve';
export { READING_LIMITS, type Cause, type ReadError } from './problem';
export { acceptedCurve, equationOf, readEquation, type EquationReading } from './readEquation';
export { readNumber, type NumberReading } from './readNumber';
export { readPoint, type PointReading } from './readPoint';
