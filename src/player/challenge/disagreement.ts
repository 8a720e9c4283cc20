import type { Code, Listing } from '../code/listing';
import { callable, toValue } from '../code/run';

/** Whether the bug shows on this scene. Where floats let the right code down as well, it is only rounding. */
export function showsBug({ listing, args, exact }: Code, buggy: Listing): boolean {
  const values = args.map(toValue);
  return callable(listing)(...values) === exact?.result && callable(buggy)(...values) !== exact.result;
}
