import { completeSquares, type CompletedSquares } from '../algebra/completeSquares';
import type { Expression } from '../algebra/expression';
import { isGeneralForm, isStandardForm } from '../algebra/form';
import { valueOf } from '../algebra/valueOf';
import { askBlanks } from '../derivation/ask';
import { lineMark, reachMarks, type Mark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import type { Surd } from '../math/surd';
import { along } from '../math/surdPoint';
import { row, sumOf, total, zeroForm } from '../notation/arithmetic';
import { shiftedSquares, standardForm } from '../notation/circle';
import { blank, mark, math, type Piece } from '../notation/math';
import type { Style } from '../notation/style';
import { centerAndRadius } from './circleEquation';
import { collectTerms, type Equation } from './collectTerms';
import { leadingTo } from './mistakes/circleMistakes';
import { completingMistakes } from './mistakes/completingMistakes';
import { noCircle } from './noCircle';

export const AXES = [
  { axis: 'x', term: 'dx' },
  { axis: 'y', term: 'dy' },
] as const;

type Axis = 'x' | 'y';

/** The letters whose square is not yet complete. */
const openIn = (squares: CompletedSquares): (typeof AXES)[number][] =>
  AXES.filter(({ axis }) => !squares[axis].linear.equals(0));

/** x² − 6x */
const unfinished = (squares: CompletedSquares, axis: Axis): Expression =>
  sumOf([
    [1, `${axis}^2`],
    [squares[axis].linear, axis],
  ]);

/** (x² − 4x) + (y² + 2y), with or without the corners. A square with no linear term needs no brackets. */
function groups(squares: CompletedSquares, withCorners: boolean): Expression {
  return total(
    AXES.map(({ axis, term }) => {
      const [terms, { linear, corner }] = [unfinished(squares, axis), squares[axis]];
      if (linear.equals(0)) return terms;
      return withCorners ? math`(${terms} + ${mark(term, corner)})` : math`(${mark(term, terms)})`;
    }),
  );
}

/** left − ▢ or left + ▢. The sign is shown, so the blank holds only the size. */
const withBlank = (left: Piece, value: Surd, letter = ''): Expression =>
  math`${left} ${value.sign() < 0 ? '-' : '+'} ${letter && value.abs().equals(1) ? letter : math`${blank(value.abs())}${letter}`}`;

const sizeOf = (filled: Expression | undefined): number => Number(filled && valueOf(filled));

function divide({ leading, general, x, y, constant }: CompletedSquares, style: Style): Step<'divide'> {
  const others = (
    [
      [x.linear, 'x'],
      [y.linear, 'y'],
      [constant, ''],
    ] as const
  ).filter(([value]) => !value.equals(0));
  // Nobody writes 1x, so such a term has no number to fill in.
  const asked = others.filter(([value, letter]) => !letter || !value.abs().equals(1));
  const undivided = (value: Surd): Surd => value.mul(leading).abs();
  function circleOf(filled: readonly Expression[]): Mark[] {
    const given = (value: Surd, name: string): number => {
      const index = asked.findIndex(([, letter]) => letter === name);
      return index < 0 ? Number(value) : value.sign() * sizeOf(filled[index]);
    };
    const [d, e, f] = [given(x.linear, 'x'), given(y.linear, 'y'), given(constant, '')];
    return reachMarks({ x: -d / 2, y: -e / 2 }, (d * d + e * e) / 4 - f);
  }
  const step: Step<'divide'> = {
    name: 'divide',
    title: { en: style.tex`Divide by $${leading}$`, zh: style.tex`两边同除以 $${leading}$` },
    why: {
      en: 'In the standard form, $x^2$ and $y^2$ have the coefficient 1. Dividing every term keeps the same solutions.',
      zh: '标准方程里 $x^2$ 和 $y^2$ 的系数都是 1。每一项都除以它们的系数，图形不变。',
    },
    numbers: [style.math`${zeroForm(general)}`],
  };
  // Dividing by −1 changes only signs, and the line shows those.
  if (asked.length === 0 || leading.equals(-1)) return step;
  return {
    ...step,
    ask: () =>
      askBlanks({
        prompt: {
          en: 'Make the equation start with a plain $x^2 + y^2$. What becomes of the other terms?',
          zh: '把二次项化成 $x^2 + y^2$，其余各项变成什么？',
        },
        line: style.math`${others.reduce((left, [value, letter]) => withBlank(left, value, letter), math`x^2 + y^2`)} = 0`,
        mistakes: [
          {
            name: 'squares-only-divided',
            gives: asked.map(([value]) => undivided(value)),
            says: {
              en: 'Only the squares were divided. The equation stays true only if every term is.',
              zh: '只除了二次项。每一项都要除，方程才不变。',
            },
          },
          {
            name: 'constant-undivided',
            gives: asked.map(([value, letter]) => (letter ? value.abs() : undivided(value))),
            mayBeRight: true,
            says: { en: 'The constant is a term too. Divide it as well.', zh: '常数项也是一项，也要除。' },
          },
        ],
        hint: {
          en: 'Whatever is done to $x^2$ must be done to every term.',
          zh: '对 $x^2$ 做了什么，对每一项都要做什么。',
        },
        why: { en: 'Both sides were divided, and $0$ stays $0$.', zh: '两边同除以一个数，右边仍然是 $0$。' },
        draw: circleOf,
      }),
  };
}

function group(squares: CompletedSquares, style: Style): Step<'group'> {
  const { constant } = squares;
  const line = style.math`${groups(squares, false)} = ${blank(constant.neg())}`;
  const step: Step<'group'> = {
    name: 'group',
    title: { en: 'Group $x$ with $x$, and $y$ with $y$', zh: '按 $x$、$y$ 分组' },
    why: {
      en: 'Each group will become one square. Any constant goes to the right, out of the way.',
      zh: '每一组都要配成一个完全平方。常数项先移到右边。',
    },
    numbers: [line],
  };
  if (constant.equals(0)) return step;
  return {
    ...step,
    ask: () =>
      askBlanks({
        prompt: {
          en: 'Only the groups stay on the left. What is on the right?',
          zh: '左边只留下这两组，右边是多少？',
        },
        line,
        mistakes: [
          {
            name: 'constant-sign',
            gives: [constant],
            says: {
              en: 'The constant changes its sign when it moves to the other side.',
              zh: '常数项移到等号另一边时要变号。',
            },
          },
        ],
        hint: {
          en: 'What must you add to both sides, so that the constant is gone from the left?',
          zh: '两边同时加上多少，左边的常数项就没有了？',
        },
        why: { en: 'The same number was added to both sides.', zh: '两边加上的是同一个数。' },
      }),
  };
}

/** Its lines find the missing numbers, and its conclusion holds the squares that they make. */
function corners(squares: CompletedSquares, style: Style): Step<'corners'> {
  const open = openIn(squares);
  const identities = open.map(({ axis, term }) => {
    const { half, corner } = squares[axis];
    return style.math`${unfinished(squares, axis)} + ${mark(term, blank(corner))} = ${withBlank(axis, half)}^2`;
  });
  const filledWith = (blanks: (size: Surd) => Surd[]): Surd[] =>
    open.flatMap(({ axis }) => blanks(squares[axis].half.abs()));
  return {
    name: 'corners',
    title: { en: 'Complete each square', zh: '配方' },
    why: {
      en: 'Each group is one number short of a square, since $(x + p)^2 = x^2 + 2px + p^2$.',
      zh: '对照 $(x + p)^2 = x^2 + 2px + p^2$，每一组都只差一个数就是完全平方。',
    },
    numbers: [
      row(
        ...open.map(({ axis, term }) => {
          const { linear, corner } = squares[axis];
          return style.math`(${linear} \div 2)^2 = ${mark(term, corner)}`;
        }),
      ),
    ],
    conclusion: { lines: identities },
    ask: () =>
      askBlanks({
        prompt: { en: 'Which numbers make a perfect square?', zh: '填上什么数，才能配成完全平方？' },
        line: row(...identities),
        mistakes: [
          {
            name: 'not-halved',
            gives: filledWith((half) => [half.mul(2).square(), half.mul(2)]),
            says: {
              en: 'Multiply your bracket out: its middle term is twice too big.',
              zh: '把你的括号展开看看：中间一项是原来的两倍。',
            },
          },
          {
            name: 'half-not-squared',
            gives: filledWith((half) => [half, half]),
            mayBeRight: true,
            says: {
              en: 'The bracket is right. Multiply it out, and look at the last term.',
              zh: '括号里的数对了。把它展开，看看最后一项。',
            },
          },
          {
            name: 'minus-twice',
            gives: open.flatMap(({ axis }) => [squares[axis].corner, squares[axis].half]),
            givesWay: true,
            says: {
              en: 'The bracket has its minus sign already. Write only the number.',
              zh: '括号里已经有减号了，只填数就行。',
            },
          },
          {
            name: 'corner-negative',
            gives: open.flatMap(({ axis }) => {
              const { half, corner } = squares[axis];
              return [corner.mul(half.sign()), half.abs()];
            }),
            mayBeRight: true,
            says: {
              en: 'The missing number is a square, so it is never negative.',
              zh: '要补的数是一个平方，不会是负数。',
            },
          },
        ],
        hint: {
          en: 'Start with the bracket. Multiplying out doubles its number in the middle term, and squares it in the last.',
          zh: '先填括号里的数。展开后，它的 2 倍是一次项的系数，它的平方是常数项。',
        },
        why: {
          en: 'The bracket takes half the coefficient, and the missing number is that half, squared.',
          zh: '括号里是一次项系数的一半，要补的数就是这一半的平方。',
        },
      }),
  };
}

function complete(squares: CompletedSquares, style: Style): Step<'complete'> {
  const { center, radiusSquared, constant } = squares;
  const added = openIn(squares).map(({ axis, term }) => mark(term, squares[axis].corner));
  const right = total(constant.equals(0) ? added : [constant.neg(), ...added]);
  return {
    name: 'complete',
    title: { en: 'Keep the two sides equal', zh: '保持两边相等' },
    why: {
      en: 'Whatever is added to the left side must be added to the right side too.',
      zh: '左边加上了什么，右边也要加上什么。',
    },
    numbers: [
      style.math`${groups(squares, true)} = ${right}`,
      style.math`${standardForm(center, radiusSquared)}`,
    ],
    // Each square is 0 along one line.
    marks: [
      lineMark(center, along(center, { x: 0, y: 1 }), { term: 'dx', dashed: true }),
      lineMark(center, along(center, { x: 1, y: 0 }), { term: 'dy', dashed: true }),
    ],
    ask: () =>
      askBlanks({
        prompt: {
          en: 'The left side is now two squares. What is the right side?',
          zh: '左边已经配成两个平方，右边是多少？',
        },
        line: style.math`${shiftedSquares(center)} = ${blank(radiusSquared)}`,
        mistakes: leadingTo(completingMistakes(squares), (wrong) =>
          wrong.center === center && !wrong.radiusSquared.equals(radiusSquared)
            ? [wrong.radiusSquared]
            : undefined,
        ),
        hint: {
          en: 'Start from the right side after grouping. By how much has the left side grown since?',
          zh: '从分组后的右边算起。左边后来一共多了多少？',
        },
        why: { en: 'Both sides grew alike, so the graph is the same.', zh: '两边加的一样多，所以图形不变。' },
        draw: ([right]) => reachMarks(center, sizeOf(right)),
      }),
  };
}

/** With no linear term, only the constant has to move. */
const moveConstant = ({ center, radiusSquared }: CompletedSquares, style: Style): Step<'move'> => ({
  name: 'move',
  title: { en: 'Move the constant to the right', zh: '把常数项移到右边' },
  why: { en: '$x^2$ and $y^2$ are squares already.', zh: '$x^2$ 和 $y^2$ 已经是完全平方了。' },
  numbers: [style.math`${standardForm(center, radiusSquared)}`],
});

type Completing = Step<'collect' | 'divide' | 'move' | 'group' | 'corners' | 'complete'>;

/**
 * From an equation as it was written to the standard form, without the steps that have nothing to do.
 * It is for one that `curveOf` finds a center for: a circle, or the point or the nothing that it can shrink to.
 */
export function toStandardForm(
  equation: Equation,
  style: Style,
): Worked<CompletedSquares, readonly Completing[]> {
  const squares = completeSquares(equation.polynomial);
  if (isStandardForm(equation.typed)) return { result: squares, steps: [] };
  const completing =
    openIn(squares).length > 0
      ? [group, corners, complete]
      : squares.constant.equals(0)
        ? []
        : [moveConstant];
  const steps = [
    ...(isGeneralForm(equation.typed) ? [] : collectTerms(equation, style).steps),
    ...(squares.leading.equals(1) ? [] : [divide(squares, style)]),
    ...completing.map((step) => step(squares, style)),
  ];
  return { result: squares, steps };
}

/** The same, and on to the center and the radius, or to why there is no circle. */
export function completeSquare(equation: Named<Equation>, style: Style): Worked<CompletedSquares> {
  const { result, steps } = toStandardForm(equation, style);
  const read = result.radiusSquared.sign() > 0 ? centerAndRadius : noCircle;
  return { result, steps: [...steps, ...read({ ...result, name: equation.name }, style).steps] };
}
