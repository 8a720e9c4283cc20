import type { Expression } from '../algebra/expression';
import { askBlanks, askChoice, type Ask } from '../derivation/ask';
import { centerMark, discMarks, pathMark } from '../derivation/marks';
import type { Step, Worked } from '../derivation/step';
import type { Circle } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { isExact } from '../math/surd';
import { along } from '../math/surdPoint';
import { chain, coordinates, row, withDecimal } from '../notation/arithmetic';
import { STANDARD_FORM } from '../notation/circle';
import { blank, mark, math, type Piece } from '../notation/math';
import { handyPoint, readable } from '../notation/rounding';
import type { Style } from '../notation/style';
import { CENTER, R } from '../notation/symbols';
import { centerMistakes, leadingTo, radiusMistakes } from './mistakes/circleMistakes';

/** What a circle's center and radius are called. */
export interface CircleNames {
  readonly center: Expression;
  readonly radius: Expression;
}

export const USUAL_NAMES: CircleNames = { center: CENTER, radius: R };

export type Drawn = 'circle' | 'point' | 'empty';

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

function askForParts(circle: Circle<Real>, { tex }: Style, names: CircleNames): Ask {
  const { center, radiusSquared } = circle;
  const root = squareRoot(radiusSquared);
  // A blank is marked exactly, so it holds the root and not its decimals.
  const radius: Piece = isExact(root) ? root : math`\sqrt{${radiusSquared}}`;
  return askBlanks({
    prompt: { en: 'Where is the center, and how long is the radius?', zh: '圆心在哪里？半径是多少？' },
    line: row(
      math`${names.center} = (${blank(center.x)}, ${blank(center.y)})`,
      math`${names.radius} = ${blank(radius)}`,
    ),
    mistakes: [
      ...leadingTo(centerMistakes(center), ({ x, y }) => [x, y, radius]),
      ...leadingTo(radiusMistakes(circle), (wrong) => [center.x, center.y, wrong]),
    ].map((mistake) => ({ ...mistake, mayBeRight: true })),
    hint: {
      en: tex`Which $x$ and $y$ make both squares $0$? And which number, squared, is the right side?`,
      zh: tex`$x$、$y$ 取什么值时，两个平方都等于 $0$？哪个正数的平方等于右边？`,
    },
    why: {
      en: 'The left side is the squared distance from the center.',
      zh: '左边就是点到圆心的距离的平方。',
    },
  });
}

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

/** Says what (x − a)² + (y − b)² = `radiusSquared` draws, whatever the sign of its right side. */
export function readSquares(
  circle: Circle<Real>,
  style: Style,
  names = USUAL_NAMES,
): Worked<Drawn, readonly [Step<'read'>]> {
  const { math, tex } = style;
  const { center, radiusSquared } = circle;
  const sign = radiusSquared.sign();
  const drawn = sign > 0 ? 'circle' : sign === 0 ? 'point' : 'empty';
  const radius = squareRoot(radiusSquared.abs());
  const where = math`${names.center} = ${coordinates(handyPoint(center), 'center')}`;
  const square = math`${names.radius}^2 = ${mark('radius', readable(radiusSquared))}`;
  const size = withDecimal(radius, 'radius').map((part) => math`${part}`);
  const lines = {
    circle: [where, chain(names.radius, math`\sqrt{${readable(radiusSquared)}}`, ...size)],
    point: [where, square],
    empty: [math`${square} < 0`],
  };
  const rim = along(center, { x: radius, y: 0 });
  const marks = {
    circle: [...discMarks(center, radius), pathMark([center, rim], { term: 'radius', label: names.radius })],
    point: [centerMark(center)],
    empty: [],
  };
  const step: Step<'read'> = {
    name: 'read',
    title: { en: 'Read the center and radius', zh: '读出圆心和半径' },
    why: {
      en: tex`Match it to the standard form. The center makes each square $0$, so its signs are opposite to those in the parentheses. The right side is $${names.radius}^2$, not $${names.radius}$.`,
      zh: tex`对照标准方程：圆心的坐标使每个括号等于 $0$，所以符号与括号里相反；右边是 $${names.radius}^2$，不是 $${names.radius}$。`,
    },
    letters: [STANDARD_FORM],
    conclusion: { lines: lines[drawn], text: DRAWN[drawn].reason },
    marks: marks[drawn],
    ask: () => (drawn === 'circle' ? askForParts(circle, style, names) : askWhatIsDrawn(drawn)),
  };
  return { result: drawn, steps: [step] };
}
