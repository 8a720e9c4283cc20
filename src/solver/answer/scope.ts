import { partsOf } from '../../algebra/expression';
import { Beyond } from '../../algebra/letters/budget';
import { Model, type Choices } from '../model/model';
import { LIMITS, type Fault } from '../statement/faults';
import { rowsBehind, unknownsBehind, type Problem } from '../statement/problem';

/** These rows worked out in letters, once for each way that their either-ors can go. */
export function casesOf(problem: Problem, rows: readonly number[]): Model[] {
  const cases: Model[] = [];
  for (const pending: Choices[] = [{}]; pending.length > 0;) {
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
  const cases = casesOf(problem, [row]);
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
