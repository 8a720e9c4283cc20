import type { Expression } from '../algebra/expression';
import { askNumber } from '../derivation/ask';
import { pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { circleLine, type RealCircle, type RealLine } from '../geometry';
import type { Real } from '../math/real';
import { chain } from '../notation/arithmetic';
import { isRounded, letter, mark, math } from '../notation/math';
import { handy, readable, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { D, R } from '../notation/symbols';
import { tex } from '../notation/tex';
import { chordMistakes, whereWrong } from './mistakes/lineMistakes';

/** r² − d² in numbers. Rounding the two could lose their difference, which then stands alone. */
export function halfChordSquared(radiusSquared: Real, distanceSquared: Real): Expression {
  const both = math`${mark('radius', readable(radiusSquared))} - ${mark('distance', readable(distanceSquared))}`;
  return isRounded(both) ? handy(radiusSquared.sub(distanceSquared)) : both;
}

/** The length of the chord that a line cuts, called `symbol`. It follows `linePosition`, which finds d. */
export function chord(
  line: Named<RealLine>,
  circle: Named<RealCircle>,
  style: Style,
  symbol: Expression = letter('L'),
): Worked<Real | undefined, readonly [Step]> {
  const { center, radiusSquared } = circle;
  const { chord: found, distanceSquared, foot, points } = circleLine(circle, line);
  const head = {
    name: 'chord',
    title: { en: 'Measure the chord', zh: '求弦长' },
    why: {
      en: tex`The perpendicular from the center bisects the chord. Half the chord and $${D}$ are the legs of a right triangle with hypotenuse $${R}$. Double that half for the length $${symbol}$.`,
      zh: tex`由垂径定理，过圆心的垂线平分弦。半弦和 $${D}$ 是两条直角边，$${R}$ 是斜边。弦长 $${symbol}$ 是半弦的 2 倍。`,
    },
    letters: [math`${symbol} = 2\sqrt{${R}^2 - ${D}^2}`],
  };
  if (!found) {
    const text = { en: 'The line misses the circle, so there is no chord.', zh: '直线与圆相离，没有弦。' };
    return { result: undefined, steps: [{ ...head, conclusion: { text } }] };
  }
  const result = found.value;
  const lines = [
    style.math`${chain(symbol, math`2\sqrt{${halfChordSquared(radiusSquared, distanceSquared)}}`, handy(result))}`,
  ];
  const [, end] = points;
  if (!end) {
    const text = { en: 'A tangent’s chord has shrunk to a point.', zh: '相切时，弦缩成了一个点。' };
    return { result, steps: [{ ...head, conclusion: { lines, text } }] };
  }
  const triangle = [
    pathMark([center, foot], { term: 'distance', label: D }),
    pathMark([center, end], { term: 'radius', label: R }),
  ];
  const step: Step = {
    ...head,
    conclusion: { lines },
    marks: [...triangle, pathMark(points, { label: symbol })],
    ask: () =>
      askNumber({
        prompt: {
          en: tex`How long is the chord that the line $${line.name}$ cuts from the circle $${circle.name}$?`,
          zh: tex`直线 $${line.name}$ 被圆 $${circle.name}$ 截得的弦有多长？`,
        },
        answer: shortened(result),
        isLength: true,
        asks: ['L'],
        mistakes: whereWrong(chordMistakes(radiusSquared, distanceSquared)),
        hint: {
          en: tex`$${D}$, $${R}$ and half the chord make a right triangle.`,
          zh: tex`$${D}$、$${R}$ 与半弦组成直角三角形。`,
        },
        why: { en: 'The closer a chord is to the center, the longer it is.', zh: '弦离圆心越近，就越长。' },
        givens: triangle,
      }),
  };
  return { result, steps: [step] };
}
