import { partsOf, replacing, type Expression, type NumberNode } from '../../../algebra/expression';
import { keyOf } from '../../../algebra/valueOf';
import { ROUNDED_FROM } from '../../../notation/rounding';
import { satisfies } from '../../model/things';
import type { Link } from '../read/claim';

// A line is tried under many readings of its letters, so this works in floats. A slip is far larger than their error.

export type Values = Readonly<Record<string, number>>;
export type Formula = (values: Values) => number;

export const isNear = (one: number, other: number): boolean =>
  Math.abs(one - other) <= 1e-7 * (1 + Math.abs(one) + Math.abs(other)) && Number.isFinite(one - other);

/** The finite ones, each once, in the order given. Sorting keeps it quick for the thousands that a slip can lead to. */
export function distinct(numbers: readonly number[]): number[] {
  const all = [...new Set(numbers.filter(Number.isFinite))];
  const sorted = Float64Array.from(all).sort();
  const repeats = new Set(sorted.filter((one, index) => isNear(one, sorted[index - 1] ?? NaN)));
  return all.filter((one) => !repeats.has(one));
}

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  sum: (a, b) => a + b,
  difference: (a, b) => a - b,
  product: (a, b) => a * b,
  quotient: (a, b) => (Math.abs(b) < 1e-12 ? NaN : a / b),
  power: (a, b) => a ** b,
};

const FUNCTIONS: Readonly<Record<string, (a: number) => number>> = {
  group: (a) => a,
  positive: (a) => a,
  term: (a) => a,
  blank: (a) => a,
  negation: (a) => -a,
  absolute: Math.abs,
  degrees: (a) => (a * Math.PI) / 180,
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
};

function compiled(tree: Expression): Formula {
  if (tree.kind === 'number' || tree.kind === 'pi') {
    const value = tree.kind === 'number' ? Number(tree.value) : Math.PI;
    return () => value;
  }
  if (tree.kind === 'variable') {
    const key = keyOf(tree);
    return (values) => values[key] ?? NaN;
  }
  if (tree.kind === 'product' && tree.left.kind === 'tuple' && tree.right.kind === 'tuple') {
    const [u, v] = [tree.left.parts.map(formulaOf), tree.right.parts.map(formulaOf)];
    return (values) => u.reduce((sum, part, at) => sum + part(values) * (v[at]?.(values) ?? NaN), 0);
  }
  if ('left' in tree) {
    const [operate, left, right] = [OPERATIONS[tree.kind], formulaOf(tree.left), formulaOf(tree.right)];
    return (values) => operate?.(left(values), right(values)) ?? NaN;
  }
  const argument = 'inner' in tree ? tree.inner : tree.kind === 'call' ? tree.parts[0] : undefined;
  if (!argument) return () => NaN;
  const inner = formulaOf(argument);
  const apply =
    tree.kind === 'root'
      ? (a: number): number => (Math.abs(a) < 1e-11 ? 0 : a ** (1 / (tree.index ?? 2)))
      : FUNCTIONS[tree.kind === 'call' ? tree.name : tree.kind];
  return (values) => apply?.(inner(values)) ?? NaN;
}

/** Works each thing out once. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** NaN where the expression is no number. */
export const formulaOf: (tree: Expression) => Formula = remembered(compiled);

export const worth = (tree: Expression, values: Values = {}): number => formulaOf(tree)(values);

export const gapOf = remembered(({ left, right }: Link): Formula =>
  formulaOf({ kind: 'difference', left, right }),
);

/** The numbers of a link that may have been rounded. A half or a quarter inside a sum is meant as it stands. */
function looseIn({ left, sign, right }: Link): NumberNode[] {
  return [left, right].flatMap((side) => {
    const numbers = partsOf(side).filter((part) => part.kind === 'number');
    return numbers.filter(({ form, places, value }) => {
      const isAlone = numbers.length === 1 && partsOf(side).length <= 2;
      if (form !== 'decimal' || !places) return isAlone && sign === '≈' && side === right;
      return isAlone || !Number.isInteger(Number(value) * 4);
    });
  });
}

/** The gap again with each loose number at the two ends of what rounds to it, or is cut off to it. */
const nudgesOf = remembered((link: Link): Formula[][] =>
  looseIn(link).map((loose) =>
    ROUNDED_FROM.map((by) => {
      const value = Number(loose.value) + by * 10 ** -(loose.places ?? 0);
      const whole: Expression = { kind: 'difference', left: link.left, right: link.right };
      return formulaOf(replacing(whole, (part) => (part === loose ? { ...loose, value } : undefined)));
    }),
  ),
);

/** Undefined where a side is no number. */
export function isTrue(link: Link, values: Values): boolean | undefined {
  const [left, right] = [worth(link.left, values), worth(link.right, values)];
  const gap = left - right;
  if (!Number.isFinite(gap)) return undefined;
  if (link.sign !== '=' && link.sign !== '≈')
    return satisfies(isNear(left, right) ? 0 : Math.sign(gap), link.sign);
  if (isNear(left, right)) return true;
  const shifts = nudgesOf(link).map((ends) => ends.map((nudged) => nudged(values) - gap));
  const reach = (pick: typeof Math.min): number => shifts.reduce((sum, ends) => sum + pick(0, ...ends), gap);
  return reach(Math.min) < 0 && reach(Math.max) > 0;
}

export const hasRounding = (link: Link): boolean => nudgesOf(link).length > 0;

export const equality = (left: Expression, right: Expression): Link => ({ left, sign: '=', right });

/** Whether a number as it was written, rounded or not, is this value. */
export const isWrittenFor = (tree: Expression, value: number, values: Values = {}): boolean =>
  isTrue(against(tree), { ...values, '#': value }) === true;

const against = remembered((tree: Expression) => equality({ kind: 'variable', name: '#' }, tree));
