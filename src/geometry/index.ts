export { circleLine, type LineMeeting, type RealCircle, type SurdCircle } from './circleLine';
export { tangentsAlong, tangentsFrom, type Tangent, type Tangents } from './tangents';
export {
  circleCircle,
  spacingOf,
  type Spacing,
  type CircleCollision,
  type CirclePosition,
} from './circleCircle';
export { circlePoint, type Collision } from './circlePoint';
export { circlePolygon, edgesOf, type EdgeCollision, type PolygonCollision } from './circlePolygon';
export { circleRect, type RectCollision } from './circleRect';
export { circleRotatedRect, type RotatedRectCollision } from './circleRotatedRect';
export { circleSegment, type SegmentCollision } from './circleSegment';
export { circleWalls, type Wall, type WallCollision } from './circleWalls';
export { clamp, type Side } from './clamp';
export { collide, type CircleInput, type ShapeInput } from './collide';
export { circleOf, type Circle, type Polygon, type Rect, type RotatedRect, type Segment } from './shapes';
export { impact, type Impact } from './impact';
export { isHit, type Verdict } from './verdict';
export { wholeOffsets } from './wholeOffsets';
export { commonPoints, equationsSubtracted, linearPart, type CommonPoints } from './commonPoints';
export { conePoint, type Cone, type ConeCollision } from './conePoint';
export { pointOnCircle, type Pair, type PointOnCircle } from './pointOnCircle';
export { starLoops } from './star';
export { rectContact, type Contact } from './rectContact';
export { reflection, type Reflection } from './reflection';
export {
  bisectorOf,
  midpointOf,
  circleThrough,
  type Bisector,
  type CircleThrough,
  type Elimination,
} from './circleThrough';
export {
  crossingOf,
  dropPerpendicular,
  lineAcross,
  lineThrough,
  normalOf,
  pointOn,
  solveLine,
  tidyLine,
  valueAt,
  type Line,
  type Perpendicular,
  type RealLine,
  type SolvedLine,
} from './line';
