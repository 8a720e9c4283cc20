import { linePolynomial } from '../algebra';
import type { Polynomial } from '../algebra/polynomial';
import { askEquation, type Mistake } from '../derivation/ask';
import { straightMark } from '../derivation/marks';
import type { Named, Step } from '../derivation/step';
import { lineAcross, normalOf, solveLine, type RealLine } from '../geometry';
import type { Text } from '../i18n/language';
import { Surd } from '../math/surd';
import type { RealPoint } from '../math/surdPoint';
import { distinct } from '../notation/arithmetic';
import { handyLine, pointSlopeForm } from '../notation/line';
import { isRounded, mark } from '../notation/math';
import type { Style } from '../notation/style';
import { SLOPE } from '../notation/symbols';
import { leadingTo } from './mistakes/circleMistakes';
import { whereWrong } from './mistakes/lineMistakes';

/** A line as an answer that can be marked, where it is exact. */
export const exactEquation = ({ a, b, c }: RealLine): Polynomial | undefined =>
  a instanceof Surd && b instanceof Surd && c instanceof Surd ? linePolynomial(a, b, c) : undefined;

/** Asks for a line's equation, unless it is too long for anyone to write exactly. */
export function lineAsk(
  line: RealLine,
  asking: () => { prompt: Text; hint: Text; why: Text; mistakes: readonly Mistake<RealLine>[] },
): Step['ask'] {
  const answer = isRounded(handyLine(line)) ? undefined : exactEquation(line);
  if (!answer) return undefined;
  return () => {
    const { mistakes, ...words } = asking();
    return askEquation({ ...words, answer, mistakes: whereWrong(leadingTo(mistakes, exactEquation)) });
  };
}

/** How each way of finding a line ends: its direction is known, and one of its points. */
export function pointSlope(point: Named<RealPoint>, line: RealLine, { math, tex }: Style): Step {
  const isVertical = line.b.equals(0);
  const form = math`y - y_0 = ${SLOPE}(x - x_0)`;
  const why: Text = isVertical
    ? {
        en: tex`Every point of a vertical line has the same $x$ as $${point.name}$.`,
        zh: tex`竖直直线上每个点的横坐标都与 $${point.name}$ 的相同。`,
      }
    : {
        en: tex`Put the slope and $${point.name}(x_0, y_0)$ into the point-slope form, and tidy it.`,
        zh: tex`把斜率和 $${point.name}(x_0, y_0)$ 代入点斜式，再整理。`,
      };
  return {
    name: 'point-slope',
    title: { en: tex`Write the line through $${point.name}$`, zh: tex`写出过点 $${point.name}$ 的直线方程` },
    why,
    letters: isVertical ? [] : [form],
    numbers: distinct([
      !isVertical && math`${pointSlopeForm(point, solveLine(line).slope)}`,
      math`${mark('along', handyLine(line))}`,
    ]),
    marks: [straightMark(line, { term: 'along' })],
    ask: lineAsk(line, () => ({
      prompt: {
        en: tex`What is the equation of this line through $${point.name}$?`,
        zh: tex`这条过点 $${point.name}$ 的直线的方程是什么？`,
      },
      hint: isVertical
        ? { en: 'Which coordinate stays the same along it?', zh: '沿着这条直线，哪个坐标不变？' }
        : { en: tex`Use $${form}$.`, zh: tex`用点斜式 $${form}$。` },
      why: {
        en: tex`It runs the right way, and the coordinates of $${point.name}$ make it true.`,
        zh: tex`它的方向正确，而且 $${point.name}$ 的坐标满足这个方程。`,
      },
      mistakes: [
        {
          name: 'point-signs',
          gives: lineAcross(normalOf(line), { x: point.x.neg(), y: point.y.neg() }),
          says: {
            en: 'It runs the right way, but misses the point. Subtract its coordinates: $x - x_0$ and $y - y_0$.',
            zh: '方向对了，但没有经过这个点。要减去它的坐标：$x - x_0$、$y - y_0$。',
          },
        },
      ],
    })),
  };
}
