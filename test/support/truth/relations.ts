import { hasVariable } from '../../../src/algebra/expression';
import { plain } from '../../../src/notation/plain';
import * as N from './arithmetic';
import { attempt, bare, evaluate, isRounded, isValue, paired } from './evaluate';
import { Letters } from './letters';

// Whether one relation holds: at given values, at all values, or wherever an equation does.

/** After ≈, a number that stands alone is rounded to the digits that it shows, unless the other side was. */
function asRounded(side) {
  const tree = bare(side);
  if (tree.kind === 'tuple') return { ...tree, parts: tree.parts.map(asRounded) };
  if (tree.kind === 'negation' || tree.kind === 'degrees') return { ...tree, inner: asRounded(tree.inner) };
  if (tree.kind !== 'number' || tree.isRounded !== undefined) return tree;
  const [digits, decimals = ''] = /^−?\d+(?:\.(\d+))?$/.exec(plain(tree)) ?? [];
  return digits ? { ...tree, isRounded: true, places: decimals.length } : tree;
}

const gapOf = ({ left, sign, right }, letters) =>
  attempt(() => {
    // Between plain numbers, every sign but ≈ is about the digits as they are printed.
    const allowsRounding = sign === '≈' || hasVariable(left) || hasVariable(right);
    const sides = [left, sign === '≈' && !isRounded(left) ? asRounded(right) : right];
    return paired(...sides.map((side) => evaluate(side, letters.valueOf, allowsRounding)), N.sub);
  });

/** True, false, or the reason why it has no value. */
export function holdsAt(relation, letters) {
  const gap = gapOf(relation, letters);
  if (!isValue(gap)) return gap;
  const isEqual = [gap].flat().every(N.isZero);
  if ('=≈'.includes(relation.sign)) return isEqual;
  // A letter that is known only roughly may lie on either side.
  if (isEqual) return '≤≥'.includes(relation.sign) || gap.error > 1e-9;
  return relation.sign === '≠' || '<≤'.includes(relation.sign) === gap.digits < 0n;
}

/** Values with no pattern in them, so that only an identity holds at them all. */
export function samples(names, letters) {
  return [1, 2, 3, 4, 5, 6].map((round) =>
    names.reduce(
      (sample, name, index) =>
        sample.set(name, N.ratio((((round * 7919 + index * 104729) ** 2 % 1999) - 999) * 7 + 3, 997)),
      new Letters({}, letters),
    ),
  );
}

/** The samples, moved onto an equation that is linear in one of the letters. */
function movedOnto(equation, names, letters) {
  for (const name of [...names].reverse()) {
    const moved = samples(names, letters).map((sample) => {
      const [start, next] = [0, 1].map((value) => gapOf(equation, sample.set(name, N.ratio(value))));
      const root = isValue(start) && isValue(next) && attempt(() => N.div(start, N.sub(start, next)));
      return isValue(root) && sample.set(name, root);
    });
    if (moved.every((sample) => sample && holdsAt(equation, sample) === true)) return moved;
  }
  return undefined;
}

/** Whether the one is the other times a constant that is not zero. */
function isMultiple(relation, equation, points) {
  const gaps = points.map((point) => [gapOf(relation, point), gapOf(equation, point)]);
  if (!gaps.flat().every((gap) => isValue(gap) && !Array.isArray(gap))) return false;
  const [top, bottom] = gaps.find((pair) => !pair.some(N.isZero)) ?? [];
  return top !== undefined && gaps.every(([a, b]) => N.isZero(N.sub(N.mul(a, bottom), N.mul(b, top))));
}

const squared = (side) => ({ kind: 'power', left: side, right: { kind: 'number', value: 2 } });
const hasRoot = (side) => bare(side).kind === 'root';

/** Whether it is one of the equations rearranged, perhaps after another has been substituted in it. */
export function follows(relation, equations, names, letters) {
  const { left, right } = relation;
  const forms = [
    relation,
    ...(hasRoot(left) ? [{ ...relation, left: squared(left), right: squared(right) }] : []),
  ];
  const matches = (points) =>
    points && equations.some((equation) => forms.some((form) => isMultiple(form, equation, points)));
  return (
    matches(samples(names, letters)) || equations.some((line) => matches(movedOnto(line, names, letters)))
  );
}
