import { hasVariable, partsOf } from '../../../src/algebra/expression';
import { treeOf } from '../../../src/notation/math';
import * as N from './arithmetic';
import { attempt, bare, evaluate, isRounded, isValue, nameOf, titleOf } from './evaluate';

/** What letters are worth. Q and (Q_x, Q_y) are one thing, and so are r and the root of r². */
export class Letters {
  #values = new Map();

  /** A value is one of the app's numbers or points, or a formula in the letters before it. */
  constructor(given = {}, outer) {
    this.outer = outer;
    for (const [name, value] of Object.entries(given)) {
      if (value === undefined) continue;
      const isFormula = typeof value === 'string' || value.kind;
      const worth = attempt(() => (isFormula ? evaluate(treeOf(value), this.valueOf) : N.read(value)));
      if (isValue(worth)) this.set(name, worth);
    }
  }

  set(name, value) {
    this.#values.set(name, value);
    return this;
  }

  valueOf = (name) => {
    const own = (key) => this.#values.get(key);
    if (own(name)) return own(name);
    const root = name.endsWith('²') && own(name.slice(0, -1));
    if (root && !Array.isArray(root)) return N.mul(root, root);
    const square = own(`${name}²`) && attempt(() => N.sqrt(own(`${name}²`)));
    if (isValue(square)) return square;
    const [, point, axis] = /^(.+_\d+|.+(?=_))_?([xy])$/.exec(name) ?? [];
    if (Array.isArray(own(point))) return own(point)[axis === 'x' ? 0 : 1];
    const parts = ['x', 'y'].map((part) => own(name + (name.includes('_') ? '' : '_') + part));
    return parts.every(Boolean) ? parts : this.outer?.valueOf(name);
  };

  try = (tree, allowsRounding) => attempt(() => evaluate(tree, this.valueOf, allowsRounding));

  namesIn = (tree) =>
    partsOf(tree).flatMap((part) => (part.kind === 'variable' ? nameOf(part, this.valueOf) : []));
}

/** The sides that a statement calls equal, in groups. (a, b) = (1, 2) gives a group for each coordinate. */
function equalSides({ parts, signs }) {
  const groups = [[parts[0]]];
  signs.forEach((sign, index) =>
    '=≈'.includes(sign) ? groups.at(-1).push(parts[index + 1]) : groups.push([parts[index + 1]]),
  );
  return groups.flatMap((sides) => {
    const tuples = sides.map(bare).filter(({ kind }) => kind === 'tuple');
    return [
      sides,
      ...(tuples[0]?.parts ?? []).map((_, at) => tuples.flatMap(({ parts }) => parts[at] ?? [])),
    ];
  });
}

/**
 * Gives each letter the value of the first line that has one for it. Exact numbers go first and then formulas,
 * so that a formula is tested wherever the numbers allow it, and a rounded number is never taken on trust.
 */
export function bindLetters(statements, lettersIn, shared, isFree) {
  const groups = statements.flatMap((statement) =>
    equalSides(statement).map((sides) => ({ sides, letters: lettersIn(statement.step) })),
  );
  const bindOne = ({ sides, letters }, mayUse) => {
    const name = sides
      .filter((side) => hasVariable(side) && !isValue(letters.try(side)))
      .map((side) => titleOf(side, letters.valueOf))
      .find((title) => title && !isFree(title.replace('²', '')));
    const value =
      name &&
      sides
        .filter(mayUse)
        .map((side) => letters.try(side))
        .find(isValue);
    return value && !shared.valueOf(name) && shared.set(name, value);
  };
  const sources = [(side) => !hasVariable(side) && !isRounded(side), (side) => !isRounded(side), () => true];
  let open = groups.filter(({ sides }) => sides.length > 1 && sides.some(hasVariable));
  for (let rank = 0; rank < sources.length; rank++) {
    const bound = open.filter((group) => bindOne(group, sources[rank]));
    if (bound.length > 0) rank = 0;
    open = open.filter(({ sides, letters }) => !sides.every((side) => isValue(letters.try(side))));
  }
}
