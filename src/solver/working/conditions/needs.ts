import type { Query } from '../../../derivation/ask';
import type { Text } from '../../../i18n/language';
import { math } from '../../../notation/math';
import type { Cause } from '../../statement/faults';
import { askRule } from '../idea';

/** What a construction takes for granted. */
export const NEEDS: Partial<Record<Cause, readonly [title: Text, why: Text]>> = {
  notACircle: [
    { en: 'It must be a circle', zh: '方程要表示圆' },
    {
      en: 'With $r^2 = 0$ it would be one point, and with $r^2 < 0$ nothing at all. So $r^2 > 0$.',
      zh: '$r^2 = 0$ 时方程只表示一个点，$r^2 < 0$ 时不表示任何图形，所以必须 $r^2 > 0$。',
    },
  ],
  badRadius: [
    { en: 'It must be a circle', zh: '圆要存在' },
    { en: 'A radius is above 0.', zh: '半径必须大于 0。' },
  ],
  noTangent: [
    { en: 'There must be a tangent', zh: '切线要存在' },
    { en: 'No tangent passes through a point inside the circle.', zh: '过圆内的点没有切线。' },
  ],
  negativeRoot: [
    { en: 'The root must exist', zh: '根式要有意义' },
    { en: 'What is under a square root is never negative.', zh: '被开方数不能是负数。' },
  ],
  divisionByZero: [
    { en: 'The fraction must exist', zh: '分式要有意义' },
    { en: 'A divisor is never 0.', zh: '分母不能为 0。' },
  ],
};

export const EQUAL_SQUARES = {
  why: {
    en: 'In a circle’s equation, $x^2$ and $y^2$ have the same coefficient, and $xy$ has none.',
    zh: '圆的方程中，$x^2$ 与 $y^2$ 的系数相等，且不含 $xy$ 项。',
  },
};

export const askForCircle = (): Query =>
  askRule(
    { en: 'What does that ask of $r^2$?', zh: '$r^2$ 必须满足什么条件？' },
    { en: 'What would a circle of radius 0 look like?', zh: '半径为 0 时，图形还是圆吗？' },
    math`r^2 > 0`,
    [math`r^2 \ge 0`, math`r^2 \ne 0`],
  );
