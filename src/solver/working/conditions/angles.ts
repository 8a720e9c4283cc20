import type { Expression, Relation } from '../../../algebra/expression';
import { splitAngle, turnOf } from '../../../algebra/letters/angle';
import { Beyond } from '../../../algebra/letters/budget';
import { PI, type Quantity } from '../../../algebra/letters/quantity';
import type { Text } from '../../../i18n/language';
import { math, treeOf } from '../../../notation/math';
import { D, R } from '../../../notation/symbols';
import { valueIn } from '../../answer/range';
import { dot, minus, norm, number, ZERO, type Point, type Thing } from '../../model/things';
import { compared, flipped } from '../letters/demand';
import { express } from '../letters/forms';
import { formulaFor, lengthBetween, lengthToLine } from '../letters/measures';
import { footSketch, lengthSketch } from '../letters/sketch';
import { pairIn } from '../letters/vieta';
import { pathsBehind } from '../numbers/lines';
import { tex, treeOfQuantity } from '../print';
import { Sheet } from '../sheet';
import type { Stated } from './stated';

// Conditions on angles, by the triangle or the product that a book would use.

const written = treeOfQuantity;

const BY_DOT_PRODUCT: Partial<Record<Relation, Text>> = {
  '=': { en: 'Perpendicular directions have a dot product of 0.', zh: '两个方向互相垂直，数量积为 0。' },
  '>': {
    en: 'An angle is under $90\\degree$ when the dot product of its sides is positive.',
    zh: '角小于 $90\\degree$，两边的方向向量的数量积为正。',
  },
  '<': {
    en: 'An angle is over $90\\degree$ when the dot product of its sides is negative.',
    zh: '角大于 $90\\degree$，两边的方向向量的数量积为负。',
  },
};

function vector([start, end]: readonly [Thing, Thing]): Thing {
  if ((start as Point).x.isZero && (start as Point).y.isZero) return end;
  const tree: Expression = {
    kind: 'difference',
    left: end.tree ?? treeOf(0),
    right: start.tree ?? treeOf(0),
  };
  return { ...minus(end as Point, start as Point), word: 'arithmetic', from: [end, start], tree };
}

/** Each direction is from one point to another. */
export function byDotProduct(
  one: readonly [Thing, Thing],
  other: readonly [Thing, Thing],
  sign: Relation,
  sheet: Sheet,
): Stated {
  const why = BY_DOT_PRODUCT[sign];
  if (!why) throw new Beyond('methods');
  const [u, v] = [one, other].map(([p, q]) =>
    vector(sign === '=' && pairIn(p) && !pairIn(q) ? [q, p] : [p, q]),
  ) as [Thing & Point, Thing & Point];
  const product: Thing = { ...number(dot(u, v)), word: 'Dot', from: [u, v], tree: treeOf(0) };
  const shown = compared(formulaFor(product, sheet), sign, treeOf(0));
  return { why, demands: [{ left: dot(u, v), sign, right: ZERO, shown }], lesson: 'line' };
}

/** Two tangents from one point meet at an angle that only its distance from the center decides. */
export function betweenTangents(
  one: Thing,
  other: Thing,
  sign: Relation,
  angle: Quantity,
  sheet: Sheet,
): Stated | undefined {
  const [from, circle] = (one.word === 'Tangent' && one.tree === other.tree && one.from) || [];
  if (from?.kind !== 'point' || circle?.kind !== 'circle') return undefined;
  express(sheet, circle, from);
  const [{ value, tree }, [, sine]] = [lengthBetween(from, circle.center), turnOf(angle.div(2))];
  const side = math`${sheet.nameOf(from)}${sheet.centerName(circle)}`;
  const right = circle.radius.div(sine);
  return {
    why: {
      en: tex`$${side}$ halves the angle between the tangents. It is the hypotenuse of a right triangle in which a radius faces that half.`,
      zh: tex`$${side}$ 平分两条切线的夹角。它是直角三角形的斜边，半径是这个半角的对边。`,
    },
    lines: [compared(math`|${side}|`, flipped(sign), math`\frac{${R}}{\sin ${inDegrees(angle.div(2))}}`)],
    demands: [
      { left: value, sign: flipped(sign), right, shown: compared(tree, flipped(sign), written(right)) },
    ],
    lesson: 'line',
    marksAt: lengthSketch(from, circle.center),
  };
}

const inDegrees = (angle: Quantity): Expression => ({
  kind: 'degrees',
  inner: written(angle.div(PI).mul(180)),
});

/** The angle that a chord makes at the center fixes its distance from there. */
function atCenter(
  [p, corner, q]: readonly Thing[],
  sign: Relation,
  angle: Quantity,
  sheet: Sheet,
): Stated | undefined {
  const [line, circle] = pathsBehind(p, q) ?? [];
  if (
    line?.kind !== 'line' ||
    circle?.kind !== 'circle' ||
    !norm(minus(corner as Point, circle.center)).isZero
  )
    return undefined;
  express(sheet, circle, line);
  sheet.remarkOnForm(line);
  const [{ value, tree }, right] = [
    lengthToLine(circle.center, line),
    circle.radius.mul(turnOf(angle.div(2))[0]),
  ];
  return {
    why: {
      en: 'The perpendicular from the center halves the angle. In that right triangle, $d$ is beside the half and $r$ is the hypotenuse.',
      zh: '过圆心作弦的垂线，它平分圆心角。在所得的直角三角形中，弦心距 $d$ 是半角的邻边，$r$ 是斜边。',
    },
    lines: [compared(D, flipped(sign), math`${R}\cos ${inDegrees(angle.div(2))}`)],
    demands: [
      { left: value, sign: flipped(sign), right, shown: compared(tree, flipped(sign), written(right)) },
    ],
    lesson: 'line',
    marksAt: footSketch(circle.center, line, circle),
  };
}

/** An angle of the figure against a known one. */
export function angleCondition(thing: Thing, sign: Relation, angle: Quantity, sheet: Sheet): Stated {
  const [p, corner, q] = thing.from as [Thing, Thing, Thing?];
  const isRight = angle.sub(PI.div(2)).isZero;
  const [one, other] = q
    ? [p, q].map(({ word, from }) =>
        word === 'Intersect' ? from?.find(({ kind }) => kind === 'line') : undefined,
      )
    : isRight
      ? [p, corner]
      : [];
  const isAtTheirPoint = !q || one?.from?.[0]?.tree === corner.tree || one?.from?.[0]?.name === corner.name;
  const known =
    (q && atCenter([p, corner, q], sign, angle, sheet)) ??
    (one && other && isAtTheirPoint ? betweenTangents(one, other, sign, angle, sheet) : undefined) ??
    (q && isRight ? byDotProduct([corner, p], [corner, q], flipped(sign), sheet) : undefined);
  if (known) return known;
  formulaFor(thing, sheet);
  const cosine = splitAngle(valueIn(thing))?.cosine;
  if (!cosine) throw new Beyond('methods');
  return {
    why: {
      en: 'Compare the cosines. The dot product of the two directions, over their lengths, gives one.',
      zh: '比较余弦值：夹角的余弦等于方向向量的数量积除以模的积。',
    },
    demands: [{ left: cosine, sign: flipped(sign), right: turnOf(angle)[0] }],
  };
}
