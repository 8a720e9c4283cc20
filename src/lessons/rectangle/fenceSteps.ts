import type { Expression } from '../../algebra/expression';
import type { Fraction } from '../../math/fraction';
import { calculated, chain, row } from '../../notation/arithmetic';
import { readable } from '../../notation/rounding';
import { D, R } from '../../notation/symbols';
import { mark, math } from '../../notation/math';
import type { Term } from '../../notation/terms';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { comparisonLine, radiusLine } from '../../lesson/sharedLines';
import { SHAPE_VERDICTS, type VerdictWords } from '../../lesson/verdictText';
import { askToCompare } from '../../lesson/sharedAsks';
import { askNearestSide, askRoom, askSafeZone } from './asks';
import { CX, CY, H, RX, RY, W } from './rugSteps';
import type { Solution, StepName } from './solve';

export const FENCE_VERDICTS: VerdictWords = {
  apart: { en: 'Stays in', zh: '没有出界' },
  touching: SHAPE_VERDICTS.touching,
  overlapping: { en: 'Sticks out', zh: '出界' },
};

const FINDINGS: VerdictWords = {
  apart: {
    en: 'There is room to spare on every side: the hoop stays in.',
    zh: '四面都还有空隙，呼啦圈没有出界。',
  },
  touching: {
    en: 'The hoop just touches the fence, and is still in.',
    zh: '呼啦圈刚好碰到围栏，还不算出界。',
  },
  overlapping: { en: 'Some of the hoop is beyond the fence.', zh: '呼啦圈已经越过了围栏。' },
};

/** The variation: the rectangle is a playground, and the hoop has to stay inside it. */
export function fenceSteps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const {
    scene: { center, r },
    fence,
  } = solution;
  const [left, right, low, high] = fence.walls;
  const least = math`\min(${mark('dx', readable(left.room))}, ${mark('dx', readable(right.room))}, ${mark('dy', readable(low.room))}, ${mark('dy', readable(high.room))})`;
  const nearest = readable(fence.nearest.room);
  const rooms = (axis: 'x' | 'y', term: Term, before: Fraction, after: Fraction): Expression =>
    row(
      calculated(
        (show) => math`${mark('center', show(center[axis]))} - ${mark('shape', show(fence.min[axis]))}`,
        before,
        term,
      ),
      calculated(
        (show) => math`${mark('shape', show(fence.max[axis]))} - ${mark('center', show(center[axis]))}`,
        after,
        term,
      ),
    );
  const isOut = fence.nearest.room.lt(0);
  const range = (axis: 'x' | 'y'): Expression =>
    math`${readable(r.add(fence.min[axis]))} \le ${axis === 'x' ? CX : CY} \le ${readable(r.neg().add(fence.max[axis]))}`;
  const fits = (['x', 'y'] as const).every(
    (axis) => r.mul(2).compare(fence.max[axis].sub(fence.min[axis])) <= 0,
  );

  return [
    {
      name: 'room',
      title: { en: 'Measure the room on each side', zh: '量出四面的空隙' },
      why: {
        en: tex`The playground has its corner at $(${RX}, ${RY})$, and is $${W}$ wide and $${H}$ high. Subtract to get the room from the center $(${CX}, ${CY})$ to each side of its fence.`,
        zh: tex`场地的顶点是 $(${RX}, ${RY})$，宽 $${W}$、高 $${H}$。用减法求出圆心 $(${CX}, ${CY})$ 到每一面围栏的空隙。`,
      },
      letters: [
        math`${CX} - ${RX} \qquad (${RX} + ${W}) - ${CX}`,
        math`${CY} - ${RY} \qquad (${RY} + ${H}) - ${CY}`,
      ],
      numbers: [rooms('x', 'dx', left.room, right.room), rooms('y', 'dy', low.room, high.room)],
      ask: () => askRoom(solution),
    },
    {
      name: 'nearest-wall',
      title: { en: 'Only the nearest side matters', zh: '只看最近的一面' },
      why: {
        en: tex`A hoop that clears the nearest side clears them all. Negative room means that the center is already out, and then $${D} = 0$.`,
        zh: tex`只要不碰到最近的一面，就不会碰到其他三面。空隙为负说明圆心已经出界，这时 $${D} = 0$。`,
      },
      numbers: isOut
        ? [math`${least} = ${nearest} < 0`, math`${D} = 0`]
        : [chain(D, least, mark('distance', nearest))],
      ask: () => askNearestSide(solution),
    },
    {
      name: 'compare',
      title: { en: 'Compare with the radius', zh: '与半径比较' },
      why: {
        en: 'It is the usual test, read the other way: the hoop stays in for as long as it does not overlap the outside.',
        zh: '还是同样的判断，只是反过来用：只要不和场地外面重叠，呼啦圈就没有出界。',
      },
      letters: [math`${D}^2 \ge ${R}^2`],
      numbers: [radiusLine(fence)],
      conclusion: { lines: [comparisonLine(fence)], text: FINDINGS[fence.verdict] },
      ask: () =>
        askToCompare({
          compared: fence,
          center,
          question: { en: 'What does the hoop do at the fence?', zh: '呼啦圈出界了吗？' },
          options: FENCE_VERDICTS,
          findings: FINDINGS,
        }),
    },
    {
      name: 'safe-zone',
      title: { en: 'Shrink the playground', zh: '把场地缩小' },
      why: {
        en: tex`Move every side in by $${R}$. The hoop stays in exactly when its center is in what is left, so a game can simply clamp the center to it.`,
        zh: tex`把每一面围栏向内移 $${R}$。圆心留在剩下的区域里，呼啦圈就不会出界，所以游戏只要把圆心夹在这个区域里。`,
      },
      letters: [
        math`${RX} + ${R} \le ${CX} \le ${RX} + ${W} - ${R}`,
        math`${RY} + ${R} \le ${CY} \le ${RY} + ${H} - ${R}`,
      ],
      numbers: fits ? [range('x'), range('y')] : [],
      ask: () => askSafeZone(solution),
      conclusion: fits
        ? undefined
        : {
            text: {
              en: 'Nothing is left: this hoop is too big for the playground.',
              zh: '什么也不剩了：这个呼啦圈比场地还大。',
            },
          },
    },
  ];
}
