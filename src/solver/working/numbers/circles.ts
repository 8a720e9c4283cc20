import { curveOf } from '../../../algebra';
import type { OtherReason } from '../../../algebra/curve';
import type { Expression } from '../../../algebra/expression';
import { discMarks } from '../../../derivation/marks';
import type { Step } from '../../../derivation/step';
import type { Text } from '../../../i18n/language';
import { squareRoot } from '../../../math/root';
import { centerAndRadius } from '../../../methods/circleEquation';
import {
  circleOnDiameter,
  circleThroughPoint,
  circleTouchingLine,
  circleWithRadius,
} from '../../../methods/circleFromParts';
import { circleThroughThree } from '../../../methods/circleThroughThree';
import type { Equation } from '../../../methods/collectTerms';
import { completeSquare, toStandardForm } from '../../../methods/completeSquare';
import { pointLabel, row } from '../../../notation/arithmetic';
import { letter, mark } from '../../../notation/math';
import { handy } from '../../../notation/rounding';
import { R, R1, R2 } from '../../../notation/symbols';
import { polynomialIn, realIn, realPointIn } from '../../model/figure';
import { lettersIn, type Circle, type Point, type Thing } from '../../model/things';
import { namesIn } from '../../statement/statement';
import { phraseOf } from '../phrase';
import { treeOfQuantity, treeOfThing } from '../print';
import { sourceOf, topicOf, type Sheet } from '../sheet';
import { jobOf, putNumbersIn, type Method } from './method';

/** How much of a circle is wanted. With `both`, it is only a means to something else. */
export type Part = 'center' | 'radius' | 'both' | 'equation';

function equationIn({ tree, typed, from = [] }: Thing): Equation | undefined {
  const polynomial = typed && polynomialIn(typed);
  if (!polynomial || tree?.kind !== 'chain') return undefined;
  // A name such as r, or a command, is worked out first.
  const isPlain = namesIn([tree]).length === 0 && !/[A-Z]/.test(sourceOf({ tree } as Thing));
  const sides = isPlain ? tree.parts : from.map(treeOfThing);
  return { polynomial, typed: sides as [Expression, Expression] };
}

export const centerTitle = (circle: Thing): Text => {
  const { en, zh } = circle.name ? phraseOf(circle) : { en: 'the circle', zh: '圆' };
  return { en: `Find the center and radius of ${en}`, zh: `求${zh}的圆心和半径` };
};

export const CENTER_WHY = {
  completed: { en: 'Complete the squares, and read them off.', zh: '配方，化为标准方程，再读出圆心和半径。' },
  read: { en: 'Read them off the standard form.', zh: '由标准方程直接读出。' },
  arc: {
    en: 'Square both sides to see the circle. A root is never negative, so the graph is only a part of it.',
    zh: '两边平方，得到圆的方程。根式非负，所以图形只是圆的一部分。',
  },
} satisfies Record<string, Text>;

const FROM_GENERAL_FORM = {
  prompt: { en: 'Complete the squares. Where is the center of the circle?', zh: '先配方。圆心在哪里？' },
  hint: {
    en: 'Each bracket takes half a coefficient: $x^2 + 2px = (x + p)^2 - p^2$.',
    zh: '括号里是一次项系数的一半：$x^2 + 2px = (x + p)^2 - p^2$。',
  },
} satisfies Record<string, Text>;

function fromEquation(thing: Thing, sheet: Sheet, part: Part): readonly Step[] {
  const { style } = sheet;
  const [equation, circle] = [equationIn(thing), sheet.circle(thing)];
  const completing = equation ? toStandardForm(equation, style).steps : [];
  const [center, radius] = centerAndRadius(circle, style).steps;
  if (equation && part !== 'both')
    return [...completing, ...(part === 'center' ? [center] : part === 'radius' ? [radius] : [])];
  const [last, size, { ask }] = [completing.at(-1), squareRoot(circle.radiusSquared), center];
  const step: Step = {
    name: 'center-and-radius',
    title: centerTitle(thing),
    why: CENTER_WHY[equation ? (last ? 'completed' : 'read') : 'arc'],
    numbers: [
      ...(equation ? (last?.numbers ?? []) : [treeOfThing(thing)]),
      row(
        pointLabel(sheet.centerName(thing), circle.center, 'center'),
        style.math`${radiusName(thing, sheet)} = ${mark('radius', handy(size))}`,
      ),
    ],
    marks: discMarks(circle.center, size),
    // The standard form is for the learner to find.
    ask: last && ask ? () => ({ ...ask(), ...FROM_GENERAL_FORM }) : ask,
  };
  return [step];
}

/** r; or r₁ and r₂ in the order in which two circles come up; or by its center, where r is an unknown. */
export function radiusName(circle: Thing, sheet: Sheet): Expression {
  const index = sheet.pair.indexOf(sourceOf(circle));
  const isTaken =
    sheet.problem.unknowns.some(({ letters }) => letters.includes('r')) && !lettersIn(circle).includes('r');
  return [R1, R2][index] ?? (isTaken ? mark('radius', letter('r', sheet.centerName(circle))) : R);
}

