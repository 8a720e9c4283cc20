import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { exact, type Fraction } from '../../math/fraction';
import type { Vector } from '../../math/vector';
import { calculated, readableCoordinates } from '../../notation/arithmetic';
import { mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { dotProductLine } from '../../lesson/sharedLines';
import type { Solution, StepName } from './solve';
import { AFTER, N, V } from './symbols';
import { askMirrored, askSoftened, askSpeedOut } from './velocityAsks';

const NO_HIT: Text = { en: 'With no hit, the velocity stays as it is.', zh: '没有撞上，速度不变。' };
const NOT_APPROACHING: Text = {
  en: 'The ball is not moving in, so leave its velocity alone.',
  zh: '球并没有朝木箱里运动，所以不要改变它的速度。',
};

/** The second half of a bounce: turn the velocity. */
export function velocitySteps(solution: Solution): Step<StepName>[] {
  const { scene, contact, rebound, turns } = solution;
  const { velocity, e } = scene;
  const { normalSpeed, normalPart, mirrored, after } = rebound;
  const unchanged = {
    lines: [math`${AFTER} = ${readableCoordinates(velocity, 'along')}`],
    text: contact.collision.verdict === 'apart' ? NO_HIT : NOT_APPROACHING,
  };
  const turned = (factor: Fraction, result: Vector): Expression[] =>
    (['x', 'y'] as const).map(
      (axis) =>
        math`${mark('along', `v_{1${axis}}`)} = ${calculated((show) => math`${mark('along', velocity[axis])} - ${factor} \times ${mark('normal', show(normalPart[axis]))}`, result[axis], 'along')}`,
    );

  return [
    {
      name: 'split',
      ask: () => askSpeedOut(solution),
      title: { en: 'Split the velocity', zh: '分解速度' },
      why: {
        en: tex`Project the velocity $${V}$ onto $${N}$, as with the laser. $${N}$ has length $1$, so there is no need to divide. That is the part along the normal; the rest only slides along the crate.`,
        zh: tex`像激光那一课一样，把速度 $${V}$ 投影到 $${N}$ 上，得到法向分量；$${N}$ 的长度是 $1$，不必再除。剩下的分量只是沿着木箱滑动。`,
      },
      numbers: [
        math`${V} \cdot ${N} = ${dotProductLine([velocity, 'along'], [contact.normal, 'normal'], normalSpeed)}`,
        math`(${V} \cdot ${N})\,${N} = ${readableCoordinates(normalPart, 'normal')}`,
      ],
    },
    {
      name: 'reflect',
      ask: () => askMirrored(solution),
      title: { en: 'Reverse the part that goes in', zh: '把撞向木箱的分量反向' },
      why: {
        en: tex`The crate can change only the part along $${N}$. Subtract that part once to cancel it, and once more to reverse it. Do this only if the ball is moving in: $${V} \cdot ${N} < 0$.`,
        zh: tex`木箱只能改变法向分量。把它减去一次就抵消，再减一次就反向。只有球正撞向木箱，即 $${V} \cdot ${N} < 0$ 时，才这样做。`,
      },
      letters: [math`${AFTER} = ${V} - 2\,(${V} \cdot ${N})\,${N}`],
      conclusion: turns
        ? {
            lines: turned(exact(2), mirrored),
            text: {
              en: 'A mirror image: same speed, same angle.',
              zh: '如同照镜子：速率不变，反射角等于入射角。',
            },
          }
        : unchanged,
    },
    {
      name: 'bounciness',
      ask: () => askSoftened(solution),
      title: { en: 'Lose a little', zh: '损失一部分速度' },
      why: {
        en: tex`A real ball gets back only a fraction $e$ of that part: its bounciness. At $e = 1$ the bounce is perfect, and at $e = 0$ it slides.`,
        zh: tex`真实的球只能弹回这个分量的 $e$ 倍，$e$ 表示弹性，物理上叫恢复系数。$e = 1$ 就是镜面反射，$e = 0$ 则贴着木箱滑走。`,
      },
      letters: [math`${AFTER} = ${V} - (1 + e)(${V} \cdot ${N})\,${N}`],
      conclusion: turns ? { lines: turned(e.add(1), after) } : unchanged,
    },
  ];
}
