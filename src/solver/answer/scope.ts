import { partsOf } from '../../algebra/expression';
import { Beyond } from '../../algebra/letters/budget';
import { Model, type Choices } from '../model/model';
import { isFixed } from '../model/things';
import { halfTurnKey, isPeriodic } from '../model/turns';
import { LIMITS, type Fault } from '../statement/faults';
import { rowsBehind, unknownsBehind, type Problem } from '../statement/problem';

/** The numbers that a comparison among these rows puts beside an unknown, as in 0 < t < π. */
function boundsOf(problem: Problem, rows: readonly number[], name: string): [low: number, high: number] {
  let [low, high] = [-Infinity, Infinity];
  for (const row of rows) {
    const statement = problem.rows[row]?.statement;
    if (statement?.kind !== 'comparison') continue;
    const { things } = new Model(problem).row(row);
    statement.signs.forEach((sign, at) => {
      const pair = things.slice(at, at + 2);
      const [place, bound] = [pair.findIndex((thing) => thing.name === name), pair.find(isFixed)];
      if (place < 0 || bound?.kind !== 'number' || sign === '≠') return;
      const isUpper = ['<', '≤'].includes(sign) === (place === 0);
      if (sign === '=' || isUpper) high = Math.min(high, Number(bound.value.real));
      if (sign === '=' || !isUpper) low = Math.max(low, Number(bound.value.real));
    });
  }
  return [low, high];
}

/** The ways to give each unknown angle a half turn. One whose own size matters has to be bounded. */
function halfTurnsOf(problem: Problem, rows: readonly number[]): Choices[] {
  const angles = new Set(
    rows.flatMap((row) => unknownsBehind(problem, row)).filter(({ isAngle }) => isAngle),
  );
  return [...angles].reduce<Choices[]>(
    (ways, { letters: [name = ''] }) => {
      const [low, high] = isPeriodic(problem, rowsBehind(problem, rows), name)
        ? [0, 2 * Math.PI]
        : boundsOf(problem, rows, name);
      const first = Math.floor(low / Math.PI + 1e-9);
      const count = Math.max(1, Math.ceil(high / Math.PI - 1e-9) - first);
      if (count * ways.length > LIMITS.cases) throw new Beyond('methods');
      return ways.flatMap((way) =>
        Array.from({ length: count }, (_, at) => ({ ...way, [halfTurnKey(name, first + at)]: true })),
      );
    },
    [{}],
  );
}

/** These rows worked out in letters, once for each way that their either-ors can go. */
export function casesOf(
  problem: Problem,
  rows: readonly number[],
  starts = halfTurnsOf(problem, rows),
): Model[] {
  const cases: Model[] = [];
  for (const pending = [...starts]; pending.length > 0;) {
    const model = new Model(problem, {}, pending.shift());
    rows.every((row) => model.row(row).holds);
    let settled = model.choices;
    for (const key of [...model.asked].filter((one) => !(one in model.choices))) {
      pending.push({ ...settled, [key]: true });
      settled = { ...settled, [key]: false };
    }
    if (cases.push(model) > LIMITS.cases) throw new Beyond('budget');
  }
  return cases;
}

/** What goes wrong with a row whatever the unknowns are. */
export function lastingFault(problem: Problem, row: number): Fault | undefined {
  const cases = casesOf(problem, [row], [{}]);
  return cases.every((model) => model.row(row).fault) ? cases[0]?.row(row).fault : undefined;
}

/** What can vary behind a row: its unknowns, and any choice of one result out of two. */
export function freedomsOf(problem: Problem, row: number): string[] {
  const chooses = (index: number): boolean => {
    const statement = problem.rows[index]?.statement;
    const parts = statement?.parts
      .flatMap(partsOf)
      .slice(statement.kind === 'object' && statement.names.length > 1 ? 1 : 0);
    return !!parts?.some((part) => part.kind === 'call' && ['Intersect', 'Tangent'].includes(part.name));
  };
  return [
    ...unknownsBehind(problem, row).flatMap(({ letters }) => letters),
    ...[...rowsBehind(problem, [row])].filter(chooses).map(String),
  ];
}

/** The rows above a question, in groups that share nothing that can vary. Its own group comes first, and ends with it. */
export function groupsFor(problem: Problem, question: number): number[][] {
  const above = problem.rows
    .slice(0, question)
    .flatMap(({ statement }, row) =>
      !statement ||
      statement.kind === 'question' ||
      (statement.kind === 'object' && unknownsBehind(problem, row).length === 0)
        ? []
        : row,
    );
  const freedoms = new Map([question, ...above].map((row) => [row, freedomsOf(problem, row)]));
  const groups: number[][] = [];
  for (const [start] of freedoms) {
    if (groups.flat().includes(start)) continue;
    const group = new Set([start]);
    for (const row of group)
      for (const [other, its] of freedoms)
        if (its.some((one) => freedoms.get(row)?.includes(one))) group.add(other);
    groups.push([...group].sort((one, other) => one - other));
  }
  return groups;
}
