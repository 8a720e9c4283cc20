/** The same seed gives the same draws in every browser and every release: shared links rely on it. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** From `min` to `max`, both included. */
  whole(min: number, max: number): number;
  /** A whole number with a size from `min` to `max`, and either sign. */
  signed(min: number, max: number): number;
  pick<Item>(items: readonly [Item, ...Item[]]): Item;
}

/** The FNV-1a hash. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value;
}

export function seededRandom(seed: string): Random {
  let counter = hash(seed);

  // Counts in steps of 2³²/φ, and scrambles each count so that neighbors look unrelated.
  function float(): number {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  const whole = (min: number, max: number): number => min + Math.floor(float() * (max - min + 1));
  return {
    float,
    whole,
    // Subtracted from 0, since negating 0 would give −0.
    signed: (min, max) => (float() < 0.5 ? 0 - whole(min, max) : whole(min, max)),
    pick: (items) => items[whole(0, items.length - 1)] ?? items[0],
  };
}
