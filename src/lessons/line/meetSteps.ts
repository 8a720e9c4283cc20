import { difference, operand, product, squared } from '../../notation/old/arithmetic';
import { relation } from '../../notation/arithmetic';
import { shiftedSquare } from '../../notation/old/circle';
import { LINE_DISTANCE, lineDistanceLines, lineTex, solvedLineTex } from '../../notation/old/line';
import { sumTex } from '../../notation/old/polynomial';
import { A, B, D, R } from '../../notation/symbols';
import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import type { VerdictWords } from '../../lesson/verdictText';
import { againstRadius, circleFacts, nameAmong, quadraticLine } from './lines';
import type { Meeting, StepName, Steps } from './solve';

const H = mark('point', 'H');

const BY_DISTANCE: VerdictWords = {
  apart: {
    en: 'Even the closest point is outside: the line misses.',
    zh: '连最近点都在圆外，直线与圆相离。',
  },
  touching: {
    en: 'The closest point is on the circle: the line is a tangent.',
    zh: '最近点恰好在圆上，直线与圆相切。',
  },
  overlapping: {
    en: 'The closest point is inside: the line is a secant.',
    zh: '最近点在圆内，直线与圆相交。',
  },
};

const BY_DISCRIMINANT: VerdictWords = {
  apart: {
    en: tex`Negative: no real solution, just as $${D} > ${R}$ said.`,
    zh: tex`$\Delta < 0$，没有实数解，与 $${D} > ${R}$ 一致。`,
  },
  touching: {
    en: tex`Zero: one solution, just as $${D} = ${R}$ said.`,
    zh: tex`$\Delta = 0$，有两个相等的实数解，与 $${D} = ${R}$ 一致。`,
  },
  overlapping: {
    en: tex`Positive: two solutions, just as $${D} < ${R}$ said.`,
    zh: tex`$\Delta > 0$，有两个不同的实数解，与 $${D} < ${R}$ 一致。`,
  },
};

/** r² − d², in numbers. */
const slack = ({ write, circle, meeting }: Meeting): string =>
  difference(write.number(circle.radiusSquared, 'radius'), write.number(meeting.distanceSquared, 'distance'));

function closestStep(solution: Meeting): Step<StepName> {
  const { write, line, meeting } = solution;
  return {
    name: 'closest',
    title: { en: 'Find the line’s closest point', zh: '找直线上离圆心最近的点' },
    why: {
      en: tex`Moving by $(B, -A)$ keeps $Ax + By + C = 0$ true, so the direction $(A, B)$ is perpendicular to the line. The closest point is $${H} = (${A} + tA, ${B} + tB)$: put it into the line’s equation, and solve for $t$.`,
      zh: tex`沿 $(B, -A)$ 移动时 $Ax + By + C = 0$ 仍成立，所以方向 $(A, B)$ 与直线垂直。设垂足为 $${H}(${A} + tA, ${B} + tB)$，代入直线方程，解出 $t$。`,
    },
    numbers: [
      circleFacts(solution),
      tex`${mark('shape', lineTex(line))}`,
      tex`${sumTex(
        [
          [meeting.normalSquared, 't'],
          [meeting.value, ''],
        ],
        write.style,
      )} = 0 \;\Rightarrow\; t = ${write.number(meeting.t)}`,
      tex`${H} = ${write.point(meeting.foot, 'point')}`,
    ],
  };
}

function distanceStep(solution: Meeting): Step<StepName> {
  const { write, circle, line, meeting } = solution;
  const sign = relation(meeting.distanceSquared, circle.radiusSquared);
  const compared =
    sign === '='
      ? write.number(meeting.distanceSquared, 'distance')
      : againstRadius(solution, meeting.distanceSquared);
  return {
    name: 'distance',
    title: { en: tex`By geometry: $${D}$ against $${R}$`, zh: tex`几何法：比较 $${D}$ 与 $${R}$` },
    why: {
      en: tex`In letters, $t = -(A${A} + B${B} + C) / (A^2 + B^2)$. The distance $${D}$ from the center to $${H}$ is $|t|$ times $\sqrt{A^2 + B^2}$, which gives the formula for the distance from a point to a line.`,
      zh: tex`用字母表示，$t = -(A${A} + B${B} + C) / (A^2 + B^2)$。圆心到 $${H}$ 的距离 $${D}$ 是 $\sqrt{A^2 + B^2}$ 的 $|t|$ 倍，化简就是点到直线的距离公式。`,
    },
    letters: [tex`${D} = ${LINE_DISTANCE}`],
    numbers: lineDistanceLines(write, circle.center, line, meeting),
    conclusion: {
      lines: [tex`${D}^2 = ${compared} = ${R}^2 \;\Rightarrow\; ${D} ${sign} ${R}`],
      text: BY_DISTANCE[meeting.verdict],
    },
  };
}

