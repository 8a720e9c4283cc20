import { replacing, type Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { termsOf } from '../../../algebra/letters/poly';
import type { Quantity } from '../../../algebra/letters/quantity';
import { outlineMark } from '../../../derivation/marks';
import { sentences, type Text } from '../../../i18n/language';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { plain } from '../../../notation/plain';
import { valueIn } from '../../answer/range';
import { shoelace } from '../../model/measures';
import { commonChord } from '../../model/meeting';
import {
  isFixed,
  lineValue,
  minus,
  norm,
  normal,
  type Circle,
  type Line,
  type Point,
  type Thing,
} from '../../model/things';
import { TANGENT_LENGTH, tangentIn } from '../contacts';
import { pathsBehind } from '../numbers/lines';
import { endsOf, isOperation, operandsOf, spelled } from '../operations';
import { shortForm } from '../phrase';
import { tidied, treeOfQuantity, treeOfThing, upright } from '../print';
import type { Sheet } from '../sheet';
import { express, holdsUnknown, isOneOfTwo } from './forms';
import { footSketch, lengthSketch, sketch, type Sketch } from './sketch';
import { bySumAndProduct, pairIn, writeVieta } from './vieta';

// Lengths, areas and products of things that hold unknowns, as the formulas that a student would write.

const written = treeOfQuantity;

export interface Measured {
  readonly value: Quantity;
  readonly tree: Expression;
}

export function lengthBetween(p: Point, q: Point): Measured {
  const gap = minus(p, q);
  const value = norm(gap).sqrt();
  const [one, other] = [gap.x, gap.y]
    .filter((leg) => !leg.isZero)
    .map((leg) => written(upright(leg.top) === leg.top ? leg : leg.neg()));
  return { value, tree: one && other ? math`\sqrt{${one}^2 + ${other}^2}` : written(value) };
}

/** `wrap` is put around what stands between the bars. */
export function lengthToLine(p: Point, line: Line, wrap = (top: Expression): Expression => top): Measured {
  const l = tidied(line);
  const [top, size] = [lineValue(l, p), norm(normal(l))];
  const above = top.real
    ? written(top.abs())
    : math`|${wrap(written(termsOf(top.top).every(({ coefficient }) => coefficient.sign() < 0) ? top.neg() : top))}|`;
  const below = size.real || l.a.isZero || l.b.isZero ? written(size.sqrt()) : math`\sqrt{${written(size)}}`;
  return {
    value: top.abs().div(size.sqrt()),
    tree: size.real?.equals(1) ? above : math`\frac{${above}}{${below}}`,
  };
}

/** The line and the circle, where a number is the length of a chord. */
export function chordIn(thing: Thing): readonly [Thing, Circle & Thing] | undefined {
  const [cutter, circle] =
    thing.word === 'Chord' ? (thing.from ?? []) : (pathsBehind(...(endsOf(thing) ?? [])) ?? []);
  return cutter && circle?.kind === 'circle' ? [cutter, circle] : undefined;
}

/** Writes out both, and gives the line on which the chord lies. */
export function lineOfChord(cutter: Thing, circle: Circle & Thing, sheet: Sheet): Line {
  express(sheet, circle, cutter);
  if (cutter.kind !== 'circle') return cutter as Line;
  const line = commonChord(cutter, circle);
  const equation = sheet.style.tex`$${treeOfThing(line)}$`;
  sheet.remark({
    en: `Subtracting the circles’ equations puts the common chord on ${equation}.`,
    zh: `两圆方程相减，得公共弦所在直线 ${equation}。`,
  });
  return line;
}

export const CHORD_FORMULA: Text = {
  en: 'A chord at distance $d$ from the center has length $2\\sqrt{r^2 - d^2}$.',
  zh: '弦心距为 $d$ 时，弦长为 $2\\sqrt{r^2 - d^2}$。',
};

function chordFormula(line: Line, circle: Circle): Expression {
  return math`2\sqrt{${written(circle.squared)} - ${written(lengthToLine(circle.center, line).value.square())}}`;
}

/** A triangle's corners, with the two ends of a chord first, where it has one for a side. */
export const onChord = (corners: readonly Thing[]): Thing[] | undefined =>
  corners.length === 3
    ? corners
        .map((_, start) => [...corners.slice(start), ...corners.slice(0, start)])
        .find(([one, other]) => pathsBehind(one, other)?.[1].kind === 'circle')
    : undefined;

function triangle(corners: readonly Thing[], sheet: Sheet): Expression {
  const [p, q, top] = onChord(corners) ?? [];
  const [cutter, circle] = pathsBehind(p, q) ?? [];
  if (!cutter || circle?.kind !== 'circle' || !top) {
    express(sheet, ...corners);

    return math`\frac{1}{2} \times |${written(shoelace(corners as Point[]))}|`;
  }
  const line = lineOfChord(cutter, circle, sheet);
  express(sheet, top);

  return math`\frac{1}{2} \times ${chordFormula(line, circle)} \times ${lengthToLine(top as Point, line).tree}`;
}

function throughRoots(thing: Thing, pair: Thing, sheet: Sheet): Expression {
  express(sheet, ...(pair.from ?? []).filter(({ word }) => word !== 'equation'));
  if (isOneOfTwo(thing)) throw new Beyond('methods');
  const { free } = writeVieta(pair, sheet);
  const [one, other] = thing.from ?? [];
  const isPlainDot = thing.word === 'Dot' && pathsBehind(one, other);
  sheet.add('pair', 'line', {
    name: 'symmetric',
    title: { en: 'Write it through the sum and the product', zh: '用两根之和与两根之积表示' },
    why: {
      en: 'Both points are on the line, so its equation gives their other coordinates. Then put in the sum and the product.',
      zh: '两点都在直线上，用直线方程消去另一个坐标，再代入两根之和与两根之积。',
    },
    numbers: [
      chain(
        isPlainDot ? math`x_1x_2 + y_1y_2` : shortForm(thing),
        bySumAndProduct(thing, free),
        treeOfThing(thing),
      ),
    ],
  });
  return treeOfThing(thing);
}

/** With u for (√u)². */
export const unrooted = (tree: Expression): Expression =>
  replacing(tree, (part) =>
    part.kind === 'power' && part.left.kind === 'root' && plain(part.right) === '2'
      ? part.left.inner
      : undefined,
  );

/** Writes what a number needs, and gives its formula. */
export function formulaFor(thing: Thing, sheet: Sheet): Expression {
  const { word, from = [] } = thing;
  if (!holdsUnknown(thing) || !word || thing.kind !== 'number') {
    express(sheet, thing);
    return treeOfThing(thing);
  }
  const tangent = tangentIn(thing, sheet.contacts);
  if (tangent) {
    express(sheet, tangent.circle, tangent.from);

    const { tree } = lengthBetween(tangent.from, tangent.circle.center);
    return math`\sqrt{${tree.kind === 'root' ? tree.inner : math`${tree}^2`} - ${written(tangent.circle.squared)}}`;
  }
  const chord = chordIn(thing);
  if (chord) {
    const line = lineOfChord(...chord, sheet);

    return chordFormula(line, chord[1]);
  }
  if (word === 'Area' && from.length > 2) return triangle(from, sheet);
  const pair = pairIn(thing);
  const usesRoots = (part: Thing): boolean =>
    part.word !== 'Midpoint' &&
    part.word !== 'Circle' &&
    (part === pair || part.word === 'Intersect' ? !!pairIn(part) : !!part.from?.some(usesRoots));
  const isChordSum = isOperation(thing) && from.some((part) => chordIn(part));
  if (pair && usesRoots(thing) && !isChordSum) return throughRoots(thing, pair, sheet);
  if (isOperation(thing)) return unrooted(spelled(thing, (operand) => formulaFor(operand, sheet)));
  const [start, end] = (word === 'Slope' && from[0]?.word === 'Line' && from[0].from) || [];
  if (start?.kind === 'point' && end?.kind === 'point') {
    express(sheet, start, end);
    const { x, y } = isFixed(start) ? minus(end, start) : minus(start, end);
    return math`\frac{${written(y)}}{${written(x)}}`;
  }
  const [one, other] = endsOf(thing) ?? from;
  express(sheet, ...(endsOf(thing) ?? from));
  if (isOneOfTwo(thing)) throw new Beyond('methods');
  if (one?.kind === 'point' && other?.kind === 'point')
    return word === 'Dot'
      ? multiplied(one, other)
      : word === 'Angle'
        ? treeOfThing(thing)
        : lengthBetween(one, other).tree;
  const [p, l] = one?.kind === 'line' ? [other, one] : [one, other];
  return p?.kind === 'point' && l?.kind === 'line' ? lengthToLine(p, l).tree : written(valueIn(thing));
}

export const multiplied = (u: Point, v: Point): Expression =>
  math`${written(u.x)} \times ${written(v.x)} + ${written(u.y)} \times ${written(v.y)}`;

const COORDINATES: Text = { en: 'Put in the point’s coordinates.', zh: '代入点的坐标。' };

const FORMULAS = {
  length: { en: 'Write each length by the distance formula.', zh: '用两点间的距离公式表示长度。' },
  onChord: {
    en: 'Take the chord, $2\\sqrt{r^2 - d^2}$, as the base. The height is the third corner’s distance from the line.',
    zh: '以弦 $2\\sqrt{r^2 - d^2}$ 为底，高是第三个顶点到直线的距离。',
  },
  polygon: {
    en: 'The area is half of the size of the sum of $x_1y_2 - x_2y_1$ over the sides.',
    zh: '面积等于各边的 $x_1y_2 - x_2y_1$ 之和的绝对值的一半。',
  },
  Distance: { en: 'Use the formula for a point’s distance from a line.', zh: '用点到直线的距离公式。' },
  x: COORDINATES,
  y: COORDINATES,
  Slope: { en: 'A slope is the rise over the run.', zh: '用两点的斜率公式。' },
  Dot: { en: 'Write the dot product in coordinates.', zh: '用坐标表示数量积。' },
  Area: { en: 'A circle’s area is $\\pi r^2$.', zh: '圆的面积是 $\\pi r^2$。' },
  Circumference: { en: 'A circle’s circumference is $2\\pi r$.', zh: '圆的周长是 $2\\pi r$。' },
  Radius: { en: 'Write the radius in letters.', zh: '用字母表示半径。' },
} satisfies Record<string, Text>;

function formulaInWords(thing: Thing, sheet: Sheet): Text | undefined {
  const { word = '', from = [] } = thing;
  if (tangentIn(thing, sheet.contacts)) return TANGENT_LENGTH;
  if (chordIn(thing)) return CHORD_FORMULA;
  if (word === 'Area' && from.length > 2) return FORMULAS[onChord(from) ? 'onChord' : 'polygon'];
  if (pairIn(thing) && !from.some((part) => part.word === 'Midpoint')) return undefined;
  return endsOf(thing) ? FORMULAS.length : (FORMULAS as Record<string, Text>)[word];
}

/** The formulas that turn these numbers into letters, in words. */
export function reasonFor(sheet: Sheet, ...things: readonly Thing[]): Text {
  const measures = things
    .flatMap((thing) => (isOperation(thing) ? operandsOf(thing) : thing))
    .filter((thing) => thing.word && holdsUnknown(thing));
  const formulas = new Set(measures.flatMap((thing) => formulaInWords(thing, sheet) ?? []));
  if (formulas.size > 0) return sentences(...formulas);
  return measures.length > 0
    ? { en: 'Put in what has been found.', zh: '把上面的结果代入。' }
    : { en: 'This is given.', zh: '这是已知条件。' };
}

export function sketchOf(thing: Thing): Sketch | undefined {
  const [chord, ends, from = []] = [chordIn(thing), endsOf(thing), thing.from];
  if (chord?.[0].kind === 'line') return footSketch(chord[1].center, chord[0], chord[1]);
  if (ends) return lengthSketch(ends[0] as Point, ends[1] as Point);
  if (thing.word === 'Area' && from.length > 2)
    return sketch(from as Point[], (corners) => [outlineMark(corners, { term: 'along' })]);
  const [p, l] = ['point', 'line'].map((kind) => from.find((part) => part.kind === kind));
  return thing.word === 'Distance' && p && l ? footSketch(p as Point, l as Line) : undefined;
}
