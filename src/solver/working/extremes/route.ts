import type { Expression } from '../../../algebra/expression';
import type { Quantity } from '../../../algebra/letters/quantity';
import type { Step } from '../../../derivation/step';
import { sentences, type Text } from '../../../i18n/language';
import { distinct } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { valueIn } from '../../answer/range';
import { X, Y, type Circle, type Thing } from '../../model/things';
import type { Asking } from '../../statement/statement';
import { tex, type Stretch } from '../print';
import { Sheet } from '../sheet';

export interface Question {
  readonly asked: Thing;
  readonly asking: Asking;
  readonly isOnlyApproached?: boolean;
  /** The fixed line or circle to which a point is held, where that is all that holds it. */
  readonly pathOf: (point: Thing) => Thing | undefined;
  readonly movers: readonly Thing[];
  readonly sheet: Sheet;
}

/** A way to an extreme that books teach. It writes its steps and gives the values that the quantity can take, or it passes. */
export type Route = (question: Question) => Stretch[] | undefined;

export const between = (low?: Quantity, high?: Quantity): Stretch[] => [
  { from: { value: low, reached: !!low }, to: { value: high, reached: !!high } },
];

/** The bounds that the question is about, a line for each. */
export const boundLines = (
  symbol: Expression,
  asking: Asking,
  least?: Expression,
  most?: Expression,
): Expression[] =>
  distinct([
    asking !== 'max' && least && math`${symbol} \ge ${least}`,
    asking !== 'min' && most && math`${symbol} \le ${most}`,
  ]);

/** The asked quantity in x and y, where it depends on one point of a circle. */
export function overCircle({
  asked,
  movers,
  pathOf,
}: Question): { circle: Circle & Thing; mover: Thing; value: Quantity } | undefined {
  const [mover, more] = movers;
  const circle = mover && !more ? pathOf(mover) : undefined;
  if (mover?.kind !== 'point' || circle?.kind !== 'circle' || circle.side) return undefined;
  const value = valueIn(asked).at({ [mover.x.letters.join()]: X, [mover.y.letters.join()]: Y });
  return value && { circle, mover, value };
}

/** From the bounds of a distance to those of what is asked. */
export const backStep = (distance: Expression, numbers: readonly Expression[], remark?: Text): Step => ({
  name: 'back',
  title: { en: 'Put the distance back in', zh: '代回原式' },
  why: sentences(
    { en: tex`The value depends only on $${distance}$.`, zh: tex`所求的值只与 $${distance}$ 有关。` },
    remark,
  ),
  numbers,
});
