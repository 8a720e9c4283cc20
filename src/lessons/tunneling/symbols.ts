import type { Expression } from '../../algebra/expression';
import type { Surd } from '../../math/surd';
import { mark, math } from '../../notation/math';
import { about, placesToCompare, readable } from '../../notation/rounding';

export const T = mark('along', 't');
export const [T1, T2] = [mark('along', 't_1'), mark('along', 't_2')];
export const S = mark('along', math`\vec{s}`);
export const REACH = mark('radius', 'R');

/** A time in frames, with enough digits to tell which frames it lies between. */
export function shownTime(time: Surd): Expression {
  const places = placesToCompare(time, Math.round(Number(time)));
  return mark('along', time.rational ? readable(time, places) : about(time, places));
}
