import { askChoice, type Ask } from '../derivation/ask';
import { centerMark } from '../derivation/marks';
import type { Step, Worked } from '../derivation/step';
import type { Circle } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { coordinates } from '../notation/arithmetic';
import { mark } from '../notation/math';
import type { Style } from '../notation/style';
import { CENTER, R } from '../notation/symbols';

type Drawn = 'circle' | 'point' | 'empty';

export const DRAWN: Record<Drawn, { readonly name: Text; readonly reason: Text }> = {
  circle: {
    name: { en: 'A circle', zh: '圆' },
    reason: {
      en: 'The right side is positive, so this is a circle.',
      zh: '右边是正数，所以方程表示一个圆。',
    },
  },
  point: {
    name: { en: 'A single point', zh: '一个点' },
    reason: {
      en: 'Two squares add up to 0 only when both are 0, so this is a single point.',
      zh: '两个平方的和为 0，只能两个都是 0，所以方程只表示一个点。',
    },
  },
  empty: {
    name: { en: 'No points', zh: '没有图形' },
    reason: {
      en: 'Two squares never add up to a negative number, so no point satisfies this.',
      zh: '两个平方的和不可能是负数，所以方程不表示任何图形。',
    },
  },
};

const askWhatIsDrawn = (answer: Drawn): Ask =>
  askChoice({
    prompt: { en: 'What does this equation draw?', zh: '这个方程表示什么图形？' },
    options: { circle: DRAWN.circle.name, point: DRAWN.point.name, empty: DRAWN.empty.name },
    answer,
    mistakes: [
      {
        name: 'no-radius',
        gives: 'circle',
        says: {
          en: 'It looks like one, but what would its radius be?',
          zh: '形式上像圆，可是它的半径会是多少呢？',
        },
      },
    ],
    hint: {
      en: 'What is the least that two squares can add up to?',
      zh: '两个平方的和最小是多少？',
    },
    why: DRAWN[answer].reason,
  });

/** What (x − a)² + (y − b)² = `radiusSquared` draws when its right side is 0 or negative. */
export function noCircle(
  { center, radiusSquared }: Circle<Real>,
  { math }: Style,
): Worked<Drawn, readonly [Step]> {
  const drawn = radiusSquared.equals(0) ? 'point' : 'empty';
  const square = math`${R}^2 = ${mark('radius', radiusSquared)}`;
  const step: Step = {
    name: 'no-circle',
    title: { en: 'Look at the right side', zh: '看等号右边' },
    why: { en: 'The left side is a sum of two squares.', zh: '左边是两个平方的和。' },
    conclusion: {
      lines:
        drawn === 'point'
          ? [math`${CENTER} = ${coordinates(center, 'center')}`, square]
          : [math`${square} < 0`],
      text: DRAWN[drawn].reason,
    },
    marks: drawn === 'point' ? [centerMark(center)] : [],
    ask: () => askWhatIsDrawn(drawn),
  };
  return { result: drawn, steps: [step] };
}
