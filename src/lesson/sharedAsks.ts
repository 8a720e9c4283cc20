import type { Expression, NumberNode } from '../algebra/expression';
import { valueOf } from '../algebra/valueOf';
import { askBlanks, askChoice, type Ask, type Mistake } from '../derivation/ask';
import { circleMark, pathMark, reachMarks, rightAngleMark, type Mark } from '../derivation/marks';
import type { Verdict } from '../geometry';
import { sentences, type Text } from '../i18n/language';
import type { Real } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import { offsetTo, squaredLength, type RealPoint, type RealPointLike } from '../math/surdPoint';
import { floatDistance, ORIGIN, type PointLike } from '../math/vector';
import { leadingTo, unsquaredRadius } from '../methods/mistakes/circleMistakes';
import { rootTaken, squaringMistakes } from '../methods/mistakes/distanceMistakes';
import { whereWrong } from '../methods/mistakes/lineMistakes';
import { coordinates } from '../notation/arithmetic';
import { blank, isRounded, mark, math, type Piece } from '../notation/math';
import { readable, type Printable, type PrintablePoint } from '../notation/rounding';
import { D, DX, DY, R } from '../notation/symbols';
import type { Term } from '../notation/terms';
import { tex } from '../notation/tex';
import { distanceLine } from './sharedLines';
import { comparedNumbers, comparison, type Compared, type VerdictWords } from './verdictText';

// What the steps of `sharedLines.ts` ask before they tell.

/** A learner works from the digits on the page, so an answer does too. */
export const asPrinted = (number: Printable): Real => realOf(readable(number).value);
const pointAsPrinted = ({ x, y }: PrintablePoint): RealPoint => ({ x: asPrinted(x), y: asPrinted(y) });

/** The sign before an answer that is worked from these numbers. */
export const equalsAfter = (...numbers: readonly Printable[]): '=' | '\\approx' =>
  numbers.some((number) => isRounded(readable(number))) ? '\\approx' : '=';

/** What was filled into the blanks, for drawing it. */
export const floatsIn = (filled: readonly Expression[]): number[] =>
  filled.map((part) => Number(valueOf(part) ?? 0));

/** Across from one point, then up to the other. A question mark stands on a leg that is asked for. */
export function legMarks(from: PointLike, to: PointLike, label?: Piece): Mark[] {
  const corner = { x: to.x, y: from.y };
  const leg = (ends: [PointLike, PointLike], term: 'dx' | 'dy', awayFrom: PointLike): Mark[] =>
    floatDistance(...ends) > 0 ? [pathMark(ends, { term, label, isAsked: label === '?', awayFrom })] : [];
  return [
    ...leg([from, corner], 'dx', to),
    ...leg([corner, to], 'dy', from),
    rightAngleMark(corner, from, to),
  ];
}

interface End {
  readonly at: RealPointLike;
  /** Such as "the center (3, 5)". */
  readonly called: Text;
}

