import { gcd } from '../math/integer';

/**
 * The closed paths made by joining each of `count` points on a circle to the one `jump` further on.
 * A path closes after lcm(count, jump) places, which is count / gcd jumps, so there are gcd paths.
 */
export function starLoops(count: number, jump: number): number[][] {
  const loops = Number(gcd(BigInt(count), BigInt(jump)));
  return Array.from({ length: loops }, (_, start) =>
    Array.from({ length: count / loops }, (_, jumps) => (start + jumps * jump) % count),
  );
}
