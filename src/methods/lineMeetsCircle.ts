import type { Expression } from '../algebra/expression';
import { askBlanks, askChoice, askPoint } from '../derivation/ask';
import { dotMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import {
  circleLine,
  pointOn,
  type LineMeeting,
  type RealCircle,
  type RealLine,
  type Verdict,
} from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { realOf } from '../math/root';
import { distinct, pointLabel } from '../notation/arithmetic';
import { shifted } from '../notation/circle';
import { handySum, solvedForm } from '../notation/line';
import { blank, isRounded, letter, mark } from '../notation/math';
import { nameAmong } from '../notation/symbols';
import { DELTA, discriminantLine, handyQuadratic, quadraticForm, solutionLines } from '../notation/quadratic';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { whereWrong } from './mistakes/lineMistakes';

const COUNTS: Readonly<Record<Verdict, Text>> = {
  apart: { en: 'None', zh: '没有' },
  touching: { en: 'One', zh: '一个' },
  overlapping: { en: 'Two', zh: '两个' },
};

const BY_DISCRIMINANT: Readonly<Record<Verdict, Text>> = {
  apart: {
    en: 'Negative: no real solution, so the line misses.',
    zh: '判别式小于 0，没有实数解，直线与圆相离。',
  },
  touching: {
    en: 'Zero: one solution, so the line is a tangent.',
    zh: '判别式等于 0，有两个相等的实数解，直线与圆相切。',
  },
  overlapping: {
    en: 'Positive: two solutions, so the line is a secant.',
    zh: '判别式大于 0，有两个不同的实数解，直线与圆相交。',
  },
};

function substituteStep(
  line: Named<RealLine>,
  circle: Named<RealCircle>,
  meeting: LineMeeting,
  { math, tex }: Style,
): Step {
  const { center, radiusSquared } = circle;
  const { free, bound, slope, intercept } = meeting.solved;
  const unknown = letter(free);
  const inOrder = <Part>(kept: Part, replaced: Part): [Part, Part] =>
    free === 'x' ? [kept, replaced] : [replaced, kept];
  const right = mark('radius', handy(radiusSquared));
  const shift = intercept.sub(center[bound]);
  const bracket = (constant: Real): Expression => handySum([[slope, free], [constant]]);
  const withBracket = (replaced: Expression): Expression => {
    const [first, second] = inOrder(shifted(free, shortened(center[free]), 'center'), replaced);
    return math`${first}^2 + ${second}^2 = ${right}`;
  };
  // Each bracket is (mu + n)² in the unknown u.
  const brackets = inOrder<readonly [Real, Real]>([realOf(1), center[free].neg()], [slope, shift]);
  const expanded = handySum(
    brackets.flatMap(
      ([m, n]) => [[m.square(), math`${unknown}^2`], [m.mul(n).mul(2), unknown], [n.square()]] as const,
    ),
  );
  const collected = [
    slope.square().add(1),
    slope.mul(shift).sub(center[free]).mul(2),
    center[free].square().add(shift.square()).sub(radiusSquared),
  ] as const;
  const gathered = quadraticForm(collected, unknown);
  const tidied = mark('along', quadraticForm(handyQuadratic(meeting.quadratic).coefficients, unknown));
  return {
    name: 'substitute',
    title: { en: 'Put the line into the circle', zh: '联立直线与圆的方程' },
    why: {
      en: tex`A common point satisfies both equations. Solve the line for $${bound}$ and put that into the circle: a quadratic in $${free}$ is left.`,
      zh: tex`公共点同时满足两个方程。由直线方程解出 $${bound}$，代入圆的方程，得到关于 $${free}$ 的一元二次方程。`,
    },
    // Of two lines that read the same, the last has the color.
    numbers: distinct(
      [
        tidied,
        isRounded(gathered) ? tidied : gathered,
        math`${expanded} = ${right}`,
        withBracket(bracket(shift)),
        mark('shape', solvedForm(line, shortened)),
      ].map((part) => math`${part}`),
    ).reverse(),
    ask: isRounded(withBracket(bracket(shift)))
      ? undefined
      : () =>
          askBlanks({
            prompt: {
              en: tex`Use the line $${line.name}$ to get rid of $${bound}$ in the circle $${circle.name}$.`,
              zh: tex`用直线 $${line.name}$ 消去圆 $${circle.name}$ 中的 $${bound}$。`,
            },
            line: withBracket(math`(${blank(bracket(shift))})`),
            mistakes: whereWrong([
              {
                name: 'center-left-out',
                gives: [bracket(intercept)],
                says: {
                  en: tex`That is $${bound}$ itself. The bracket also takes away the center’s $${bound}$.`,
                  zh: tex`这只是 $${bound}$。括号里还要减去圆心的 $${bound}$ 坐标。`,
                },
              },
              {
                name: 'sign-not-moved',
                gives: [bracket(intercept.neg().sub(center[bound]))],
                says: {
                  en: tex`Check the signs as you get $${bound}$ alone: a term that crosses over changes its sign.`,
                  zh: tex`解出 $${bound}$ 时注意符号：移项要变号。`,
                },
              },
            ]),
            hint: {
              en: tex`Solve the line for $${bound}$, and write that where the circle has $${bound}$.`,
              zh: tex`由直线方程解出 $${bound}$，用它替换圆的方程里的 $${bound}$。`,
            },
            why: { en: 'Now there is only one unknown.', zh: '这样就只剩一个未知数了。' },
          }),
  };
}

function discriminantStep({ quadratic, verdict }: LineMeeting, { math, tex }: Style): Step {
  const flipped = { apart: 'overlapping', touching: 'touching', overlapping: 'apart' } as const;
  return {
    name: 'discriminant',
    title: { en: 'Count the solutions', zh: '用判别式判断解的个数' },
    why: {
      en: tex`The sign of the discriminant $${DELTA}$ counts the solutions, and each is a common point.`,
      zh: tex`判别式 $${DELTA}$ 的符号决定解的个数，每个解对应一个公共点。`,
    },
    conclusion: {
      lines: [math`${discriminantLine(handyQuadratic(quadratic))}`],
      text: BY_DISCRIMINANT[verdict],
    },
    ask: () =>
      askChoice({
        prompt: {
          en: 'How many different solutions has this quadratic?',
          zh: '这个一元二次方程有几个不同的实数解？',
        },
        options: COUNTS,
        answer: verdict,
        mistakes: [
          {
            name: 'sign-misread',
            gives: flipped[verdict],
            says: {
              en: tex`Check the sign of $${DELTA}$. Only a positive number has two square roots.`,
              zh: tex`检查一下 $${DELTA}$ 的符号：只有正数才有两个平方根。`,
            },
          },
          {
            name: 'looks-like-a-touch',
            gives: 'touching',
            says: {
              en: tex`That happens only when the number under the root, $${DELTA}$, is exactly $0$. Work it out.`,
              zh: tex`只有判别式 $${DELTA}$ 正好等于 $0$ 时才是一个。算一算看。`,
            },
          },
        ],
        hint: {
          en: tex`Work out the discriminant $${DELTA}$, which stands under the root in the quadratic formula.`,
          zh: tex`算一算判别式 $${DELTA}$，也就是求根公式里根号下的式子。`,
        },
        why: BY_DISCRIMINANT[verdict],
      }),
  };
}

function pointsStep(
  { quadratic, points, solved }: LineMeeting,
  { math, tex }: Style,
  names: readonly Expression[],
): Step {
  const { free, bound } = solved;
  const head = {
    name: 'points',
    title: { en: 'Solve for the common points', zh: '求公共点' },
    why: {
      en: tex`The quadratic formula gives $${free}$. Put each solution back into the line’s equation to get its $${bound}$.`,
      zh: tex`用求根公式求出 $${free}$，再代回直线方程求 $${bound}$。`,
    },
  };
  const [first, second] = points;
  if (!first) {
    const text = {
      en: tex`A negative $\Delta$ has no real square root, so there is no common point.`,
      zh: tex`$\Delta$ 是负数，不能开平方，所以没有公共点。`,
    };
    return { ...head, conclusion: { text } };
  }
  const named = points.map((point, index) => ({
    ...point,
    name: names[index] ?? nameAmong('P', index, points.length),
  }));
  const lines = [
    ...solutionLines(handyQuadratic(quadratic), free),
    ...named.map((point) => pointLabel(point.name, point, 'point')),
  ];
  return {
    ...head,
    conclusion: { lines: lines.map((part) => math`${part}`) },
    marks: named.map((point) => dotMark(point, { label: point.name })),
    ask: () =>
      askPoint({
        prompt: second
          ? {
              en: tex`Which common point has the greater $${free}$?`,
              zh: tex`$${free}$ 较大的那个公共点是什么？`,
            }
          : { en: 'Where does the line touch the circle?', zh: '直线与圆的切点是什么？' },
        answer: { x: shortened((second ?? first).x), y: shortened((second ?? first).y) },
        mistakes: whereWrong([
          {
            name: 'other-crossing',
            gives: first,
            says: {
              en: tex`That is a common point, but the other one. Take the larger $${free}$.`,
              zh: tex`这确实是公共点，但要取 $${free}$ 较大的那个。`,
            },
          },
          {
            name: 'roots-flipped',
            gives: pointOn(solved, first[free].neg()),
            says: {
              en: 'That is on the line, but not on the circle. Did the solutions get their signs flipped?',
              zh: '这个点在直线上，却不在圆上。是不是把根的符号弄反了？',
            },
          },
        ]),
        hint: head.why,
        why: { en: 'Its coordinates make both equations true.', zh: '它的坐标同时满足两个方程。' },
      }),
  };
}

/** A line and a circle by algebra. The common points take `names` from left to right, or else P₁ and P₂. */
export function lineMeetsCircle(
  line: Named<RealLine>,
  circle: Named<RealCircle>,
  style: Style,
  names: readonly Expression[] = [],
): Worked<LineMeeting, readonly [substitute: Step, discriminant: Step, points: Step]> {
  const result = circleLine(circle, line);
  return {
    result,
    steps: [
      substituteStep(line, circle, result, style),
      discriminantStep(result, style),
      pointsStep(result, style, names),
    ],
  };
}
