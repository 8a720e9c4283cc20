import type { Step as MethodStep } from '../../derivation/step';
import type { Step } from '../../lesson/lesson';
import { askFoot } from '../../methods/askFoot';
import { chord, halfChordSquared } from '../../methods/chord';
import { lineMeetsCircle } from '../../methods/lineMeetsCircle';
import { linePosition } from '../../methods/linePosition';
import { readableCoordinates } from '../../notation/arithmetic';
import type { VerdictWords } from '../../notation/comparison';
import { handySum, lineDistance, lineForm } from '../../notation/line';
import { mark, math } from '../../notation/math';
import { DELTA, handyQuadratic } from '../../notation/quadratic';
import { handy } from '../../notation/rounding';
import { A, B, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { circleFacts, type Meeting, type StepName, type Steps } from './solve';

const H = mark('point', 'H');

const AGREEMENT: VerdictWords = {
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

/** By the normal vector and not by slopes, since the distance formula comes out of that. */
function closestStep(solution: Meeting): Step<StepName> {
  const { style, circle, line, meeting } = solution;
  return {
    name: 'closest',
    title: { en: 'Find the line’s closest point', zh: '找直线上离圆心最近的点' },
    why: {
      en: tex`Moving by $(B, -A)$ keeps $Ax + By + C = 0$ true, so the direction $(A, B)$ is perpendicular to the line. The closest point is $${H} = (${A} + tA, ${B} + tB)$: put it into the line’s equation, and solve for $t$.`,
      zh: tex`沿 $(B, -A)$ 移动时 $Ax + By + C = 0$ 仍成立，所以方向 $(A, B)$ 与直线垂直。设垂足为 $${H}(${A} + tA, ${B} + tB)$，代入直线方程，解出 $t$。`,
    },
    numbers: [
      circleFacts(solution),
      style.math`${mark('shape', lineForm(line))}`,
      style.math`${handySum([[meeting.normalSquared, 't'], [meeting.value]])} = 0 \Rightarrow t = ${handy(meeting.t)}`,
      style.math`${H} = ${readableCoordinates(meeting.foot, 'point')}`,
    ],
    ask: () =>
      askFoot(circle.center, line, {
        en: 'Which point of the line is closest to the center?',
        zh: '直线上哪个点离圆心最近？',
      }),
  };
}

function distanceStep({ line, circle, style }: Meeting): Step<StepName> {
  const [measure, { conclusion, ask }] = linePosition(line, circle, style).steps;
  return {
    ...measure,
    name: 'distance',
    title: { en: tex`By geometry: $${D}$ against $${R}$`, zh: tex`几何法：比较 $${D}$ 与 $${R}$` },
    why: {
      en: tex`In letters, $t = -(A${A} + B${B} + C) / (A^2 + B^2)$. The distance $${D}$ from the center to $${H}$ is $|t|$ times $\sqrt{A^2 + B^2}$, which gives the formula for the distance from a point to a line.`,
      zh: tex`用字母表示，$t = -(A${A} + B${B} + C) / (A^2 + B^2)$。圆心到 $${H}$ 的距离 $${D}$ 是 $\sqrt{A^2 + B^2}$ 的 $|t|$ 倍，化简就是点到直线的距离公式。`,
    },
    letters: [math`${D} = ${lineDistance(A, B)}`],
    conclusion,
    ask,
  };
}

/** Adds the line that ties Δ to the distance. */
function agreementStep({ style, circle, meeting }: Meeting, step: MethodStep): Step<StepName> {
  const { coefficients, discriminant } = handyQuadratic(meeting.quadratic);
  const scale = coefficients[0].div(meeting.quadratic.coefficients[0]);
  const factor = handy(meeting.agreement.mul(scale.square()));
  const slack = halfChordSquared(circle.radiusSquared, meeting.distanceSquared);
  return {
    ...step,
    name: 'discriminant',
    title: { en: 'The discriminant agrees', zh: '判别式给出同样的结论' },
    why: {
      en: tex`The sign of the discriminant $${DELTA}$ counts the solutions. Worked in letters, it is always a positive multiple of $${R}^2 - ${D}^2$, so the methods cannot disagree.`,
      zh: tex`判别式 $${DELTA}$ 的符号决定解的个数。用字母算一遍会发现，它总是 $${R}^2 - ${D}^2$ 的正数倍，所以两种方法不会矛盾。`,
    },
    conclusion: {
      lines: [
        ...(step.conclusion?.lines ?? []),
        style.math`${factor} \times (${R}^2 - ${D}^2) = ${factor} \times ${slack} = ${mark('along', handy(discriminant))}`,
      ],
      text: AGREEMENT[meeting.verdict],
    },
  };
}

export function meetSteps(solution: Meeting): Steps {
  const { line, circle, style } = solution;
  const [substitute, discriminant, points] = lineMeetsCircle(line, circle, style).steps;
  return [
    closestStep(solution),
    distanceStep(solution),
    { ...substitute, name: 'substitute', title: { en: 'By algebra: substitute', zh: '代数法：联立方程' } },
    agreementStep(solution, discriminant),
    { ...points, name: 'points' },
    {
      ...chord(line, circle, style).steps[0],
      name: 'chord',
      why: {
        en: tex`The perpendicular from the center bisects the chord, at $${H}$. Half the chord and $${D}$ are the legs of a right triangle with hypotenuse $${R}$. Double that half for the length $L$.`,
        zh: tex`由垂径定理，$${H}$ 平分弦。半弦和 $${D}$ 是两条直角边，$${R}$ 是斜边。弦长 $L$ 是半弦的 2 倍。`,
      },
    },
  ];
}
