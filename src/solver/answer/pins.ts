import { partsOf, withoutBrackets, type Expression } from '../../algebra/expression';
import { nameOf } from '../../algebra/read/statementTokens';
import { Model } from '../model/model';
import { rowsBehind, unknownsBehind, type Problem, type Unknown } from '../statement/problem';
import { namesIn } from '../statement/statement';

/** The distances between two things in a sum, and whether the sum grows with each. */
function distancesIn(
  tree: Expression,
  grows = true,
): { distance: Expression; ends: readonly Expression[]; grows: boolean }[] {
  const part = withoutBrackets(tree);
  const isPositive = (factor: Expression): boolean =>
    partsOf(factor).every(({ kind }) => ['number', 'root', 'group', 'quotient', 'product'].includes(kind));
  if (part.kind === 'call' && part.name === 'Distance') return [{ distance: part, ends: part.parts, grows }];
  if (
    part.kind === 'absolute' &&
    'left' in part.inner &&
    (part.inner.implied || part.inner.kind === 'difference')
  )
    return [{ distance: part, ends: [part.inner.left, part.inner.right], grows }];
  if (part.kind === 'sum' || part.kind === 'difference')
    return [...distancesIn(part.left, grows), ...distancesIn(part.right, grows === (part.kind === 'sum'))];
  if (part.kind === 'product' && isPositive(part.left)) return distancesIn(part.right, grows);
  return (part.kind === 'product' || part.kind === 'quotient') && isPositive(part.right)
    ? distancesIn(part.left, grows)
    : [];
}

/**
 * A point of a circle that matters only through one distance is, at an extreme, the nearest or the farthest: d ± r.
 * This pins such points, and so leaves the algebra fewer letters. A lone moving point is left to the algebra.
 */
export function withPointsPinned(problem: Problem, rows: readonly number[], isGreatest: boolean): Problem {
  const question = rows.at(-1) ?? 0;
  const asked = problem.rows[question]?.statement?.parts[0];
  if (!asked || unknownsBehind(problem, question).length < 2) return problem;
  const mentions = [...rowsBehind(problem, rows)]
    .flatMap((row) => problem.rows[row]?.statement?.parts.flatMap(partsOf) ?? [])
    .flatMap((part) => (part.kind === 'variable' ? nameOf(part) : []));
  const model = new Model(problem);
  const isOnlyHere = ({ kind, name, row }: Unknown, end: Expression): boolean => {
    if (kind !== 'point' || end.kind !== 'variable' || nameOf(end) !== name) return false;
    const path = model.row(row).things[0]?.from?.[0];
    return path?.kind === 'circle' && !path.side && mentions.filter((one) => one === name).length === 1;
  };
  const isPoint = (end: Expression): boolean =>
    end.kind === 'tuple' ||
    (end.kind === 'variable' &&
      namesIn([end]).every((name) => {
        const row = problem.names.get(name);
        return row === undefined ? name === 'O' : model.row(row).things[0]?.kind === 'point';
      }));

  let { unknowns } = problem;
  for (const { distance, ends, grows } of distancesIn(asked)) {
    if (ends.length !== 2 || !ends.every(isPoint)) continue;
    const at = [1, 0].find((index) => unknowns.some((one) => isOnlyHere(one, ends[index] as Expression)));
    if (at === undefined) continue;
    const pin = {
      distance,
      from: ends[1 - at] as Expression,
      row: question,
      isFarthest: grows === isGreatest,
    };
    unknowns = unknowns.map((one) => (isOnlyHere(one, ends[at] as Expression) ? { ...one, pin } : one));
  }
  return unknowns === problem.unknowns ? problem : { ...problem, unknowns };
}
