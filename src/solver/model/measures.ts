import { angleWith } from '../../algebra/letters/angle';
import { Beyond } from '../../algebra/letters/budget';
import { Quantity } from '../../algebra/letters/quantity';
import type { Word } from '../statement/vocabulary';
import { commonChord, depthOf, footOn } from './meeting';
import {
  cross,
  dot,
  lineValue,
  minus,
  norm,
  normal,
  ONE,
  plus,
  point,
  scaled,
  signOf,
  ZERO,
  type Circle,
  type Line,
  type Point,
  type Setting,
} from './things';

type Figure = Point | Line | Circle;

const ORDER = ['point', 'line', 'circle'];

const atLeastZero = (value: Quantity): Quantity => value.add(value.abs()).div(2);

/** Between the nearest points, so 0 for what meets. */
export function distanceOf(one: Figure, other: Figure, setting: Setting): Quantity {
  if (ORDER.indexOf(one.kind) > ORDER.indexOf(other.kind)) return distanceOf(other, one, setting);
  if (other.kind === 'circle') {
    const gap = distanceOf(one.kind === 'circle' ? one.center : one, other.center, setting);
    if (one.kind === 'point') return gap.sub(other.radius).abs();
    if (one.kind === 'line') return atLeastZero(gap.sub(other.radius));
    return atLeastZero(gap.sub(one.radius).sub(other.radius)).add(
      atLeastZero(one.radius.sub(other.radius).abs().sub(gap)),
    );
  }
  if (other.kind === 'point') return norm(minus(one as Point, other)).sqrt();
  if (one.kind === 'point')
    return lineValue(other, one)
      .abs()
      .div(norm(normal(other)).sqrt());
  const first = one as Line;
  return setting.isZero(cross(normal(first), normal(other)))
    ? distanceOf(footOn(first, point(ZERO, ZERO)), other, setting)
    : ZERO;
}

/** The point of a circle that is nearest to a point, or farthest from it. From the center, any will do. */
export function inLineWithCenter(from: Point, c: Circle, isFarthest = false): Point {
  const gap = signOf(norm(minus(from, c.center))) ? minus(from, c.center) : point(ONE, ZERO);
  const times = Quantity.of(c.squared.div(norm(gap)).sqrt().real ?? 0);
  return plus(c.center, scaled(gap, isFarthest ? times.neg() : times));
}

export function chordOf(cutter: Line | Circle, c: Circle, setting: Setting): Quantity {
  const l = cutter.kind === 'line' ? cutter : commonChord(c, cutter);
  setting.need(norm(normal(l)), '≠', 'noCommonPoint');
  const depth = depthOf(l, c);
  setting.need(depth, '>', 'noChord');
  return depth
    .div(norm(normal(l)))
    .sqrt()
    .mul(2);
}

/** Twice the area, positive if the corners run counterclockwise. */
export const shoelace = (corners: readonly Point[]): Quantity =>
  corners.reduce(
    (sum, corner, index) => sum.add(cross(corner, corners[(index + 1) % corners.length] as Point)),
    ZERO,
  );

/** Between two directions; between two lines it is the one that is not obtuse. */
export function angleOf(u: Point, v: Point, isAcute: boolean, setting: Setting): Quantity {
  [u, v].forEach((direction) => setting.need(norm(direction), '≠', 'samePoint'));
  const product = isAcute ? dot(u, v).abs() : dot(u, v);
  return angleWith(product.div(norm(u).mul(norm(v)).sqrt()));
}

/** d² − (r₁ + r₂)² and d² − (r₁ − r₂)², whose signs place two circles. */
export function gapsOf(c: Circle, d: Circle): [outer: Quantity, inner: Quantity] {
  const [apart, twice] = [
    norm(minus(c.center, d.center)).sub(c.squared).sub(d.squared),
    c.radius.mul(d.radius).mul(2),
  ];
  return [apart.sub(twice), apart.add(twice)];
}

export function positionOf(one: Figure, c: Circle, setting: Setting): Word {
  const pick = (value: Quantity, ...words: [Word, Word, Word]): Word => {
    setting.watch(value);
    return words[(signOf(value) ?? 0) + 1] as Word;
  };
  if (one.kind === 'point') return pick(lineValue(c, one), 'inside', 'on', 'outside');
  if (one.kind === 'line') return pick(depthOf(one, c), 'misses', 'touches', 'cuts');
  const [outer, inner] = gapsOf(one, c);
  const within = pick(
    inner,
    'contained',
    pick(norm(minus(one.center, c.center)), 'same', 'same', 'touches inside'),
    'cuts',
  );
  return pick(outer, within, 'touches outside', 'apart');
}

/** Lengths and positions are worked for whole circles only. */
export function wholeOnly(things: readonly object[]): void {
  if (things.some((thing) => 'side' in thing && thing.side)) throw new Beyond('methods');
}
