import type { Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import type { Query } from '../../../derivation/ask';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { D, R } from '../../../notation/symbols';
import { valueIn } from '../../answer/range';
import { dot, isFixed, minus, normal, turned, type Circle, type Point, type Thing } from '../../model/things';
import { valueByTangents } from '../contacts';
import { askRule } from '../idea';
import { compared, flipped } from '../letters/demand';
import { express, holdsUnknown } from '../letters/forms';
import {
  chordIn,
  formulaFor,
  lengthToLine,
  lineOfChord,
  multiplied,
  reasonFor,
  sketchOf,
} from '../letters/measures';
import { footSketch, lengthSketch } from '../letters/sketch';
import { pathsBehind } from '../numbers/lines';
import { symbolFor } from '../phrase';
import { tex, tidied, treeOfQuantity, treeOfThing } from '../print';
import { Sheet, sourceOf } from '../sheet';
import { angleCondition } from './angles';
import { liesOn } from './liesOn';
import { isZero, type Stated } from './stated';

const written = treeOfQuantity;

function chordOfLength(
  cutter: Thing,
  circle: Circle & Thing,
  sign: Relation,
  length: Thing,
  sheet: Sheet,
): Stated {
  // A common chord belongs to both circles, and the known one is the easier.
  if (cutter.kind === 'circle' && isFixed(cutter) && !isFixed(circle))
    return chordOfLength(circle, cutter, sign, length, sheet);
  const line = lineOfChord(cutter, circle, sheet);
  formulaFor(length, sheet);
  const [half, d] = [valueIn(length).div(2), lengthToLine(circle.center, line)];
  const rest = circle.squared.sub(half.square());
  const why = {
    en: tex`Half the chord and its distance $${D}$ from the center are the legs of a right triangle with hypotenuse $${R}$.`,
    zh: tex`由垂径定理，半弦、弦心距 $${D}$ 与半径 $${R}$ 构成直角三角形。`,
  };
  sheet.remarkOnForm(line);
  const shared = { why, lesson: 'line', marksAt: footSketch(circle.center, line, circle) } as const;
  const askForTriangle = (): Query =>
    askRule(
      {
        en: 'A chord of length $L$ is a distance $d$ from the center. What ties them to the radius?',
        zh: '弦长 $L$、弦心距 $d$ 与半径 $r$ 有什么关系？',
      },
      { en: 'The perpendicular from the center cuts the chord in half.', zh: '垂直于弦的直径平分这条弦。' },
      math`(\frac{L}{2})^2 + d^2 = r^2`,
      [math`L^2 + d^2 = r^2`, math`(\frac{L}{2})^2 + r^2 = d^2`, math`\frac{L}{2} + d = r`],
    );
  const ask = sheet.isNew('ask chord') ? askForTriangle : undefined;
  const turn = flipped(sign);
  if (!rest.real || rest.real.sign() <= 0) {
    const shown = compared(
      math`${written(half)}^2 + ${written(d.value.square())}`,
      turn,
      written(circle.squared),
    );
    const demand = { left: half.square().add(d.value.square()), sign: turn, right: circle.squared, shown };
    return { ...shared, ask, lines: [math`${D} = ${d.tree}`], demands: [demand] };
  }
  const leg = chain(math`\sqrt{${written(circle.squared)} - ${written(half)}^2}`, written(rest.sqrt()));
  const demand = {
    left: d.value,
    sign: turn,
    right: rest.sqrt(),
    shown: compared(d.tree, turn, written(rest.sqrt())),
  };
  return { ...shared, ask, lines: [compared(D, turn, leg)], demands: [demand] };
}

function samePoint(one: Point & Thing, other: Point & Thing, sheet: Sheet): Stated {
  const [line, circle] = (one.word === 'Midpoint' && pathsBehind(...(one.from ?? []))) || [];
  if (line?.kind !== 'line' || circle?.kind !== 'circle') {
    express(sheet, one, other);
    return {
      why: { en: 'Both coordinates must agree.', zh: '横坐标、纵坐标分别相等。' },
      demands: (['x', 'y'] as const).map((axis) => ({ left: one[axis], sign: '=', right: other[axis] })),
    };
  }
  express(sheet, circle, line, other);
  const [radius, direction] = [minus(other, circle.center), turned(normal(tidied(line)))];
  return {
    why: {
      en: tex`The line from the center to a chord’s midpoint is perpendicular to the chord. Their directions are $${treeOfThing(radius)}$ and $${treeOfThing(direction)}$.`,
      zh: tex`由垂径定理，圆心与弦的中点的连线垂直于弦。它们的方向向量是 $${treeOfThing(radius)}$ 和 $${treeOfThing(direction)}$。`,
    },
    demands: [
      ...liesOn(other, line, sheet).demands,
      isZero(dot(radius, direction), math`${multiplied(radius, direction)} = 0`),
    ],
    lesson: 'line',
    marksAt: lengthSketch(circle.center, other),
  };
}

export function comparison(one: Thing, sign: Relation, other: Thing, sheet: Sheet): Stated {
  if (!holdsUnknown(one) && holdsUnknown(other)) return comparison(other, flipped(sign), one, sheet);
  if (one.kind === 'point' && other.kind === 'point' && sign === '=') return samePoint(one, other, sheet);
  const image = [one, other].find(({ word, kind }) => word === 'Reflect' && kind === 'circle');
  const [circle, mirror] = image?.from ?? [];
  if (
    sign === '=' &&
    circle?.kind === 'circle' &&
    mirror?.kind === 'line' &&
    [one, other].some((side) => sourceOf(side) === sourceOf(circle))
  ) {
    express(sheet, circle);
    const why = {
      en: 'A circle’s lines of symmetry are those through its center.',
      zh: '圆关于直线对称，这条直线一定经过圆心。',
    };
    return { ...liesOn(circle.center, mirror, sheet), why, ask: undefined };
  }
  if (one.kind !== 'number' || other.kind !== 'number') throw new Beyond('methods');
  const chord = chordIn(one);
  if (chord && !chordIn(other)) return chordOfLength(...chord, sign, other, sheet);
  if (one.word === 'Angle' && other.value.real) return angleCondition(one, sign, other.value, sheet);
  const [left, right] = [formulaFor(one, sheet), formulaFor(other, sheet)];
  const isNamed = one.word && one.word !== 'arithmetic' && !other.word;
  return {
    why: reasonFor(sheet, one, other),
    marksAt: sketchOf(one),
    demands: [
      {
        left: valueByTangents(one, sheet.contacts),
        sign,
        right: valueByTangents(other, sheet.contacts),
        shown: compared(
          chain(isNamed ? symbolFor(one) : undefined, left, one.word === 'Area' && written(one.value)),
          sign,
          right,
        ),
      },
    ],
  };
}
