import { withoutBrackets, type Expression } from '../../algebra/expression';
import { keyOf, primitive } from '../../algebra/letters/poly';
import type { Quantity } from '../../algebra/letters/quantity';
import { nameOf, nameTree } from '../../algebra/read/statementTokens';
import { Model } from '../model/model';
import { dot, isFixed, minus, type Circle, type Point, type Thing } from '../model/things';
import { rowsBehind, type Problem, type StandIn, type Unknown } from '../statement/problem';
import { namesIn } from '../statement/statement';
import { sameThing } from './find';

// Two letters for each moving point soon make more algebra than the budget allows. A stand-in builds the point from
// the rest of the figure instead. It loses no position, and every row is still put to the test.

interface Part {
  readonly tree: Expression;
  readonly thing: Thing;
}

/** No typed call starts before its row does, so a negative start gives this one either-ors of its own. */
const call = (name: string, start: number, ...parts: Expression[]): Expression => ({
  kind: 'call',
  name,
  parts,
  start,
});

function isNamed(tree: Expression | undefined, name?: string): boolean {
  const bare = tree && withoutBrackets(tree);
  return bare?.kind === 'variable' && nameOf(bare) === name;
}

const isWhole = (thing?: Thing): boolean => thing?.kind === 'circle' && !thing.side;

const areOneCircle = (one?: Thing, other?: Thing): boolean =>
  !!one &&
  !!other &&
  isWhole(one) &&
  isWhole(other) &&
  (one.name ? one.name === other.name : isFixed(one) && isFixed(other) && sameThing(one, other));

/** The path in Point(path). */
function ownPath({ call: own, row }: Unknown, model: Model): Part | undefined {
  const [tree, thing] = [own?.kind === 'call' && own.parts[0], model.row(row).things[0]?.from?.[0]];
  return tree && thing ? { tree, thing } : undefined;
}

/** The paths that a point is said to be on. */
function pathsThrough(point: Unknown, model: Model, rows: readonly number[]): Part[] {
  const stated = rows.flatMap((row) => {
    const { statement } = model.problem.rows[row] ?? {};
    if (statement?.kind !== 'condition') return [];
    const parts = model.row(row).things.map((thing, at) => ({ thing, tree: statement.parts[at] }) as Part);
    if (statement.word === 'on' && isNamed(statement.parts[0], point.name)) return parts.slice(1);
    return isNamed(statement.parts[2], point.name) ? parts.slice(0, 2) : [];
  });
  return [ownPath(point, model) ?? [], stated].flat();
}

/** Where the radius to A is at right angles to PA, however a row says so, A is on a tangent from P. */
function tangentsTo(point: Unknown, round: Part, model: Model, rows: readonly number[]): Expression[] {
  const { problem } = model;
  const keyFor = ({ top }: Quantity): string => keyOf(primitive(top));
  const equations = rows.flatMap((row) => {
    const alone = new Model(problem);
    alone.row(row);
    return alone.asked.size > 0 ? [] : alone.facts.filter(({ sign }) => sign === '=');
  });
  const [touch, { center }] = [model.row(point.row).things[0] as Point, round.thing as Circle];
  return [...new Set(problem.names.values())]
    .filter((row) => row < (rows.at(-1) ?? 0))
    .flatMap((row) => model.row(row).things)
    .flatMap((from) => {
      const product = from.kind === 'point' && dot(minus(touch, from), minus(touch, center));
      const isRight =
        product && !product.real && equations.some(({ value }) => keyFor(value) === keyFor(product));
      return isRight && from.name ? call('Tangent', -2, nameTree(from.name), round.tree) : [];
    });
}

/** The same problem, with stand-ins for the points of circles. Undefined where there are none to be had. */
export function withStandIns(problem: Problem, rows: readonly number[]): Problem | undefined {
  const model = new Model(problem);
  const points = problem.unknowns.filter(
    ({ kind, name, row }) => kind === 'point' && name && rows.includes(row) && model.row(row).holds,
  );
  const standIns = new Map<Unknown, StandIn>();
  const needs = (tree: Expression, point: Unknown): boolean => {
    const behind = rowsBehind(
      problem,
      namesIn([tree]).flatMap((name) => problem.names.get(name) ?? []),
    );
    return (
      behind.has(point.row) ||
      [...standIns].some(([other, its]) => behind.has(other.row) && 'tree' in its && needs(its.tree, point))
    );
  };
  for (const point of points) {
    const paths = pathsThrough(point, model, rows).filter(({ tree }) => !needs(tree, point));
    const round = paths.find(({ thing }) => isWhole(thing));
    if (!round) continue;
    const straight =
      paths.find(({ thing }) => thing.kind === 'line')?.tree ??
      tangentsTo(point, round, model, rows).find((tree) => !needs(tree, point));
    if (straight) standIns.set(point, { tree: call('Intersect', -1, straight, round.tree) });
  }
  const free = points.filter((point) => !standIns.has(point));
  for (const first of free) {
    const second = free.find(
      (other) =>
        other.row > first.row &&
        !standIns.has(other) &&
        areOneCircle(ownPath(first, model)?.thing, ownPath(other, model)?.thing),
    );
    if (!second || standIns.has(first)) continue;
    const middle = first.letters.map((letter) => `${letter} of the middle`);
    standIns.set(first, { middle, end: 1 }).set(second, { middle, end: -1 });
  }
  const unknowns = problem.unknowns.map((unknown) => {
    const standIn = standIns.get(unknown);
    const more = standIn && 'middle' in standIn ? standIn.middle : [];
    return standIn ? { ...unknown, standIn, letters: [...unknown.letters, ...more] } : unknown;
  });
  return standIns.size > 0 ? { ...problem, unknowns } : undefined;
}
