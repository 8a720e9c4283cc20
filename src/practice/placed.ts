import { circlePolynomial } from '../algebra';
import { Surd } from '../math/surd';
import type { Answer } from '../derivation/answer';
import type { Query } from '../derivation/ask';
import { pointField, radiusField, type SceneOf } from '../scene/fields';
import { formatValue } from '../scene/format';

/** What the student drags: a point, or a circle about it. */
export const placedFields = {
  at: pointField({ en: 'Point', zh: '点' }, [0, 0]),
  r: radiusField({ en: 'Radius', zh: '半径' }, 2),
};

export type Placed = SceneOf<typeof placedFields>;

/** As a link would write it. */
export const placedTexts = ({ answer }: Query, { at, r }: Placed): string[] =>
  (answer.kind === 'point' ? [at] : [at, r]).map((value) => formatValue(value));

export function placedAnswer({ answer }: Query, { at, r }: Placed): Answer {
  return answer.kind === 'point'
    ? { kind: 'point', value: { x: Surd.of(at.x), y: Surd.of(at.y) } }
    : { kind: 'equation', value: circlePolynomial(at, r.square()) };
}
