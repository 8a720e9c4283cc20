import type { Expression, Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import type { Quantity } from '../../../algebra/letters/quantity';
import type { Text } from '../../../i18n/language';
import { chainOf, math } from '../../../notation/math';
import { REACH, SLACK } from '../../../notation/symbols';
import type { Circle, Thing } from '../../model/things';
import { askRule } from '../idea';
import { compared, flipped, type Demand } from '../letters/demand';
import { express } from '../letters/forms';
import { lengthBetween } from '../letters/measures';
import { lengthSketch } from '../letters/sketch';
import { tex, treeOfQuantity } from '../print';
import { Sheet, sourceOf } from '../sheet';
import type { Stated } from './stated';

const written = treeOfQuantity;

/** How the distance between the centers compares with the difference of the radii, and with their sum. */
const PLACES: Readonly<
  Record<string, { readonly when: Text; readonly inner?: Relation; readonly outer?: Relation }>
> = {
  outside: { when: { en: 'Each is outside the other', zh: '两圆外离' }, outer: '>' },
  'touches outside': { when: { en: 'The circles touch from outside', zh: '两圆外切' }, outer: '=' },
  cuts: { when: { en: 'The circles cross', zh: '两圆相交' }, inner: '>', outer: '<' },
  'touches inside': { when: { en: 'The circles touch from inside', zh: '两圆内切' }, inner: '=' },
  inside: { when: { en: 'One is inside the other', zh: '两圆内含' }, inner: '<' },
  meets: { when: { en: 'The circles have a common point', zh: '两圆有公共点' }, inner: '≥', outer: '≤' },
};

export function twoCircles(one: Circle & Thing, other: Circle & Thing, how: string, sheet: Sheet): Stated {
  const place = PLACES[how];
  if (!place) throw new Beyond('methods');
  sheet.pair = [sourceOf(one), sourceOf(other)];
  express(sheet, one, other);
  const { value, tree } = lengthBetween(one.center, other.center);
  const apart = math`|${sheet.centerName(one)}${sheet.centerName(other)}|`;
  const ruleOf = ({ inner, outer }: typeof place): Expression =>
    inner && outer
      ? chainOf([SLACK, apart, REACH], [flipped(inner), outer])
      : compared(apart, inner ?? outer ?? '=', inner ? SLACK : REACH);
  const against = (sign: Relation | undefined, right: Quantity, spelled: Expression): Demand[] =>
    sign ? [{ left: value, sign, right, shown: compared(tree, sign, spelled) }] : [];
  const [mine, theirs, rule] = [written(one.radius), written(other.radius), tex`$${ruleOf(place)}$`];
  return {
    title: place.when,
    why: {
      en: `Compare the distance between the centers with the radii: ${rule}.`,
      zh: `比较圆心距与两圆的半径，得 ${rule}。`,
    },
    demands: [
      ...against(place.inner, one.radius.sub(other.radius).abs(), math`|${mine} - ${theirs}|`),
      ...against(place.outer, one.radius.add(other.radius), math`${mine} + ${theirs}`),
    ],
    lesson: 'two-circles',
    marksAt: lengthSketch(one.center, other.center),
    ask: () =>
      askRule(
        {
          en: 'What does that say about the distance between their centers?',
          zh: '这时圆心距满足什么条件？',
        },
        {
          en: 'Draw the line through both centers, and mark the radii on it.',
          zh: '画出连心线，在上面标出两个半径。',
        },
        ruleOf(place),
        Object.values(PLACES).slice(0, 4).map(ruleOf),
      ),
  };
}
