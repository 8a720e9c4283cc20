import type { Expression } from '../algebra/expression';
import { askChoice } from '../derivation/ask';
import type { Named, Step, Worked } from '../derivation/step';
import type { Perpendicular, RealCircle, RealLine } from '../geometry';
import { verdictOf, type Verdict } from '../geometry/verdict';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { coordinates } from '../notation/arithmetic';
import { comparedNumbers, comparison, verdictSign, type Compared } from '../notation/comparison';
import { mark, math } from '../notation/math';
import { handyPoint } from '../notation/rounding';
import type { Style } from '../notation/style';
import { D, R } from '../notation/symbols';
import { tex } from '../notation/tex';
import { distanceToLine } from './distanceToLine';
import { comparedWithSquare } from './mistakes/lineMistakes';

export const LINE_POSITIONS: Readonly<Record<Verdict, Text>> = {
  apart: { en: 'It misses', zh: '相离' },
  touching: { en: 'It is a tangent', zh: '相切' },
  overlapping: { en: 'It crosses twice', zh: '相交' },
};

const BY_DISTANCE: Readonly<Record<Verdict, Text>> = {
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

/** d² = 5 < 10 = r². Where a number is rounded, `comparison` names the two itself. */
function squaresCompared(compared: Compared): Expression {
  const [d, r] = comparedNumbers(compared);
  if (d.isRounded || r.isRounded) return comparison(compared);
  return compared.verdict === 'touching'
    ? math`${D}^2 = ${mark('distance', d)} = ${R}^2`
    : math`${D}^2 = ${comparison(compared)} = ${R}^2`;
}

/** Whether a line misses, touches or cuts a circle: the center's distance from it, against r. */
export function linePosition(
  line: Named<RealLine>,
  { center, radiusSquared, name }: Named<RealCircle>,
  style: Style,
): Worked<Perpendicular<Real> & { readonly verdict: Verdict }, readonly [measure: Step, compare: Step]> {
  const from = { ...center, name: style.math`${coordinates(handyPoint(center), 'center')}` };
  const { result, steps } = distanceToLine(from, line, style);
  const { distanceSquared } = result;
  const verdict = verdictOf(distanceSquared.compare(radiusSquared));
  const compared = { verdict, distanceSquared, radiusSquared };
  const measure: Step = {
    ...steps[0],
    title: {
      en: tex`Measure from the center to $${line.name}$`,
      zh: tex`求圆心到直线 $${line.name}$ 的距离`,
    },
  };
  const compare: Step = {
    name: 'line-position',
    title: { en: tex`Compare $${D}$ with $${R}$`, zh: tex`比较 $${D}$ 与 $${R}$` },
    why: {
      en: tex`No point of the line is closer to the center than $${D}$, so that one distance decides.`,
      zh: tex`直线上的点到圆心的距离最小是 $${D}$，所以只要看这一个距离。`,
    },
    conclusion: {
      lines: [style.math`${squaresCompared(compared)} \Rightarrow ${D} ${verdictSign(compared)} ${R}`],
      text: BY_DISTANCE[verdict],
    },
    ask: () =>
      askChoice({
        prompt: {
          en: tex`How does the line $${line.name}$ meet the circle $${name}$?`,
          zh: tex`直线 $${line.name}$ 与圆 $${name}$ 的位置关系是什么？`,
        },
        options: LINE_POSITIONS,
        answer: verdict,
        mistakes: [
          comparedWithSquare(radiusSquared, distanceSquared),
          {
            name: 'looks-like-a-touch',
            gives: 'touching',
            says: {
              en: tex`It may look like it. But a tangent has just one point on the circle, and $${D}$ is exactly $${R}$.`,
              zh: tex`光看图可不行。切线与圆只有一个公共点，$${D}$ 必须正好等于 $${R}$。`,
            },
          },
        ],
        hint: {
          en: tex`Compare the center’s distance from the line with $${R}$.`,
          zh: tex`比较圆心到直线的距离与 $${R}$。`,
        },
        why: BY_DISTANCE[verdict],
      }),
  };
  return { result: { ...result, verdict }, steps: [measure, compare] };
}
