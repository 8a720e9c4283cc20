import { holds, replacing, undecorated, withoutBrackets } from '../../../src/algebra/expression';
import { plain } from '../../../src/notation/plain';
import * as N from './arithmetic';

// The value of a tree: a number, or a list of them for a point or a vector.

/** Thrown for a letter that has no value. */
export const UNKNOWN = Symbol('unknown');

export function attempt(work) {
  try {
    return work();
  } catch (thrown) {
    if (thrown !== UNKNOWN && thrown !== N.NO_VALUE) throw thrown;
    return thrown;
  }
}

export const isValue = (result) => typeof result === 'object';

export function bare(tree) {
  const inner = withoutBrackets(undecorated(tree));
  return inner === tree ? tree : bare(inner);
}

export const isRounded = (tree) => holds(tree, (part) => part.isRounded === true);

const isPoint = Array.isArray;
const each = (value, change) => (isPoint(value) ? value.map((part) => change(part)) : change(value));

function scalar(value) {
  if (isPoint(value)) throw UNKNOWN;
  return value;
}

export function paired(a, b, combine) {
  if (!isPoint(a) || !isPoint(b)) return combine(scalar(a), scalar(b));
  if (a.length !== b.length) throw N.NO_VALUE;
  return a.map((part, index) => combine(part, b[index]));
}

const dot = (a, b) => paired(a, b, N.mul).reduce(N.add);
const length = (vector) => N.sqrt(dot(vector, vector));

const spellings = new WeakMap();

function spelled(tree) {
  if (!spellings.has(tree)) spellings.set(tree, plain(tree).replace(/_\((\w+)\)/, '_$1'));
  return spellings.get(tree);
}

/** θᵢ is θ₂ once i is 2. */
export function nameOf(letter, valueOf) {
  const isCounted = letter.index && holds(letter.index, ({ name }) => name === 'i');
  const place = isCounted && attempt(() => N.whole(scalar(evaluate(letter.index, valueOf))));
  return typeof place === 'bigint' ? `${letter.name}_${place}` : spelled(letter);
}

const isPointName = (tree) => bare(tree).kind === 'variable' && /^[A-Z]$/.test(bare(tree).name);

/** The name that a whole side goes by, if a line may give it a value: r, r², cos φ or |AB|. */
export function titleOf(side, valueOf) {
  const tree = bare(side);
  if (tree.kind === 'variable') return nameOf(tree, valueOf);
  if (tree.kind === 'call' && tree.parts[0].kind === 'variable') return spelled(tree);
  if (tree.kind === 'absolute') {
    const { implied, left, right } = bare(tree.inner);
    return implied && isPointName(left) && isPointName(right)
      ? `|${[spelled(left), spelled(right)].sort().join('')}|`
      : undefined;
  }
  const base = tree.kind === 'power' && spelled(tree.right) === '2' && titleOf(tree.left, valueOf);
  return base ? `${base}²` : undefined;
}

/** Half a unit of the last decimal. */
const roundingOf = (places) => 0.5 * 10 ** -places;

/** With `allowsRounding`, a rounded number stands for all that round to it. Otherwise it is its digits. */
export function evaluate(whole, valueOf, allowsRounding = true) {
  function product({ left, right, implied }) {
    // BC² is the square of a length.
    const squared = implied && right.kind === 'power' && isPointName(left) && isPointName(right.left);
    const [a, b] = [of(left), of(squared ? right.left : right)];
    if (isPoint(a) && isPoint(b)) {
      if (!implied) return dot(a, b);
      const gap = length(paired(a, b, N.sub));
      return squared ? N.power(gap, of(right.right)) : gap;
    }
    if (squared) return N.mul(scalar(a), scalar(of(right)));
    return isPoint(a) ? each(a, (part) => N.mul(part, b)) : each(b, (part) => N.mul(a, part));
  }

  function of(tree) {
    const title = titleOf(tree.kind === 'term' ? { kind: 'nothing' } : tree, valueOf);
    const known = title && valueOf(title);
    if (known) return known;
    switch (tree.kind) {
      case 'number':
        return N.widened(N.read(tree.value), allowsRounding && tree.isRounded ? roundingOf(tree.places) : 0);
      case 'pi':
        return N.widened(N.PI, 1e-15);
      case 'group':
      case 'term':
      case 'blank':
      case 'positive':
        return of(tree.inner);
      case 'negation':
        return each(of(tree.inner), N.neg);
      case 'degrees':
        return N.div(N.mul(scalar(of(tree.inner)), of({ kind: 'pi' })), N.ratio(180));
      case 'absolute': {
        const inner = of(tree.inner);
        return isPoint(inner) ? length(inner) : N.abs(inner);
      }
      case 'root':
        if (tree.index) throw UNKNOWN;
        return N.sqrt(scalar(of(tree.inner)));
      case 'sum':
        return paired(of(tree.left), of(tree.right), N.add);
      case 'difference':
        return paired(of(tree.left), of(tree.right), N.sub);
      case 'product':
        return product(tree);
      case 'quotient': {
        const [top, bottom] = [of(tree.left), scalar(of(tree.right))];
        return each(top, (part) => N.div(part, bottom));
      }
      case 'remainder':
        return N.remainder(scalar(of(tree.left)), scalar(of(tree.right)));
      case 'power':
        return N.power(scalar(of(tree.left)), scalar(of(tree.right)));
      case 'tuple':
        return tree.parts.map((part) => scalar(of(part)));
      case 'call':
        if (!N.FUNCTIONS[tree.name]) throw UNKNOWN;
        return N.FUNCTIONS[tree.name](...tree.parts.map((part) => scalar(of(part))));
      default:
        throw UNKNOWN;
    }
  }
  return of(whole);
}

/** The tree with every ± read as the upper sign, or as the lower. */
export const withSign = (whole, isUpper) =>
  replacing(whole, (tree) => {
    if (tree.kind === 'plusMinus')
      return { kind: isUpper ? 'positive' : 'negation', inner: withSign(tree.inner, isUpper) };
    if (tree.kind !== 'sumOrDifference') return undefined;
    const [left, right] = [withSign(tree.left, isUpper), withSign(tree.right, isUpper)];
    return { kind: isUpper ? 'sum' : 'difference', left, right };
  });
