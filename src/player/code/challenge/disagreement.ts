import { ORIGIN, polar } from '../../../math/vector';
import type { Code, Listing } from '../../../lesson/code/listing';
import { callable, toValue } from '../../../lesson/code/run';

/** How far a short drag goes, in whole steps. */
const DRAG = 8;
/** Tiny moves in eight directions, none of them along a grid line. */
const NUDGES = Array.from({ length: 8 }, (_, index) => polar(ORIGIN, 1e-6, 0.3 + (index * Math.PI) / 4));

/** Whether the bug tells with the dragged point at a place. A difference that no nudge keeps is only rounding. */
function bugFinder({ listing, args }: Code, buggy: Listing): (x: number, y: number) => boolean {
  const [isHit, saysHit, rest] = [callable(listing), callable(buggy), args.slice(2).map(toValue)];
  const differs = (x: number, y: number): boolean => isHit(x, y, ...rest) !== saysHit(x, y, ...rest);
  return (x, y) => differs(x, y) && NUDGES.some((by) => differs(x + by.x, y + by.y));
}

/** Whether the bug shows on this scene. Where floats let the right code down as well, it is only rounding. */
export function showsBug(code: Code, buggy: Listing): boolean {
  const values = code.args.map(toValue);
  return (
    callable(code.listing)(...values) === code.exact?.result &&
    bugFinder(code, buggy)(Number(values[0]), Number(values[1]))
  );
}

/** Whether a short drag can show the bug, even at the coarsest snap. */
export function canShowBug(code: Code, buggy: Listing): boolean {
  const isWrongAt = bugFinder(code, buggy);
  const [x = 0, y = 0] = code.args.slice(0, 2).map((value) => Math.round(Number(value)));
  const steps = Array.from({ length: 2 * DRAG + 1 }, (_, index) => index - DRAG);
  return steps.some((across) => steps.some((up) => isWrongAt(x + across, y + up)));
}
