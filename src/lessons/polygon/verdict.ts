import type { Collision } from '../../geometry';
import { decimalPlaces } from '../../math/fraction';
import { rounded } from '../../notation/old/rounding';
import type { Piece } from '../../notation/math';
import type { Outcome } from '../../lesson/lesson';
import { decidingPlaces, roundedComparisonLine, roundedOutcome } from '../../lesson/roundedVerdict';
import { comparisonLine } from '../../lesson/sharedLines';
import { distanceOutcome } from '../../lesson/verdictText';

/** A slanted edge gives a d² such as 529/26, which is hard to compare at a glance. Its decimals are not. */
function inDecimals(collision: Collision): Collision | undefined {
  const { distanceSquared, verdict } = collision;
  if (verdict === 'touching' || decimalPlaces(distanceSquared) <= 4) return undefined;
  const places = decidingPlaces(collision);
  if (places === undefined || places >= decimalPlaces(distanceSquared)) return undefined;
  return { ...collision, distanceSquared: rounded(distanceSquared, places) };
}

export function outcomeOf(collision: Collision): Outcome {
  const shown = inDecimals(collision);
  return shown ? roundedOutcome(shown) : distanceOutcome(collision);
}

export function verdictLine(collision: Collision): Piece {
  const shown = inDecimals(collision);
  return shown ? roundedComparisonLine(shown) : comparisonLine(collision);
}
