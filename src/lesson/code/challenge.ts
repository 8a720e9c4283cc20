import type { Text } from '../../i18n/language';
import type { Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import type { Surd } from '../../math/surd';
import type { Vector } from '../../math/vector';
import type { Changes, Scene } from '../../scene/fields';
import type { Listing } from './listing';

/** A plausible test that is wrong. It takes the same arguments as the lesson's own. */
export interface Bug<S = Scene> {
  /** Stands in saved progress, so it never changes. */
  readonly name: string;
  readonly listing: Listing;
  /** The lines at fault, by the variable that they set, or `return`. */
  readonly faulty: readonly string[];
  /** Where it is right, and where dragging one point can show it wrong. */
  readonly scene: Changes<S>;
  readonly hint: Text;
  readonly explanation: Text;
}

/** Numbers for a test case. In some cases points repeat and lengths are 0, which makes degenerate shapes. */
export interface Draws {
  readonly point: () => Vector;
  readonly length: () => Fraction;
  readonly radius: () => Surd;
  readonly random: Random;
}

/** Find the bug, and Write it yourself, for a lesson whose circle has the fields `center` and `r`. */
export interface Challenge<S = Scene> {
  /** The right test. Its first two arguments are the point that is dragged. */
  readonly listing: Listing;
  /** What its arguments mean. Plain text: it becomes a comment. */
  readonly task: Text;
  readonly bugs: readonly [Bug<S>, ...Bug<S>[]];
  /** All of a test case but its radius. */
  readonly drawCase: (draws: Draws) => Changes<S>;
  /** The corners of what the circle is tested against, in order. A point or a disc has one, its center. */
  readonly outline: (scene: S) => readonly Vector[];
  /** Whether the test takes a sine or cosine that floats cannot hold. */
  readonly isTurned?: (scene: S) => boolean;
}

export const defineChallenge = <S>(challenge: Challenge<S>): Challenge => challenge as unknown as Challenge;
