import type { Expression } from '../algebra/expression';
import { askBlanks } from '../derivation/ask';
import { straightMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import {
  tangentsAlong,
  tidyLine,
  valueAt,
  normalOf,
  type RealCircle,
  type RealLine,
  type Tangent,
} from '../geometry';
import { squareRoot } from '../math/root';
import { squaredLength } from '../math/surdPoint';
import { row } from '../notation/arithmetic';
import { handyLine, handySum } from '../notation/line';
import { blank, isRounded, letter, mark } from '../notation/math';
import { handy } from '../notation/rounding';
import type { Style } from '../notation/style';
import { nameAmong } from '../notation/symbols';
import { touchingAsk } from './mistakes/lineMistakes';

/** The two tangents that run the way of a line, which may itself be one of them. Their constant is called `constant`. */
export function parallelTangents(
  given: Named<RealLine>,
  circle: Named<RealCircle>,
  { math, tex }: Style,
  constant = 'n',
): Worked<readonly Tangent[], readonly [Step, Step]> {
  const { center, radiusSquared } = circle;
  const line = { ...tidyLine(given), name: given.name };
  const result = tangentsAlong(circle, line);
  const n = letter(constant);
  const [r, size, atCenter] = [
    squareRoot(radiusSquared),
    squaredLength(normalOf(line)),
    valueAt(line, center).sub(line.c),
  ];
  const reach = handy(squareRoot(radiusSquared.mul(size)));
  const top = handySum([[1, n], [atCenter]]);
  const over = (part: Expression): Expression =>
    math`\frac{|${part}|}{\sqrt{${handy(line.a)}^2 + ${handy(line.b)}^2}}`;
  const family = math`${handySum([
    [line.a, 'x'],
    [line.b, 'y'],
    [1, n],
  ])} = 0`;
  const condition: Step = {
    name: 'parallel',
    title: { en: 'Slide the line until it touches', zh: '平移直线，使它与圆相切' },
    why: {
      en: tex`A parallel to $${line.name}$ differs only in its constant, $${n}$. Write down what the center’s distance from it must be, for it to touch $${circle.name}$.`,
      zh: tex`与 $${line.name}$ 平行的直线只有常数项不同，设为 $${n}$。它与圆 $${circle.name}$ 相切，用圆心到它的距离列出方程。`,
    },
    numbers: [family, math`${over(top)} = ${mark('radius', handy(r))}`, math`|${top}| = ${reach}`],
    ask: isRounded(over(top))
      ? undefined
      : () =>
          askBlanks({
            prompt: {
              en: tex`What number must the center’s distance from $${family}$ be, for that line to touch?`,
              zh: tex`要使直线 $${family}$ 与圆相切，圆心到它的距离应该等于多少？`,
            },
            line: math`${over(top)} = ${blank(r)}`,
            ...touchingAsk(radiusSquared),
          }),
  };
  const text = {
    en: tex`One of the two is $${line.name}$ itself, so only the other is parallel to it.`,
    zh: tex`其中一条就是 $${line.name}$ 本身，只有另一条与它平行。`,
  };
  const tangents: Step = {
    name: 'tangent',
    title: { en: 'Write both tangents', zh: '写出两条切线' },
    why: {
      en: 'The inside of the absolute value may have either sign: there is a tangent on each side of the circle.',
      zh: '绝对值里的式子可正可负，所以圆的两侧各有一条切线。',
    },
    numbers: [
      math`${top} = \pm ${reach}`,
      row(...result.map(({ line: { c } }, index) => math`${nameAmong(constant, index, 2)} = ${handy(c)}`)),
      ...result.map((tangent) => math`${mark('along', handyLine(tidyLine(tangent.line)))}`),
    ],
    conclusion: result.some((tangent) => tangent.line.c.equals(line.c)) ? { text } : undefined,
    marks: result.map((tangent) => straightMark(tangent.line, { term: 'along' })),
  };
  return { result, steps: [condition, tangents] };
}
