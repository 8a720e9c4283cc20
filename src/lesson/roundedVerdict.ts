import type { Collision } from '../geometry';
import { verdictOf } from '../geometry/verdict';
import { decimalPlaces, exact, type Fraction } from '../math/fraction';
import { floatTex } from '../notation/old/number';
import { placesToSee, rounded } from '../notation/old/rounding';
import { D, R } from '../notation/symbols';
import { mark } from '../notation/math';
import { tex } from '../notation/tex';
import type { Outcome } from './lesson';
import { COMPARED, SHAPE_VERDICTS } from './verdictText';

// The end of a test whose d² has no short decimal: it carries ≈, and enough digits to tell it from r².

type Compared = Pick<Collision, 'verdict' | 'distanceSquared' | 'radiusSquared'>;

const PLACES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const SIGNS = { apart: '>', touching: '\\approx', overlapping: '<' } as const;

/** The fewest decimals that leave d² on its own side of r², and off 0. Undefined where even ten do not. */
export function decidingPlaces({ verdict, distanceSquared, radiusSquared }: Compared): number | undefined {
  const least = placesToSee(distanceSquared);
  return PLACES.find(
    (places) =>
      places >= least && verdictOf(rounded(distanceSquared, places).compare(radiusSquared)) === verdict,
  );
}

/** A rounded number in decimals, also past the length at which exact numbers turn into fractions. */
export function decimalTex(value: Fraction): string {
  const isDecimal = Number.isFinite(decimalPlaces(value)) && exact(Number(value)).equals(value);
  return isDecimal ? floatTex(Number(value)) : tex`${value}`;
}

/** d² ≈ 4.61 > 4. The collision's d² is already rounded. */
function roundedComparison({ verdict, distanceSquared, radiusSquared }: Compared): string {
  const shown = verdict === 'touching' ? '' : tex`\approx ${mark('distance', decimalTex(distanceSquared))} `;
  return tex`${D}^2 ${shown}${SIGNS[verdict]} ${mark('radius', radiusSquared)}`;
}

export function roundedComparisonLine(collision: Compared): string {
  return tex`${roundedComparison(collision)} \;\Rightarrow\; ${D} ${SIGNS[collision.verdict]} ${R}`;
}

export function roundedOutcome(collision: Compared): Outcome {
  const { verdict, distanceSquared, radiusSquared } = collision;
  const shown = decimalTex(distanceSquared);
  return {
    verdict,
    label: SHAPE_VERDICTS[verdict],
    comparison: roundedComparison(collision),
    reason: {
      en: tex`The squared distance, about $${shown}$, ${COMPARED[verdict].en} the squared radius, $${radiusSquared}$.`,
      zh: tex`距离的平方约为 $${shown}$，${COMPARED[verdict].zh}半径的平方 $${radiusSquared}$。`,
    },
  };
}
