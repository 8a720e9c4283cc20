/** About filled shapes. For a point, read them as outside, on and inside. */
export type Verdict = 'apart' | 'touching' | 'overlapping';

/** The verdict for the sign of d² − r². */
export function verdictOf(sign: number): Verdict {
  if (sign === 0) return 'touching';
  return sign > 0 ? 'apart' : 'overlapping';
}

/** A game's `≤` counts touching as a hit. */
export const isHit = (verdict: Verdict): boolean => verdict !== 'apart';
