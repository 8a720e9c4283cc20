export function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/** The square root, rounded down, by Newton's method from above. */
export function floorSqrt(value: bigint): bigint {
  if (value < 2n) return value;
  let root = 1n << BigInt(value.toString(16).length * 2);
  for (let next = (root + value / root) / 2n; next < root; next = (root + value / root) / 2n) root = next;
  return root;
}

export function exactSqrt(value: bigint): bigint | undefined {
  const root = floorSqrt(value);
  return root * root === value ? root : undefined;
}

/** The whole number whose `index`-th power is `value`, if there is one. `value` has at most 30 digits. */
export function exactRoot(value: bigint, index: bigint): bigint | undefined {
  if (index <= 2n) return index === 1n ? value : exactSqrt(value);
  const root = BigInt(Math.round(Number(value) ** (1 / Number(index))));
  return root ** index === value ? root : undefined;
}

/** Trial division to here finds every square factor of a number up to its cube, 10¹². */
const LARGEST_TRIAL = 10_000n;

/** Writes √value as outside · √inside, as in √24 = 2√6. */
export function splitSquare(value: bigint): { outside: bigint; inside: bigint } {
  let [outside, inside, rest] = [1n, 1n, value];
  for (let factor = 2n; factor <= LARGEST_TRIAL && factor ** 3n <= rest; factor++) {
    for (; rest % (factor * factor) === 0n; rest /= factor * factor) outside *= factor;
    if (rest % factor === 0n) [inside, rest] = [inside * factor, rest / factor];
  }
  const root = exactSqrt(rest);
  return root === undefined ? { outside, inside: inside * rest } : { outside: outside * root, inside };
}
