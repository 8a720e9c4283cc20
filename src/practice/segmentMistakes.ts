import { circleSegment, type Segment } from '../geometry';
import { ONE } from '../math/fraction';
import type { Vector } from '../math/vector';
import { nearestOf } from './encounter';
import type { Mistake } from '../derivation/ask';

/** Wrong closest points of a segment. Of the two, only one is wrong for any center. */
export function segmentSlips(center: Vector, segment: Segment): Mistake<Vector>[] {
  return [
    {
      name: 'not-clamped',
      gives: circleSegment({ center, radiusSquared: ONE }, segment).foot,
      mayBeRight: true,
      says: {
        en: 'Did you use the whole line? The perpendicular lands beyond the segment, so stop at the nearer end.',
        zh: '是不是按整条直线算了？垂足落在线段之外，最近点应该取较近的端点。',
      },
    },
    {
      name: 'ends-only',
      gives: nearestOf(center, [segment.from, segment.to]),
      mayBeRight: true,
      says: {
        en: 'Did you look only at the ends? A point between them is closer: the foot of the perpendicular.',
        zh: '是不是只看了两个端点？它们之间还有更近的点，就是垂足。',
      },
    },
  ];
}
