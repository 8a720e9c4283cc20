import type { Expression } from '../../../algebra/expression';
import {
  centerMark,
  dotMark,
  lineMark,
  pathMark,
  rightAngleMark,
  type Mark,
} from '../../../derivation/marks';
import type { Step } from '../../../derivation/step';
import type { RealPoint } from '../../../math/surdPoint';
import { floatDistance } from '../../../math/vector';
import { D, R } from '../../../notation/symbols';
import { footOn } from '../../model/meeting';
import { normal, plus, point, turned, ZERO, type Circle, type Line, type Point } from '../../model/things';

// Constructions for steps in letters. They follow the sliders, so they give no solution away.

export type Sketch = NonNullable<Step['marksAt']>;

export function sketch<const Points extends readonly Point[]>(
  points: Points,
  draw: (placed: { readonly [Index in keyof Points]: RealPoint }) => readonly Mark[],
): Sketch {
  return (values) => {
    const placed = points.flatMap((p) => {
      const [x, y] = [p.x.at(values)?.real, p.y.at(values)?.real];
      return x && y ? { x, y } : [];
    });
    return placed.length === points.length ? draw(placed as Parameters<typeof draw>[0]) : [];
  };
}

export const pointSketch = (p: Point, label?: Expression): Sketch =>
  sketch([p], ([at]) => [dotMark(at, { label })]);

export const centerSketch = ({ center }: Circle, label: Expression): Sketch =>
  sketch([center], ([at]) => [centerMark(at, label)]);

export const lengthSketch = (from: Point, to: Point, term: 'distance' | 'radius' = 'distance'): Sketch =>
  sketch([from, to], (ends) => [pathMark(ends, { term })]);

export const lineSketch = (l: Line): Sketch =>
  sketch(footAndNext(l, point(ZERO, ZERO)), (ends) => [lineMark(...ends, { term: 'along' })]);

export const cornerSketch = (at: Point, one: Point, other: Point): Sketch =>
  sketch([one, at, other], ([p, corner, q]) => [
    pathMark([p, corner, q], { term: 'along' }),
    rightAngleMark(corner, p, q),
  ]);

function footAndNext(l: Line, from: Point): readonly [Point, Point] {
  const foot = footOn(l, from);
  return [foot, plus(foot, turned(normal(l)))];
}

/** The perpendicular from a point to a line. Given the circle of that center, the rest of the half chord's triangle too. */
export function footSketch(from: Point, l: Line, circle?: Circle): Sketch {
  return (values) =>
    sketch([from, ...footAndNext(l, from)], ([start, foot, next]) => {
      const half = Math.sqrt(Number(circle?.squared.at(values)?.real) - floatDistance(start, foot) ** 2);
      const toEnd = (axis: 'x' | 'y'): number =>
        Number(foot[axis]) + ((Number(next[axis]) - Number(foot[axis])) * half) / floatDistance(foot, next);
      const end = { x: toEnd('x'), y: toEnd('y') };
      return [
        ...(floatDistance(start, foot) > 0
          ? [pathMark([start, foot], { term: 'distance', label: D }), rightAngleMark(foot, start, next)]
          : []),
        ...(half > 0
          ? [pathMark([foot, end], { term: 'along' }), pathMark([start, end], { term: 'radius', label: R })]
          : []),
      ];
    })(values);
}
