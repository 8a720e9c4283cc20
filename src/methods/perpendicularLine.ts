import { askNumber } from '../derivation/ask';
import type { Named, Step, Worked } from '../derivation/step';
import { lineAcross, normalOf, solveLine, type RealLine } from '../geometry';
import { perpendicular, type RealPoint } from '../math/surdPoint';
import { solvedForm } from '../notation/line';
import { mark } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { SLOPE } from '../notation/symbols';
import { perpendicularSlopeMistakes } from './mistakes/lineMistakes';
import { pointSlope } from './pointSlope';

function slopeStep(line: Named<RealLine>, across: RealLine, { math, tex }: Style): Step {
  const head = {
    name: 'perpendicular',
    title: { en: tex`Turn at right angles to $${line.name}$`, zh: tex`求与直线 $${line.name}$ 垂直的方向` },
  };
  if (line.a.equals(0) || line.b.equals(0))
    return {
      ...head,
      why: line.b.equals(0)
        ? {
            en: tex`The line $${line.name}$ is vertical, so the new line is horizontal: its slope is $0$.`,
            zh: tex`直线 $${line.name}$ 是竖直的，所以它的垂线是水平的，斜率为 $0$。`,
          }
        : {
            en: tex`The line $${line.name}$ is horizontal, so the new line is vertical: its slope is not defined.`,
            zh: tex`直线 $${line.name}$ 是水平的，所以它的垂线是竖直的，斜率不存在。`,
          },
    };
  const [given, wanted] = [solveLine(line).slope, solveLine(across).slope];
  return {
    ...head,
    why: {
      en: tex`Solve $${line.name}$ for $y$ to read its slope $${SLOPE}_1$. The slopes of perpendicular lines multiply to $-1$.`,
      zh: tex`把 $${line.name}$ 化为斜截式，读出斜率 $${SLOPE}_1$。两条直线垂直，斜率之积为 $-1$。`,
    },
    numbers: [
      math`${solvedForm(line, shortened)} \Rightarrow ${SLOPE}_1 = ${handy(given)}`,
      math`${SLOPE} = -1 \div ${SLOPE}_1 = ${mark('along', handy(wanted))}`,
    ],
    ask: () =>
      askNumber({
        prompt: {
          en: tex`What is the slope of a line at right angles to $${line.name}$?`,
          zh: tex`与 $${line.name}$ 垂直的直线，斜率是多少？`,
        },
        answer: shortened(wanted),
        asks: ['k', 'm'],
        mistakes: perpendicularSlopeMistakes(given),
        hint: {
          en: tex`Find the slope of $${line.name}$ first. The two multiply to $-1$.`,
          zh: tex`先求 $${line.name}$ 的斜率，两个斜率之积是 $-1$。`,
        },
        why: {
          en: 'A quarter turn swaps across and up, and reverses one of them.',
          zh: '转过一个直角，横向和纵向的变化量互换，其中一个变号。',
        },
      }),
  };
}

/** The line through a point, at right angles to another. */
export function perpendicularLine(
  point: Named<RealPoint>,
  line: Named<RealLine>,
  style: Style,
): Worked<RealLine> {
  const result = lineAcross(perpendicular(normalOf(line)), point);
  return { result, steps: [slopeStep(line, result, style), pointSlope(point, result, style)] };
}
