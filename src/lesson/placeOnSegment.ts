import { askPoint, type Ask } from '../derivation/ask';
import { pathMark, rightAngleMark } from '../derivation/marks';
import type { Segment, SegmentCollision } from '../geometry';
import type { Text } from '../i18n/language';
import { isZero } from '../math/fraction';
import { add, scale, type Vector } from '../math/vector';
import { whereWrong } from '../methods/mistakes/lineMistakes';
import { segmentSlips } from '../practice/segmentMistakes';

/** Has the learner place a segment's closest point, which must lie on the grid. */
export function askToPlaceOn(segment: Segment, center: Vector, found: SegmentCollision, prompt: Text): Ask {
  const { closest, direction, toCenter, region } = found;
  const levelWithCenter = (axis: 'x' | 'y'): Vector | undefined =>
    isZero(direction[axis])
      ? undefined
      : add(segment.from, scale(direction, toCenter[axis].div(direction[axis])));
  return askPoint({
    prompt,
    answer: closest,
    dragBy: 1,
    mistakes: whereWrong([
      ...(['x', 'y'] as const).map((axis) => ({
        name: 'along-the-grid',
        gives: levelWithCenter(axis),
        says: {
          en: 'That follows the grid, which worked for the rug. This line slants, so there is a shorter way.',
          zh: '沿着格线走，对地毯是管用的。可这条线是斜的，还有更近的路。',
        },
      })),
      ...segmentSlips(center, segment),
    ]),
    hint: {
      en: 'Tilt your head until the line looks flat. Now go straight to it.',
      zh: '歪一歪头，把这条线看成水平的，再笔直走过去。',
    },
    why:
      region === 'within'
        ? { en: 'The shortest way meets it at a right angle.', zh: '最短的路线与它垂直。' }
        : { en: 'Past an end, that end is closest.', zh: '越过端点之后，端点就是最近点。' },
    reveals: region === 'within' ? [rightAngleMark(closest, center, segment.from)] : [],
    draw: (point) => [pathMark([center, point])],
  });
}
