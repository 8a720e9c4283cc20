import { withoutBrackets, type Expression } from '../../algebra/expression';
import { nameOf } from '../../algebra/read/statementTokens';
import { Model } from '../model/model';
import { isFixed, type Thing } from '../model/things';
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

/** The paths that these rows put a point on. Where PA touches A's own circle, A is on a tangent from P. */
function pathsThrough(point: Unknown, model: Model, rows: readonly number[]): Part[] {
  const conditions = rows.flatMap((row) => {
    const { statement } = model.problem.rows[row] ?? {};
    if (statement?.kind !== 'condition' || !model.row(row).holds) return [];
    const parts = model.row(row).things.map((thing, at) => ({ thing, tree: statement.parts[at] }) as Part);
    return { word: statement.word, parts };
  });
  const paths = conditions.flatMap(({ word, parts }) =>
    word === 'on' && isNamed(parts[0]?.tree, point.name)
      ? parts.slice(1)
      : word === 'touches' && isNamed(parts[2]?.tree, point.name)
        ? parts.slice(0, 2)
        : [],
  );
  const stated = [ownPath(point, model) ?? [], paths].flat();
  const tangents = conditions.flatMap(({ word, parts }) => {
    const line = parts.find(({ thing }) => thing.word === 'Line' && thing.from?.[1]?.kind === 'point')?.thing;
    const round = parts.find(({ thing }) => stated.some((path) => areOneCircle(path.thing, thing)));
    const ends = line?.tree?.kind === 'call' ? line.tree.parts : [];
    const from = ends[ends.findIndex((end) => isNamed(end, point.name)) ^ 1];
    return word === 'touches' && line && round && from
      ? { tree: call('Tangent', -2, from, round.tree), thing: line }
      : [];
  });
  return [...stated, ...tangents];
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
    const [straight, round] = [
      paths.find(({ thing }) => thing.kind === 'line'),
      paths.find(({ thing }) => isWhole(thing)),
    ];
    if (straight && round) standIns.set(point, { tree: call('Intersect', -1, straight.tree, round.tree) });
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
