import { Beyond } from '../../../algebra/letters/budget';
import { PI } from '../../../algebra/letters/quantity';
import { sentences } from '../../../i18n/language';
import { math } from '../../../notation/math';
import { dot, normal, type Line, type Point, type Thing } from '../../model/things';
import { contactAt, inside, TANGENT_LENGTH } from '../contacts';
import { express } from '../letters/forms';
import { multiplied } from '../letters/measures';
import { pairIn } from '../letters/vieta';
import { tidied } from '../print';
import { Sheet } from '../sheet';
import { betweenTangents, byDotProduct } from './angles';
import { liesOn } from './liesOn';
import { meeting, REACHES, touchesAt } from './meeting';
import { inProportion, isZero, type Setting, type Stated } from './stated';
import { twoCircles } from './twoCircles';

function directions(word: 'perp' | 'parallel', one: Thing, other: Thing, sheet: Sheet): Stated {
  const spread = word === 'perp' && betweenTangents(one, other, '=', PI.div(2), sheet);
  if (spread) return spread;
  const ends = [one, other].map(({ word: made, from = [] }) =>
    made === 'Line' && from[1]?.kind === 'point' ? from : undefined,
  );
  const [[p, q] = [], [s, t] = []] = ends;
  if (word === 'perp' && p && q && s && t) return byDotProduct([p, q], [s, t], '=', sheet);
  express(sheet, one, other);
  const [u, v] = [one, other].map((line) => normal(tidied(line as Line))) as [Point, Point];
  return word === 'perp'
    ? {
        why: {
          en: 'Two lines are perpendicular when $A_1A_2 + B_1B_2 = 0$.',
          zh: '两直线垂直，则 $A_1A_2 + B_1B_2 = 0$。',
        },
        demands: [isZero(dot(u, v), math`${multiplied(u, v)} = 0`)],
      }
    : {
        why: {
          en: 'Two lines are parallel when $A_1B_2 = A_2B_1$, unless they are the same line.',
          zh: '两直线平行，则 $A_1B_2 = A_2B_1$，且两直线不重合。',
        },
        demands: [inProportion(u, v)],
      };
}

/** A condition that is written with a word. */
export function condition(
  word: string,
  things: readonly Thing[],
  manner: string | undefined,
  setting: Setting,
): Stated {
  const [one, other] = things as [Thing, Thing];
  const { sheet } = setting;
  if (
    word === 'touches' &&
    things.flatMap(inside).some((thing) => thing.word === 'unknown' && contactAt(thing, sheet.contacts))
  )
    return manner ? meeting(word, one, other, undefined, setting) : { why: TANGENT_LENGTH, demands: [] };
  if (manner === 'at') return touchesAt(things as [Thing, Thing, Thing], sheet);
  if (word in REACHES) return meeting(word as keyof typeof REACHES, one, other, manner, setting);
  if (word === 'perp' || word === 'parallel') return directions(word, one, other, sheet);
  if (one.kind === 'circle' && other.kind === 'circle') return twoCircles(one, other, word, sheet);
  if (other.kind === 'region') throw new Beyond('methods');
  const [p, q] =
    (word === 'on' && other.word === 'Circle' && other.from?.[0]?.kind === 'segment' && other.from[0].from) ||
    [];
  if (p && q && pairIn(p)) {
    const stated = byDotProduct([one, p], [one, q], '=', sheet);
    const thales = {
      en: 'From any point of a circle, a diameter is seen at a right angle.',
      zh: '直径所对的圆周角是直角。',
    };
    return { ...stated, why: sentences(thales, stated.why) };
  }
  return liesOn(one, other, sheet, word === 'on' ? '=' : word === 'inside' ? '<' : '>');
}
