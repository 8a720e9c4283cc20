import { turnOf } from '../../algebra/letters/angle';
import { PI, Quantity } from '../../algebra/letters/quantity';
import { Fault } from '../statement/faults';
import { readOff } from './equations';
import { angleOf, chordOf, distanceOf, positionOf, shoelace, wholeOnly } from './measures';
import { contacts, counted, footOn, meeting, sidesOf, tangentAt } from './meeting';
import {
  across,
  circle,
  cross,
  dot,
  equationOf,
  line,
  lineValue,
  minus,
  norm,
  normal,
  number,
  ONE,
  plus,
  point,
  scaled,
  signOf,
  turned,
  X,
  Y,
  ZERO,
  type Circle,
  type Line,
  type Path,
  type Point,
  type Setting,
  type Thing,
} from './things';

const midpoint = (p: Point, q: Point): Point => scaled(plus(p, q), Quantity.of(0.5));

function gapBetween(p: Point, q: Point, setting: Setting): Point {
  setting.need(norm(minus(q, p)), '≠', 'samePoint');
  return minus(q, p);
}

function circleFrom([first, second, third]: readonly Thing[], setting: Setting): Circle {
  if (first?.kind === 'segment')
    return circle(midpoint(...first.ends), norm(gapBetween(...first.ends, setting)).div(4));
  const p = first as Point;
  if (second?.kind === 'number') {
    setting.need(second.value, '>', 'badRadius');
    return circle(p, second.value.square(), second.value);
  }
  if (second?.kind === 'line') {
    setting.need(lineValue(second, p), '≠', 'badRadius');
    return circle(
      p,
      lineValue(second, p)
        .square()
        .div(norm(normal(second))),
    );
  }
  if (!third) return circle(p, norm(gapBetween(p, second as Point, setting)));
  const [u, v] = [minus(second as Point, p), minus(third as Point, p)];
  setting.need(cross(u, v), '≠', 'collinear');
  const reach = scaled(turned(minus(scaled(u, norm(v)), scaled(v, norm(u)))), ONE.div(cross(u, v).mul(2)));
  return circle(plus(p, reach), norm(reach));
}

function reflected(thing: Thing, mirror: Point | Line): Thing {
  const image = (p: Point): Point =>
    minus(scaled(mirror.kind === 'point' ? mirror : footOn(mirror, p), Quantity.of(2)), p);
  const imageOf = (l: Line): Line => {
    const c = lineValue(l, image(point(ZERO, ZERO)));
    return line(
      lineValue(l, image(point(ONE, ZERO))).sub(c),
      lineValue(l, image(point(ZERO, ONE))).sub(c),
      c,
    );
  };
  if (thing.kind === 'point') return image(thing);
  if (thing.kind === 'line') return imageOf(thing);
  if (thing.kind === 'circle')
    return {
      ...circle(image(thing.center), thing.squared, thing.radius),
      side: thing.side && imageOf(thing.side),
    };
  const { x, y } = image(point(X, Y));
  const equation = equationOf(thing as Path).at({ x, y }) ?? ZERO;
  return thing.kind === 'region'
    ? { kind: 'region', equation, sign: thing.sign }
    : { kind: 'curve', equation };
}

function tangents(from: Point | Line, c: Circle, wanted: number, setting: Setting): Line[] {
  const pair =
    from.kind === 'point'
      ? contacts(from, c, setting)
      : { middle: c.center, step: normal(from), square: c.squared.div(norm(normal(from))) };
  return counted(pair, wanted, sidesOf(c), setting).map((p) => tangentAt(p, c));
}

function intersections(one: Path, other: Path, wanted: number, setting: Setting): Point[] {
  const found = meeting(one, other, setting);
  if (one.kind === 'line' && other.kind === 'line' && Array.isArray(found) && found.length === 0)
    throw new Fault('parallel');
  return counted(found, wanted, sidesOf(one, other), setting);
}

function typeOf(path: Path, setting: Setting): Thing {
  if (path.kind === 'curve') {
    const { of } = readOff(path.equation);
    const discriminant = of(1, 0)
      .square()
      .add(of(0, 1).square())
      .sub(of(2, 0).mul(of(0, 0)).mul(4));
    [of(2, 0), of(1, 1), of(2, 0).sub(of(0, 2)), discriminant].forEach((value) => setting.watch(value));
  }
  return { kind: 'word', says: path.kind === 'circle' && !path.side ? 'circle' : 'not a circle' };
}

/** All that a command gives. The kinds of its arguments have been checked against the vocabulary. */
export function carryOut(word: string, things: readonly Thing[], wanted: number, setting: Setting): Thing[] {
  const [first, second] = things as [Thing, Thing];
  const [p, q, r] = things as [Point, Point, Point];
  const [c, l, m] = [first as Circle, first as Line, second as Line];
  const measured = (value: Quantity): Thing[] => [number(value)];
  if (['Distance', 'Chord', 'Area', 'Circumference', 'Position'].includes(word)) wholeOnly(things);
  switch (word) {
    case 'Circle':
      return [circleFrom(things, setting)];
    case 'Diameter':
      return [{ kind: 'segment', ends: [p, q] }];
    case 'Line':
      return [across(second.kind === 'line' ? normal(m) : turned(gapBetween(q, p, setting)), p)];
    case 'PerpendicularLine':
      return [across(turned(normal(m)), p)];
    case 'PerpendicularBisector':
      return [across(gapBetween(p, q, setting), midpoint(p, q))];
    case 'Tangent':
      return tangents(first as Point | Line, second as Circle, wanted, setting);
    case 'Center':
      return [c.center];
    case 'Midpoint':
      return [midpoint(p, q)];
    case 'Intersect':
      return intersections(first as Path, second as Path, wanted, setting);
    case 'Reflect':
      return [reflected(first, second as Point | Line)];
    case 'Radius':
      return measured(c.radius);
    case 'Distance':
      return measured(distanceOf(p, q, setting));
    case 'Chord':
      return measured(chordOf(l, second as Circle, setting));
    case 'Area':
      return measured(
        first.kind === 'circle'
          ? c.squared.mul(PI)
          : shoelace(things as Point[])
              .abs()
              .div(2),
      );
    case 'Circumference':
      return measured(c.radius.mul(PI).mul(2));
    case 'Slope':
      setting.need(l.b, '≠', 'vertical');
      return measured(l.a.div(l.b).neg());
    case 'Angle':
      return measured(
        first.kind === 'line'
          ? angleOf(normal(l), normal(m), true, setting)
          : angleOf(minus(p, q), minus(r, q), false, setting),
      );
    case 'Dot':
      return measured(dot(p, q));
    case 'x':
    case 'y':
      return measured(p[word]);
    case 'Position':
      return [{ kind: 'word', says: positionOf(p, second as Circle, setting) }];
    case 'Type':
      return [typeOf(first as Path, setting)];
    default: {
      const [cosine, sine] = turnOf(first.kind === 'number' ? first.value : ZERO);
      if (word !== 'tan') return measured(word === 'sin' ? sine : cosine);
      setting.need(cosine, '≠', 'divisionByZero');
      return measured(signOf(sine) === 0 ? ZERO : sine.div(cosine));
    }
  }
}
