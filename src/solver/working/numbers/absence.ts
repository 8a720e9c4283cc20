import { childrenOf, type Expression } from '../../../algebra/expression';
import { Model } from '../../model/model';
import type { Thing } from '../../model/things';
import type { Sheet } from '../sheet';

/** What any part of a row comes to. */
function thingAt({ problem, values, choices }: Model, tree: Expression): Thing | undefined {
  const rows = [
    ...problem.rows,
    { text: '', statement: { kind: 'comparison' as const, signs: [], parts: [tree] } },
  ];
  return new Model({ ...problem, rows }, values, choices).row(problem.rows.length).things[0];
}

/** Works the innermost command that has no result. Its method says why. */
export function workAbsence(tree: Expression, model: Model, sheet: Sheet): void {
  const from = childrenOf(tree).map((part) => thingAt(model, part));
  const missing = childrenOf(tree)[from.indexOf(undefined)];
  if (missing) return workAbsence(missing, model, sheet);
  if (tree.kind !== 'call') return;
  const isReversed = tree.name !== 'Intersect' && from[0]?.kind === 'circle' && from[1]?.kind !== 'circle';
  sheet.work({
    tree,
    word: tree.name,
    from: isReversed ? from.reverse() : from,
    among: [],
  } as unknown as Thing);
}
