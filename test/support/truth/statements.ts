import { hasVariable, holds } from '../../../src/algebra/expression';
import { treeOf } from '../../../src/notation/math';
import { bare, isRounded, withSign } from './evaluate';

// Takes lines apart into what they state.

/** P(3, 4) says P = (3, 4). */
function asChain(tree) {
  if (tree.kind === 'chain') return tree;
  const namesPoint = tree.implied && bare(tree.left).kind === 'variable' && bare(tree.right).kind === 'tuple';
  if (!namesPoint) return { parts: [tree], signs: [] };
  return { parts: [tree.left, tree.right], signs: [isRounded(tree.right) ? '≈' : '='] };
}

/** Each has the `parts` and `signs` of a chain, whole even if it runs over several lines, and the separator `after` it. */
export function statementsIn({ name, letters = [], numbers = [], conclusion }) {
  const statements = [];
  [...letters, ...numbers, ...(conclusion?.lines ?? [])].forEach((piece, index) => {
    const line = bare(treeOf(piece));
    const row = line.kind === 'row' ? line : { parts: [line], signs: [] };
    row.parts.forEach((part, place) => {
      const { parts, signs } = asChain(bare(part));
      const [above, after] = [statements.at(-1), row.signs[place]];
      if (parts[0].kind === 'nothing' && above)
        Object.assign(above, {
          parts: [...above.parts, ...parts.slice(1)],
          signs: [...above.signs, ...signs],
          after,
        });
      else if (parts[0].kind !== 'nothing' || signs.length > 0)
        statements.push({ step: name, line, isGeneral: index < letters.length, parts, signs, after });
    });
  });
  return statements;
}

const isTwofold = (tree) => holds(tree, ({ kind }) => kind === 'plusMinus' || kind === 'sumOrDifference');

function linksOf({ parts, signs }) {
  return signs.map((sign, index) => {
    const [left, right] = parts.slice(index, index + 2);
    return isTwofold(left) || isTwofold(right)
      ? [true, false].map((isUpper) => ({
          left: withSign(left, isUpper),
          sign,
          right: withSign(right, isUpper),
        }))
      : [{ left, sign, right }];
  });
}

/** One claim for each relation. Its `cases` are one, or the alternatives that ± and “or” offer. */
export function claimsOf(statements) {
  const claims = [];
  let offered;
  for (const statement of statements) {
    linksOf(statement).forEach((cases, index) => {
      const joins = index === 0 && offered && hasVariable(cases[0].left);
      if (joins) offered.cases.push(...cases);
      else claims.push({ statement, cases });
      if (index === 0) offered = statement.after === 'or' ? (joins ? offered : claims.at(-1)) : undefined;
    });
  }
  return claims;
}