/** The two gaps from one point to another. `line` sets them out, if not as dx and dy. */
export function askGaps(
  from: End,
  to: End,
  line = (x: Expression, y: Expression): Expression => math`${DX} = ${x} \qquad ${DY} = ${y}`,
): Ask {
  const { x, y } = offsetTo(from.at, to.at);
  const difference = (axis: 'x' | 'y'): Expression => math`${to.at[axis]} - ${from.at[axis]}`;
  return askBlanks({
    prompt: sentences(
      {
        en: `Go from ${from.called.en} to ${to.called.en}. How far across, and how far up?`,
        zh: `从${from.called.zh}走到${to.called.zh}，横着走多远？竖着走多远？`,
      },
      x.sign() < 0 || y.sign() < 0 ? { en: 'Left and down are minus.', zh: '向左、向下记为负。' } : undefined,
    ),
    line: line(blank(mark('dx', x)), blank(mark('dy', y))),
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'signs-dropped',
        gives: [x.abs(), y.abs()],
        says: {
          en: 'The lengths are right. A step left or down needs a minus sign.',
          zh: '长度对了。向左或向下走，要带上负号。',
        },
      },
      {
        name: 'backward',
        gives: [x.neg(), y.neg()],
        says: {
          en: 'That is the way back. Work out the end minus the start.',
          zh: '方向反了。要用终点的坐标减去起点的坐标。',
        },
      },
      {
        name: 'swapped',
        gives: [y, x],
        says: { en: 'Across comes first, then up.', zh: '先写横着的，再写竖着的。' },
      },
      {
        name: 'from-the-origin',
        gives: [to.at.x, to.at.y],
        says: {
          en: `That is counted from $(0, 0)$. Start at ${from.called.en}.`,
          zh: `这是从原点数起的。要从${from.called.zh}数起。`,
        },
      },
      {
        name: 'added',
        gives: [realOf(to.at.x).add(from.at.x), realOf(to.at.y).add(from.at.y)],
        says: {
          en: 'You added the numbers. A gap is one minus the other.',
          zh: '你把坐标加起来了。求间距要用减法。',
        },
      },
    ]),
    hint: {
      en: tex`Across is $${difference('x')}$. Do the same with the second numbers.`,
      zh: tex`横着走的是 $${difference('x')}$。纵坐标也这样相减。`,
    },
    why: {
      en: tex`Each gap is the end minus the start: $${difference('x')}$, and $${difference('y')}$.`,
      zh: tex`间距就是终点减起点：$${difference('x')}$ 和 $${difference('y')}$。`,
    },
    givens: legMarks(from.at, to.at, '?'),
    draw(filled) {
      const [across = 0, up = 0] = floatsIn(filled);
      const end = { x: Number(from.at.x) + across, y: Number(from.at.y) + up };
      return [pathMark([end, { x: end.x, y: from.at.y }, from.at])];
    },
  });
}

interface Measuring {
  readonly gap: PrintablePoint;
  /** The circle's center, and the point that is measured to. */
  readonly center: PointLike;
  readonly closest: PointLike;
  /** Gives the two points, where the gaps have not been worked out yet. */
  readonly setting?: Text;
}

export function askToSquare({ gap, center, closest, setting }: Measuring): Ask {
  const legs = pointAsPrinted(gap);
  const [squared, equals] = [squaredLength(legs), equalsAfter(gap.x, gap.y)];
  const [across, up] = [mark('dx', readable(gap.x)), mark('dy', readable(gap.y))];
  const slips: Mistake<Real>[] = [
    {
      name: 'not-squared',
      gives: legs.x.abs().add(legs.y.abs()),
      says: {
        en: 'That adds the gaps themselves. Square each one first.',
        zh: '这是把两段间距直接相加了。要先分别平方。',
      },
    },
    ...squaringMistakes(ORIGIN, legs),
    {
      name: 'doubled',
      gives: legs.x.abs().add(legs.y.abs()).mul(2),
      says: {
        en: 'Squaring is not doubling: it is the number times itself.',
        zh: '平方不是乘 2，而是自己乘自己。',
      },
    },
    ...(equals === '=' ? [rootTaken(squared)] : []),
  ];
  return askBlanks({
    prompt: sentences(
      setting ?? {
        en: tex`The gaps are $${across}$ and $${up}$.`,
        zh: tex`两段间距是 $${across}$ 和 $${up}$。`,
      },
      {
        en: tex`Call the straight distance $${D}$. What is $${D}^2$?`,
        zh: tex`设直线距离为 $${D}$，$${D}^2$ 是多少？`,
      },
    ),
    line: math`${D}^2 ${equals} ${blank(mark('distance', squared))}`,
    // A long root has no exact form to type.
    mistakes: leadingTo(whereWrong(slips), (wrong) => (isRounded(wrong) ? undefined : [wrong])),
    hint: {
      en: tex`Use Pythagoras: square $${across}$, square $${up}$, and add.`,
      zh: tex`用勾股定理：把 $${across}$ 和 $${up}$ 分别平方，再相加。`,
    },
    why: {
      en: tex`It is Pythagoras, as for the dog’s rope: $${distanceLine(legs, squared)}$.`,
      zh: tex`和小狗的绳子一样，用的是勾股定理：$${distanceLine(legs, squared)}$。`,
    },
    givens: [pathMark([center, closest], { term: 'distance' })],
    draw: (filled) => reachMarks(center, floatsIn(filled)[0] ?? 0),
  });
}