function substituteStep({ write, circle, line, meeting }: Meeting): Step<StepName> {
  const { center, radiusSquared } = circle;
  const { free, bound, slope, intercept } = meeting.solved;
  const inside = sumTex(
    [
      [slope, free],
      [intercept.sub(center[bound]), ''],
    ],
    write.style,
  );
  // 2x has no sign in it, and needs its brackets all the same.
  const replaced = /^\\num\{\d[\d.]*\}x$/.test(inside) ? `(${inside})^2` : squared(inside);
  const kept = shiftedSquare(free, center[free], write.style);
  return {
    name: 'substitute',
    title: { en: 'By algebra: substitute', zh: '代数法：联立方程' },
    why: {
      en: tex`A common point satisfies both equations. Solve the line for $${bound}$ and put that into the circle: a quadratic in $${free}$ is left.`,
      zh: tex`公共点同时满足两个方程。由直线方程解出 $${bound}$，代入圆的方程，得到关于 $${free}$ 的一元二次方程。`,
    },
    numbers: [
      tex`${mark('shape', solvedLineTex(line, write.style))}`,
      tex`${(free === 'x' ? [kept, replaced] : [replaced, kept]).join(' + ')} = ${write.number(radiusSquared, 'radius')}`,
      tex`${mark('along', quadraticLine(meeting.quadratic, free))}`,
    ],
  };
}

function discriminantStep(solution: Meeting): Step<StepName> {
  const { write, meeting } = solution;
  const { coefficients, discriminant } = meeting.quadratic;
  const [p, q, s] = [
    write.number(coefficients[0]),
    write.number(coefficients[1]),
    write.number(coefficients[2]),
  ];
  const [delta, value] = [mark('along', tex`\Delta`), write.number(discriminant, 'along')];
  const factor = operand(write.number(meeting.agreement));
  return {
    name: 'discriminant',
    title: { en: 'The discriminant agrees', zh: '判别式给出同样的结论' },
    why: {
      en: tex`The sign of the discriminant $${delta}$ counts the solutions. Worked in letters, it is always a positive multiple of $${R}^2 - ${D}^2$, so the methods cannot disagree.`,
      zh: tex`判别式 $${delta}$ 的符号决定解的个数。用字母算一遍会发现，它总是 $${R}^2 - ${D}^2$ 的正数倍，所以两种方法不会矛盾。`,
    },
    conclusion: {
      lines: [
        tex`${delta} = ${squared(q)} - 4 \times ${product(p, s)} = ${value}`,
        tex`${factor} \times (${R}^2 - ${D}^2) = ${factor} \times ${operand(slack(solution))} = ${value}`,
      ],
      text: BY_DISCRIMINANT[meeting.verdict],
    },
  };
}

function pointsStep({ write, meeting }: Meeting): Step<StepName> {
  const { quadratic, points, solved } = meeting;
  const [p, q] = quadratic.coefficients;
  const middle = q.equals(0) ? '' : write.number(q.neg());
  const formula = tex`${solved.free} = \frac{${middle} \pm \sqrt{${write.number(quadratic.discriminant, 'along')}}}{${write.number(p.mul(2))}}`;
  const named = points.map(
    (point, index) =>
      tex`${nameAmong('P', index, points.length)}\,${write.place(point, quadratic.isExact, 'point')}`,
  );
  return {
    name: 'points',
    title: { en: 'Solve for the common points', zh: '求公共点' },
    why: {
      en: tex`The quadratic formula gives $${solved.free}$. Put each solution back into the line’s equation to get its $${solved.bound}$.`,
      zh: tex`用求根公式求出 $${solved.free}$，再代回直线方程求 $${solved.bound}$。`,
    },
    conclusion:
      points.length > 0
        ? { lines: [formula, ...named] }
        : {
            text: {
              en: tex`A negative $\Delta$ has no real square root, so there is no common point.`,
              zh: tex`$\Delta$ 是负数，不能开平方，所以没有公共点。`,
            },
          },
  };
}

function chordStep(solution: Meeting): Step<StepName> {
  const { chord, verdict } = solution.meeting;
  return {
    name: 'chord',
    title: { en: 'Measure the chord', zh: '求弦长' },
    why: {
      en: tex`The perpendicular from the center bisects the chord, at $${H}$. Half the chord and $${D}$ are the legs of a right triangle with hypotenuse $${R}$. Double that half for the length $L$.`,
      zh: tex`由垂径定理，$${H}$ 平分弦。半弦和 $${D}$ 是两条直角边，$${R}$ 是斜边。弦长 $L$ 是半弦的 2 倍。`,
    },
    letters: [tex`L = 2\sqrt{${R}^2 - ${D}^2}`],
    conclusion: chord
      ? {
          lines: [tex`L = 2\sqrt{${slack(solution)}} ${solution.write.equals(chord)}`],
          text:
            verdict === 'touching'
              ? { en: 'A tangent’s chord has shrunk to a point.', zh: '相切时，弦缩成了一个点。' }
              : undefined,
        }
      : { text: { en: 'The line misses the circle, so there is no chord.', zh: '直线与圆相离，没有弦。' } },
  };
}

export const meetSteps = (solution: Meeting): Steps => [
  closestStep(solution),
  distanceStep(solution),
  substituteStep(solution),
  discriminantStep(solution),
  pointsStep(solution),
  chordStep(solution),
];
