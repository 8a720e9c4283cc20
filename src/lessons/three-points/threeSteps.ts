import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import type { Step, Steps } from '../../lesson/lesson';
import type { Real } from '../../math/real';
import { offsetTo, squaredLength, type RealPoint } from '../../math/surdPoint';
import { circleThroughThree } from '../../methods/circleThroughThree';
import { sumOf } from '../../notation/arithmetic';
import { GENERAL_FORM } from '../../notation/circle';
import { mark } from '../../notation/math';
import { writable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { askFirstEquation } from './asks';
import { equationStep, named, NAMES } from './circleSteps';
import type { Found, FromThree, StepName } from './solve';

const SYSTEM_FAULTS = {
  collinear: {
    en: 'The last two equations contradict each other, so there is no solution.',
    zh: '后两个方程互相矛盾，方程组无解。',
  },
  coinciding: {
    en: 'Two of the three equations are the same, so there are endlessly many solutions.',
    zh: '三个方程中有两个相同，方程组有无数组解。',
  },
} satisfies Record<string, Text>;

function systemStep(solution: FromThree): Step<StepName> {
  const {
    style: { math },
    points,
    through,
    found,
  } = solution;
  const row = ({ x, y }: RealPoint, f: number, right: Real): Expression =>
    math`${sumOf([
      [x, 'D'],
      [y, 'E'],
      [f, 'F'],
    ])} = ${writable(right)}`;
  const differences = through.bisectors.map(({ ends: [from, to] }) =>
    row(offsetTo(from, to), 0, squaredLength(from).sub(squaredLength(to))),
  );
  const solved = ({ center, radiusSquared }: Found): Expression => {
    const [d, e, f] = [center.x.mul(-2), center.y.mul(-2), squaredLength(center).sub(radiusSquared)];
    return math`D = ${writable(d)} \qquad E = ${writable(e)} \qquad F = ${writable(f)}`;
  };
  return {
    name: 'system',
    title: { en: 'Another way: three equations', zh: '另一种解法：待定系数法' },
    why: {
      en: tex`Put each point into $${GENERAL_FORM}$. Subtract each equation from the next to remove $F$. The center is $(-D/2, -E/2)$, so what is left is the two bisectors again.`,
      zh: tex`把三点分别代入 $${GENERAL_FORM}$。两两相减消去 $F$。因为圆心是 $(-D/2, -E/2)$，得到的其实就是那两条垂直平分线。`,
    },
    numbers: [
      ...points.map((point) => row(point, 1, squaredLength(point).neg())),
      ...differences.map((line) => mark('along', line)),
    ],
    conclusion: through.fault ? { text: SYSTEM_FAULTS[through.fault] } : { lines: found && [solved(found)] },
    ask: () => askFirstEquation(solution),
  };
}

const ANY_OF_THREE: Text = {
  en: tex`The center is equally far from $P$ and $Q$, and from $Q$ and $R$. So any of the three gives the radius: take $P$.`,
  zh: tex`圆心到 $P$、$Q$ 的距离相等，到 $Q$、$R$ 的距离也相等，所以任取一点都能求半径。这里取 $P$。`,
};

export function threeSteps(solution: FromThree): Steps<StepName> {
  const { p, q, third } = solution.scene;
  const [first, second, center, radius, equation] = circleThroughThree(
    named('P', p),
    named('Q', q),
    named('R', third),
    solution.style,
    NAMES,
  ).steps;
  // The center is part of the answer, and the radius’s lines print it.
  const rest: Step<StepName>[] =
    radius && equation
      ? [
          {
            ...radius,
            name: 'radius',
            why: ANY_OF_THREE,
            numbers: [],
            conclusion: { lines: radius.numbers },
          },
          equationStep(solution, equation),
        ]
      : [];
  return [
    {
      ...first,
      name: 'bisector',
      why: {
        en: tex`The center $(x, y)$ has the same squared distance to both. $x^2$ and $y^2$ cancel, which leaves a line: the perpendicular bisector.`,
        zh: tex`圆心 $(x, y)$ 到两点的距离的平方相等。展开后 $x^2$、$y^2$ 抵消，得到一条直线：$PQ$ 的垂直平分线。`,
      },
    },
    {
      ...second,
      name: 'second-bisector',
      why: {
        en: tex`Every point of that line is the center of a circle through $P$ and $Q$. To pick out the one through $R$, draw a second bisector.`,
        zh: tex`以这条直线上任何一点为圆心，都能画出经过 $P$、$Q$ 的圆。要让它也经过 $R$，再作 $QR$ 的垂直平分线。`,
      },
    },
    { ...center, name: 'center', replaces: radius ? [] : ['radius', 'equation'] },
    ...rest,
    systemStep(solution),
  ];
}
