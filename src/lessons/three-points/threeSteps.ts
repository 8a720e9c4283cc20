import { coefficientOf } from '../../algebra/polynomial';
import type { Bisector, Elimination, Line } from '../../geometry';
import type { Text } from '../../i18n/language';
import type { Fraction } from '../../math/fraction';
import type { Surd } from '../../math/surd';
import { lengthSquared, subtract, type Vector } from '../../math/vector';
import { GENERAL_FORM, shiftedSquare } from '../../notation/old/circle';
import { plain } from '../../notation/plain';
import { sumTex } from '../../notation/old/polynomial';
import type { Writer } from '../../notation/old/styled';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { CENTER, equationStep, radiusStep, type Steps } from './circleSteps';
import { faultOf } from './findings';
import type { FromThree, StepName } from './solve';

/** 2x + y = 1, as an equation stands in a system. */
export const systemLine = ({ a, b, c }: Line): string =>
  `${sumTex([
    [a, 'x'],
    [b, 'y'],
  ])} = ${sumTex([[c.neg(), '']])}`;

function bisectorLines({ style }: Writer, { ends, line }: Bisector, tag: 1 | 2): string[] {
  // These are the given points, so they do not take the center's color.
  const [from, to] = ends.map(({ x, y }) =>
    `${shiftedSquare('x', x, style)} + ${shiftedSquare('y', y, style)}`.replaceAll('{center}', '{point}'),
  );
  return [`${from} = ${to}`, tex`\term{along}{${systemLine(line)}} \qquad (${tag})`];
}

function combination({ multipliers }: Elimination): string {
  const times = (multiplier: Surd): string => (multiplier.abs().equals(1) ? '' : tex` \times `);
  return sumTex(multipliers.map((multiplier, index) => [multiplier, `${times(multiplier)}(${index + 1})`]));
}

function centerStep(solution: FromThree): Step<StepName> {
  const { write, through } = solution;
  const { center, withoutY, withoutX, fault } = through;
  const solved = (elimination: Elimination, axis: 'x' | 'y', value: Surd): string => {
    const [sum, result] = [systemLine(elimination.sum), tex`${axis} = ${write.number(value, 'center')}`];
    const working = plain(sum) === plain(result) ? result : tex`${sum} \;\Rightarrow\; ${result}`;
    return tex`${combination(elimination)}{:} \quad ${working}`;
  };
  // Two vertical bisectors have no y to remove.
  const clash = withoutY.sum.c.equals(0) ? withoutX : withoutY;
  const lines = center
    ? [
        solved(withoutY, 'x', center.x),
        solved(withoutX, 'y', center.y),
        `${CENTER} = ${write.point(center, 'center')}`,
      ]
    : fault === 'collinear'
      ? [tex`${combination(clash)}{:} \quad 0x + 0y = ${clash.sum.c.neg()}`]
      : [];
  return {
    name: 'center',
    replaces: center ? [] : ['radius', 'equation'],
    title: { en: 'Find where they meet', zh: '求两条直线的交点' },
    why: {
      en: 'The center is on both bisectors, so solve their equations together. Combine them to remove one letter, then the other.',
      zh: '圆心同时在两条垂直平分线上，所以联立两个方程，用加减消元法求解。',
    },
    conclusion: { lines, text: faultOf(solution) },
  };
}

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

function systemStep({ write, points, through, found }: FromThree): Step<StepName> {
  const row = ({ x, y }: Vector, f: number, right: Fraction): string =>
    tex`${sumTex(
      [
        [x, 'D'],
        [y, 'E'],
        [f, 'F'],
      ],
      write.style,
    )} = ${write.number(right)}`;
  const differences = through.bisectors.map(({ ends: [from, to] }) =>
    row(subtract(to, from), 0, lengthSquared(from).sub(lengthSquared(to))),
  );
  const of = (x: number, y: number): string =>
    tex`${write.number(coefficientOf(found?.general ?? [], x, y))}`;
  return {
    name: 'system',
    title: { en: 'Another way: three equations', zh: '另一种解法：待定系数法' },
    why: {
      en: tex`Put each point into $${GENERAL_FORM}$. Subtract each equation from the next to remove $F$. The center is $(-D/2, -E/2)$, so what is left is the two bisectors again.`,
      zh: tex`把三点分别代入 $${GENERAL_FORM}$。两两相减消去 $F$。因为圆心是 $(-D/2, -E/2)$，得到的其实就是那两条垂直平分线。`,
    },
    numbers: [
      ...points.map((point) => row(point, 1, lengthSquared(point).neg())),
      ...differences.map((line) => tex`\term{along}{${line}}`),
    ],
    conclusion: through.fault
      ? { text: SYSTEM_FAULTS[through.fault] }
      : { lines: [tex`D = ${of(1, 0)} \qquad E = ${of(0, 1)} \qquad F = ${of(0, 0)}`] },
  };
}

const ANY_OF_THREE: Text = {
  en: tex`The center is equally far from $P$ and $Q$, and from $Q$ and $R$. So any of the three gives the radius: take $P$.`,
  zh: tex`圆心到 $P$、$Q$ 的距离相等，到 $Q$、$R$ 的距离也相等，所以任取一点都能求半径。这里取 $P$。`,
};

export function threeSteps(solution: FromThree): Steps {
  const { write, through, found } = solution;
  return [
    {
      name: 'bisector',
      title: { en: tex`Equally far from $P$ and $Q$`, zh: tex`到 $P$、$Q$ 的距离相等` },
      why: {
        en: tex`The center $(x, y)$ has the same squared distance to both. $x^2$ and $y^2$ cancel, which leaves a line: the perpendicular bisector.`,
        zh: tex`圆心 $(x, y)$ 到两点的距离的平方相等。展开后 $x^2$、$y^2$ 抵消，得到一条直线：$PQ$ 的垂直平分线。`,
      },
      numbers: bisectorLines(write, through.bisectors[0], 1),
    },
    {
      name: 'second-bisector',
      title: { en: tex`Equally far from $Q$ and $R$`, zh: tex`到 $Q$、$R$ 的距离相等` },
      why: {
        en: tex`Every point of that line is the center of a circle through $P$ and $Q$. To pick out the one through $R$, draw a second bisector.`,
        zh: tex`以这条直线上任何一点为圆心，都能画出经过 $P$、$Q$ 的圆。要让它也经过 $R$，再作 $QR$ 的垂直平分线。`,
      },
      numbers: bisectorLines(write, through.bisectors[1], 2),
    },
    centerStep(solution),
    ...(found ? [radiusStep(solution, found, ANY_OF_THREE), equationStep(solution, found)] : []),
    systemStep(solution),
  ];
}
