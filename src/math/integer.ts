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

function primesTo(limit: number): (readonly [prime: bigint, cube: bigint])[] {
  const isCrossed = new Uint8Array(limit + 1);
  const primes: (readonly [bigint, bigint])[] = [];
  for (let prime = 2; prime <= limit; prime++) {
    if (isCrossed[prime]) continue;
    primes.push([BigInt(prime), BigInt(prime ** 3)]);
    for (let multiple = prime * prime; multiple <= limit; multiple += prime) isCrossed[multiple] = 1;
  }
  return primes;
}

/** Trial division to 10,000 finds every square factor of a number up to its cube, 10¹². */
const LAST_TRIAL = 10_000;
/** Most numbers need only these, and a page need not wait for the rest to be sieved. */
const [FEW_TRIALS, SMALL] = [primesTo(100), 100n ** 3n];
let allTrials: typeof FEW_TRIALS | undefined;

/** Writes √value as outside · √inside, as in √24 = 2√6. */
export function splitSquare(value: bigint): { outside: bigint; inside: bigint } {
  let [outside, inside, rest] = [1n, 1n, value];
  for (const [factor, cube] of value <= SMALL ? FEW_TRIALS : (allTrials ??= primesTo(LAST_TRIAL))) {
    if (cube > rest) break;
    if (rest % factor !== 0n) continue;
    for (; rest % (factor * factor) === 0n; rest /= factor * factor) outside *= factor;
    if (rest % factor === 0n) [inside, rest] = [inside * factor, rest / factor];
  }
  const root = exactSqrt(rest);
  return root === undefined ? { outside, inside: inside * rest } : { outside: outside * root, inside };
}
