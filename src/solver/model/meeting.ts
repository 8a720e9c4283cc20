import { Beyond } from '../../algebra/letters/budget';
import { keyOf, partsIn, UNIT } from '../../algebra/letters/poly';
import { Quantity } from '../../algebra/letters/quantity';
import { Fault } from '../statement/faults';
import { crossings } from './crossings';
import { polynomialOnly } from './equations';
import {
  across,
  cross,
  dot,
  line,
  lineValue,
  minus,
  norm,
  normal,
  ONE,
  plus,
  point,
  scaled,
  signOf,
  turned,
  X,
  ZERO,
  type Circle,
  type Curve,
  type Line,
  type Path,
  type Point,
  type Setting,
} from './things';

/** Two results, middle ± step·√square. There are none where `square` is negative, and one where it is 0. */
export interface Pair {
  readonly middle: Point;
  readonly step: Point;
  readonly square: Quantity;
}

export const footOn = (l: Line, p: Point): Point =>
  minus(p, scaled(normal(l), lineValue(l, p).div(norm(normal(l)))));

/** The difference of the two equations, on which any common points lie. */
export function commonChord(c: Circle, d: Circle): Line {
  const origin = point(ZERO, ZERO);
  const gap = minus(d.center, c.center);
  return line(gap.x.mul(2), gap.y.mul(2), lineValue(c, origin).sub(lineValue(d, origin)));
}

/** (r² − d²)(a² + b²), whose sign says whether the line cuts the circle. */
export const depthOf = (l: Line, c: Circle): Quantity =>
  c.squared.mul(norm(normal(l))).sub(lineValue(l, c.center).square());

const onCircle = (l: Line, c: Circle): Pair => ({
  middle: footOn(l, c.center),
  step: scaled(turned(normal(l)), ONE.div(norm(normal(l)))),
  square: depthOf(l, c),
});

function onCurve(l: Line, { equation }: Curve, setting: Setting): Pair | Point[] {
  const [start, step] = setting.isZero(l.b)
    ? [point(l.c.div(l.a).neg(), ZERO), point(ZERO, ONE)]
    : [point(ZERO, l.c.div(l.b).neg()), point(ONE, l.a.div(l.b).neg())];
  const at = (t: Quantity): Point => plus(start, scaled(step, t));
  const { x, y } = at(X);
  const along = polynomialOnly(equation).at({ x, y }) ?? ZERO;
  const [c = ZERO, b = ZERO, a = ZERO, higher] = partsIn(along.top, 'x').map((part) => along.with(part));
  if (higher) throw new Beyond('methods');
  if (!setting.isZero(a))
    return {
      middle: at(b.div(a).div(-2)),
      step: scaled(step, ONE.div(a.mul(2))),
      square: b.square().sub(a.mul(c).mul(4)),
    };
  if (!setting.isZero(b)) return [at(c.div(b).neg())];
  setting.need(c, '≠', 'sameObject');
  return [];
}

/** Where two paths meet, arcs taken as whole circles. */
export function meeting(one: Path, other: Path, setting: Setting): Pair | Point[] {
  if (one.kind !== 'line' && other.kind === 'line') return meeting(other, one, setting);
  if (one.kind === 'circle' && other.kind === 'circle') {
    if (!setting.isZero(norm(minus(one.center, other.center)))) return onCircle(commonChord(one, other), one);
    setting.need(one.squared.sub(other.squared), '≠', 'sameObject');
    return [];
  }
  if (one.kind !== 'line') return crossings(one, other);
  if (other.kind === 'circle') return onCircle(one, other);
  if (other.kind !== 'line') return onCurve(one, other, setting);
  const turn = cross(normal(one), normal(other));
  if (!setting.isZero(turn))
    return [
      point(
        one.b.mul(other.c).sub(other.b.mul(one.c)).div(turn),
        other.a.mul(one.c).sub(one.a.mul(other.c)).div(turn),
      ),
    ];
  setting.need(lineValue(other, footOn(one, point(ZERO, ZERO))), '≠', 'sameObject');
  return [];
}

/** Both points, left to right and then bottom to top. In letters, the pair is kept through its √Δ. */
export function pointsOf({ middle, step, square }: Pair, setting: Setting): Point[] {
  const sign = setting.isKnownZero(square) ? 0 : signOf(square);
  if (sign !== undefined && sign <= 0) return sign === 0 ? [middle] : [];
  const lead = signOf(step.x) === 0 ? step.y : step.x;
  const order = signOf(lead) ?? Quantity.atom(`±${keyOf(lead.top)}`, { kind: 'either', inner: UNIT });
  if (typeof order !== 'number') [step.x, step.y].forEach((value) => setting.watch(value));
  const reach = scaled(step, square.sqrt().mul(order));
  return [minus(middle, reach), plus(middle, reach)];
}

/** Where the tangents from a point touch. */
export function contacts(p: Point, c: Circle, setting: Setting): Pair {
  const gap = minus(p, c.center);
  const power = lineValue(c, p);
  if (setting.isKnownZero(power)) return { middle: p, step: gap, square: ZERO };
  setting.need(power, '≥', 'noTangent');
  return {
    middle: plus(c.center, scaled(gap, c.squared.div(norm(gap)))),
    step: scaled(turned(gap), ONE.div(norm(gap))),
    square: c.squared.mul(power),
  };
}

/** One end of the chord whose middle is this far from the center. */
export function chordEnd(c: Circle, gap: Point, end: number, setting: Setting): Point {
  setting.need(norm(gap), '≠', 'samePoint');
  setting.need(c.squared.sub(norm(gap)), '≥', 'noCommonPoint');
  const reach = c.squared.div(norm(gap)).sub(1).sqrt().mul(end);
  return plus(plus(c.center, gap), scaled(turned(gap), reach));
}

/** The tangent at a point of the circle. */
export function tangentAt(p: Point, c: Circle): Line {
  const { a, b } = across(minus(p, c.center), p);
  return line(a, b, dot(point(a, b), c.center).add(c.squared).neg());
}

export const sidesOf = (...paths: readonly Path[]): Line[] =>
  paths.flatMap((path) => (path.kind === 'circle' && path.side ? path.side : []));

/** The results that a command has, held to the number of names that they are given. */
export function counted(
  found: Pair | Point[],
  wanted: number,
  sides: readonly Line[],
  setting: Setting,
): Point[] {
  if (!Array.isArray(found) && !found.square.real && !setting.isKnownZero(found.square))
    setting.need(found.square, wanted === 2 ? '>' : '≥', 'noCommonPoint');
  const all = Array.isArray(found) ? found : pointsOf(found, setting);
  const points = all.filter((p) =>
    sides.every((side) => {
      setting.watch(lineValue(side, p));
      return (signOf(lineValue(side, p)) ?? 0) >= 0;
    }),
  );
  if (points.length < wanted) throw new Fault(points.length > 0 ? 'onlyOne' : 'noCommonPoint');
  if (wanted === 2 && points.length > 2) throw new Beyond('methods');
  return points;
}