/** The same, from the two points as they are printed. Their gaps are whatever subtracting those digits gives. */
export function askToMeasure(
  printed: Record<'center' | 'closest', PrintablePoint>,
  drawn: Pick<Measuring, 'center' | 'closest'>,
): Ask {
  const gap = (axis: 'x' | 'y'): NumberNode => ({
    kind: 'number',
    value: asPrinted(printed.center[axis]).sub(asPrinted(printed.closest[axis])),
    isRounded: equalsAfter(printed.center[axis], printed.closest[axis]) !== '=',
  });
  const named = (name: string, term: Term, { x, y }: PrintablePoint): Expression =>
    math`${mark(term, name)} = ${coordinates({ x: readable(x), y: readable(y) }, term)}`;
  const [closest, center] = [named('Q', 'point', printed.closest), named('C', 'center', printed.center)];
  return askToSquare({
    ...drawn,
    gap: { x: gap('x'), y: gap('y') },
    setting: {
      en: tex`The closest point is $${closest}$, and the center is $${center}$.`,
      zh: tex`最近点是 $${closest}$，圆心是 $${center}$。`,
    },
  });
}

/** What a wrong verdict is told, where no slip in the working explains it. */
const MISJUDGED: VerdictWords = {
  apart: {
    en: tex`Look at the red circle. For that, $${D}^2$ would have to be more than $${R}^2$.`,
    zh: tex`看看红色的圆。$${D}^2$ 大于 $${R}^2$ 时才是这样。`,
  },
  touching: {
    en: tex`Look at the red circle. For that, $${D}^2$ would have to be exactly $${R}^2$.`,
    zh: tex`看看红色的圆。$${D}^2$ 恰好等于 $${R}^2$ 时才是这样。`,
  },
  overlapping: {
    en: tex`Look at the red circle. For that, $${D}^2$ would have to be less than $${R}^2$.`,
    zh: tex`看看红色的圆。$${D}^2$ 小于 $${R}^2$ 时才是这样。`,
  },
};

const REACHES: VerdictWords = {
  apart: { en: 'No', zh: '碰不到' },
  touching: { en: 'It only just touches', zh: '刚好碰到' },
  overlapping: { en: 'Yes, they overlap', zh: '碰到了，有重叠' },
};

interface Comparing {
  readonly compared: Compared;
  readonly center: PointLike;
  /** Such as "Does the hoop reach the rug?" */
  readonly question: Text;
  readonly options?: VerdictWords;
  readonly findings: VerdictWords;
  /** Gives what is known, if not d² and r. */
  readonly setting?: Text;
  /** The lesson's own slips, which are named first. */
  readonly mistakes?: readonly Mistake<Verdict>[];
}

/** The verdict, from d² and r. A wrong one draws the circle, which a path may have left out. */
export function askToCompare(comparing: Comparing): Ask {
  const { compared, center, question, options = REACHES, findings, setting, mistakes = [] } = comparing;
  const [[distance], radius] = [comparedNumbers(compared), squareRoot(compared.radiusSquared)];
  const known = math`${D}^2 = ${mark('distance', distance)}`;
  const [size, result] = [math`${R} = ${mark('radius', radius)}`, tex`$${comparison(compared)}$`];
  return askChoice({
    prompt: sentences(
      setting ?? {
        en: tex`Here $${known}$, and the radius is $${size}$.`,
        zh: tex`现在 $${known}$，半径 $${size}$。`,
      },
      question,
    ),
    options,
    answer: compared.verdict,
    mistakes: [
      ...mistakes,
      unsquaredRadius(compared),
      ...(['apart', 'touching', 'overlapping'] as const).map((verdict) => ({
        name: `called-${verdict}`,
        gives: verdict,
        says: MISJUDGED[verdict],
      })),
    ],
    hint: {
      en: tex`Square the radius. Is $${D}^2$ more than that, the same, or less?`,
      zh: tex`先把半径平方。$${D}^2$ 比它大、和它相等，还是比它小？`,
    },
    why: sentences(
      {
        en: tex`Compare $${D}^2$ with $${R}^2$: ${result}.`,
        zh: tex`比较 $${D}^2$ 与 $${R}^2$：${result}。`,
      },
      findings[compared.verdict],
    ),
    draw: () => [circleMark(center, radius, { label: '' })],
  });
}
