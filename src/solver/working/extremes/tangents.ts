import type { Expression } from '../../../algebra/expression';
import type { Quantity } from '../../../algebra/letters/quantity';
import { nameOf, nameTree } from '../../../algebra/read/statementTokens';
import { sentences, type Text } from '../../../i18n/language';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { isFixed, signOf, type Point, type Thing } from '../../model/things';
import { contactAt, TANGENT_LENGTH, tangentIn, type Contact } from '../contacts';
import { lengthSketch } from '../letters/sketch';
import { endsOf } from '../operations';
import { symbolFor } from '../phrase';
import { tex, treeOfQuantity } from '../print';
import { distanceBetween } from './reach';
import { backStep, between, boundLines, type Route } from './route';

const written = treeOfQuantity;

/** A measure of the tangents from a point, which grows with that point's distance from the center. */
interface Measure extends Contact {
  readonly from: Thing;
  readonly why: Text;
  readonly formula: (distance: Expression, radius: Expression) => Expression;
  readonly of: (distance: Quantity, radius: Quantity) => Quantity;
  /** What it tends to as the point goes far away. */
  readonly limit?: Quantity;
}

const leg = (d: Expression, r: Expression): Expression => math`\sqrt{${d}^2 - ${r}^2}`;
const legOf = (d: Quantity, r: Quantity): Quantity => d.square().sub(r.square()).sqrt();

function measureIn(asked: Thing, known: readonly Contact[]): Measure | undefined {
  const tangent = tangentIn(asked, known);
  if (tangent) return { ...tangent, why: TANGENT_LENGTH, formula: leg, of: legOf };
  const corners = endsOf(asked) ?? (asked.word === 'Area' ? asked.from : undefined) ?? [];
  const [contact, second] = corners.flatMap((corner) => contactAt(corner, known) ?? []);
  const [from] = contact?.line.from ?? [];
  if (!contact || !second || from?.kind !== 'point') return undefined;
  if (corners.length === 2)
    return {
      ...contact,
      from,
      why: {
        en: 'Half the chord is the height of a right triangle whose legs are a radius and a tangent. So it is their product over the hypotenuse.',
        zh: '半径、切线与连心线构成直角三角形，切点弦的一半是斜边上的高，用等面积法求得。',
      },
      formula: (d, r) => math`2 \times ${r} \times \sqrt{1 - \frac{${r}^2}{${d}^2}}`,
      of: (d, r) => legOf(d, r).mul(r).mul(2).div(d),
      limit: contact.circle.radius.mul(2),
    };
  if (corners.length !== 4) return undefined;
  const why = {
    en: 'The figure is two equal right triangles, whose legs are a radius and a tangent.',
    zh: '四边形由两个全等的直角三角形组成，直角边是半径和切线。',
  };
  return {
    ...contact,
    from,
    why,
    formula: (d, r) => math`${r} \times ${leg(d, r)}`,
    of: (d, r) => legOf(d, r).mul(r),
  };
}

export const byTangents: Route = (question) => {
  const { asked, asking, sheet } = question;
  const measure = measureIn(asked, sheet.contacts);
  if (!measure || !isFixed(measure.circle)) return undefined;
  const { from, circle, formula, of, limit } = measure;
  sheet.work(circle);
  const center = { ...circle.center, name: nameOf(sheet.centerName(circle) as Parameters<typeof nameOf>[0]) };
  const [side, symbol, r] = [
    math`|${sheet.nameOf(from)}${nameTree(center.name)}|`,
    symbolFor(asked) ?? letter('L'),
    written(circle.radius),
  ];
  sheet.add('extreme', 'line', {
    name: 'tangents',
    title: { en: 'Write it through the distance from the center', zh: '用到圆心的距离来表示' },
    why: sentences(measure.why, {
      en: tex`It grows with $${side}$.`,
      zh: tex`它随 $${side}$ 的增大而增大。`,
    }),
    numbers: [math`${symbol} = ${formula(side, r)}`],
    marksAt: lengthSketch(from as Point, circle.center),
  });
  const [range] = distanceBetween([from, center], side, question) ?? [];
  const [near, far] = [range?.from.value, range?.to.value];
  if (!near || signOf(near.sub(circle.radius)) !== 1) return undefined;
  const at = (d: Quantity): Expression => chain(formula(written(d), r), written(of(d, circle.radius)));
  const isBelowLimit = !far && limit && asking !== 'min';
  const remark = isBelowLimit
    ? {
        en: 'Far away, the chord comes ever closer to a diameter.',
        zh: '点越远，切点弦越接近直径，但取不到。',
      }
    : undefined;
  sheet.add('extreme', 'line', backStep(side, boundLines(symbol, asking, at(near), far && at(far)), remark));
  return between(of(near, circle.radius), far ? of(far, circle.radius) : limit);
};
