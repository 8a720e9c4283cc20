import { Fraction } from '../../math/fraction';
import { Approximate } from '../../math/real';
import { Surd } from '../../math/surd';

// Between threads, a number would lose its class and a function cannot go at all. So answers lose their asks.

type Packed = { readonly float: number } | { readonly terms: readonly (readonly [bigint, bigint, bigint])[] };

function mapped(value: unknown, change: (inner: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (typeof value !== 'object' || !value) return typeof value === 'function' ? undefined : value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, change(inner)]));
}

export function pack(value: unknown): unknown {
  if (value instanceof Approximate) return { packed: { float: Number(value) } satisfies Packed };
  if (!(value instanceof Surd || value instanceof Fraction)) return mapped(value, pack);
  const terms = Surd.of(value).terms.map(
    ({ coefficient: { s, n, d }, radicand }) => [s * n, d, radicand] as const,
  );
  return { packed: { terms } satisfies Packed };
}

export function unpack(value: unknown): unknown {
  if (typeof value !== 'object' || !value || !('packed' in value)) return mapped(value, unpack);
  const packed = value.packed as Packed;
  if ('float' in packed) return new Approximate(packed.float);
  return packed.terms.reduce(
    (sum, [n, d, radicand]) => sum.add(Surd.sqrt(new Fraction(radicand, 1n)).mul(new Fraction(n, d))),
    Surd.of(0),
  );
}
