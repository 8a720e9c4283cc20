import { askNumber } from '../derivation/ask';
import type { Named, Step, Worked } from '../derivation/step';
import { lineAcross, normalOf, solveLine, valueAt, type RealLine } from '../geometry';
import type { RealPoint } from '../math/surdPoint';
import { solvedForm } from '../notation/line';
import { mark } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { SLOPE } from '../notation/symbols';
import { slopeSignMistake } from './mistakes/lineMistakes';
import { pointSlope } from './pointSlope';

/** The line through a point that runs the way of another. Through one of that line's own points, it is that line. */
export function parallelLine(point: Named<RealPoint>, line: Named<RealLine>, style: Style): Worked<RealLine> {
  const { math, tex } = style;
  const result = lineAcross(normalOf(line), point);
  const { slope } = solveLine(line);
  const title = { en: tex`Run the same way as $${line.name}$`, zh: tex`与直线 $${line.name}$ 方向相同` };
  const first: Step = line.b.equals(0)
    ? {
        name: 'parallel',
        title,
        why: {
          en: tex`The line $${line.name}$ is vertical, so every parallel to it is vertical too.`,
          zh: tex`直线 $${line.name}$ 是竖直的，与它平行的直线也是竖直的。`,
        },
      }
    : {
        name: 'parallel',
        title,
        why: {
          en: tex`Parallel lines have the same slope. Solve $${line.name}$ for $y$ to read it off.`,
          zh: tex`平行直线的斜率相等。把 $${line.name}$ 化为斜截式，读出斜率。`,
        },
        numbers: [math`${solvedForm(line, shortened)}`, math`${SLOPE} = ${mark('along', handy(slope))}`],
        ask: () =>
          askNumber({
            prompt: {
              en: tex`What is the slope of a line parallel to $${line.name}$?`,
              zh: tex`与 $${line.name}$ 平行的直线，斜率是多少？`,
            },
            answer: shortened(slope),
            asks: ['k', 'm'],
            mistakes: [slopeSignMistake(slope)],
            hint: {
              en: 'Get $y$ alone on one side, and look at what multiplies $x$.',
              zh: '把 $y$ 单独放在等号一边，看 $x$ 的系数。',
            },
            why: { en: 'Lines that rise equally fast never meet.', zh: '倾斜程度相同的两条直线不会相交。' },
          }),
      };
  const text = {
    en: tex`$${point.name}$ is on $${line.name}$, so this is $${line.name}$ itself.`,
    zh: tex`点 $${point.name}$ 在 $${line.name}$ 上，所以这就是直线 $${line.name}$ 本身。`,
  };
  const conclusion = valueAt(line, point).equals(0) ? { text } : undefined;
  return { result, steps: [first, { ...pointSlope(point, result, style), conclusion }] };
}