function constructed(thing: Thing, sheet: Sheet, part: Part): readonly Step[] {
  const { style } = sheet;
  const [first, second, third] = thing.from as [Thing, Thing?, Thing?];
  const name = (): Expression => sheet.christen(thing, 'c', 'w');
  const upTo = (steps: readonly Step[]): readonly Step[] => {
    const end = steps.findIndex((step) => step.name === (part === 'both' ? 'radius' : part));
    return end < 0 ? steps : steps.slice(0, end + 1);
  };
  if (first.kind === 'segment' || (second && third)) {
    const points = (third ? thing.from : first.from) as [Thing, Thing, Thing];
    sheet.work(...points);
    const names = { circle: name(), center: thing.kind ? sheet.centerName(thing) : style.math`C` };
    const [p, q] = [sheet.point(points[0]), sheet.point(points[1])];
    return upTo(
      (third
        ? circleThroughThree(p, q, sheet.point(third), style, names)
        : circleOnDiameter(p, q, style, names)
      ).steps,
    );
  }
  if (part !== 'radius' || second?.kind !== 'number') sheet.work(first);
  if (part === 'center' || !second) return [];
  sheet.work(second);
  const center = realPointIn(first as Point);
  if (second.kind === 'number')
    return part === 'equation' ? circleWithRadius(center, realIn(second.value), style, name()).steps : [];
  if (second.kind === 'point')
    return upTo(circleThroughPoint(center, sheet.point(second), style, name()).steps);
  sheet.remarkOnForm(second);
  return upTo(circleTouchingLine(sheet.point(first), sheet.line(second), style, name()).steps);
}

/** Writes as much of the way to a circle as is wanted, and has not been written. */
export function circleParts(circle: Thing, sheet: Sheet, part: Part): void {
  const { word } = circle;
  if (sheet.inLetters.has(sourceOf(circle))) return putNumbersIn(circle, sheet);
  if (word !== 'Circle' && word !== 'equation') return sheet.work(circle);
  const job = jobOf(circle);
  const steps = word === 'Circle' ? constructed(circle, sheet, part) : fromEquation(circle, sheet, part);
  const lesson =
    word === 'equation'
      ? steps.length > 1 || steps[0]?.why === CENTER_WHY.completed
        ? 'general-form'
        : 'equation'
      : circle.from?.[1]?.kind === 'number'
        ? 'equation'
        : 'three-points';
  sheet.add(topicOf(circle), lesson, ...steps.filter(({ name }) => sheet.isNew(`${job} ${name}`)));
}

const NOT_ROUND: Readonly<Record<OtherReason | 'line' | 'other', Text>> = {
  line: { en: 'It has no squares, so it is a line.', zh: '方程中没有二次项，它表示直线。' },
  crossTerm: { en: 'It has an $xy$ term, so it is not a circle.', zh: '方程含有 $xy$ 项，不表示圆。' },
  oneSquare: {
    en: 'One of the two squares is missing, so it is not a circle.',
    zh: '方程缺少一个平方项，不表示圆。',
  },
  oppositeSquares: {
    en: '$x^2$ and $y^2$ have opposite signs, so it is not a circle.',
    zh: '$x^2$ 与 $y^2$ 的系数异号，不表示圆。',
  },
  unequalSquares: {
    en: '$x^2$ and $y^2$ have different coefficients, so it is not a circle.',
    zh: '$x^2$ 与 $y^2$ 的系数不相等，不表示圆。',
  },
  highDegree: { en: 'Its degree is above 2, so it is not a circle.', zh: '方程的次数高于 2，不表示圆。' },
  alwaysTrue: { en: 'Every point satisfies it, so it is not a circle.', zh: '所有的点都满足它，不表示圆。' },
  other: {
    en: 'It does not have that form, so it is not a whole circle.',
    zh: '方程不具有这种形式，不表示整个圆。',
  },
};

export const typeOf: Method = (call, sheet) => {
  const [path] = call.from;
  const equation = path.word === 'equation' ? equationIn(path) : undefined;
  const curve = equation && curveOf(equation.polynomial);
  if (equation && (curve?.kind === 'point' || curve?.kind === 'empty') && curve.center)
    return sheet.add(
      topicOf(path),
      'general-form',
      ...completeSquare({ ...equation, name: sheet.nameOf(path) }, sheet.style).steps,
    );
  const isRound = path.kind === 'circle' && !path.side;
  if (isRound) circleParts(path, sheet, 'equation');
  sheet.add(topicOf(path), 'general-form', {
    name: 'type',
    title: { en: 'Is it a circle?', zh: '方程表示圆吗？' },
    why: {
      en: 'A circle’s equation is two squares with equal coefficients, which add up to a positive number.',
      zh: '圆的方程可以写成两个系数相同的平方之和等于一个正数。',
    },
    conclusion: isRound
      ? {
          lines: [sheet.style.math`${R}^2 = ${treeOfQuantity((path as Circle).squared)} > 0`],
          text: { en: 'So it is a circle.', zh: '所以方程表示圆。' },
        }
      : { text: NOT_ROUND[curve?.kind === 'other' ? curve.reason : path.kind === 'line' ? 'line' : 'other'] },
  });
};
