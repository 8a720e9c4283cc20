import type { Expression, NumberNode } from '../algebra/expression';
import type { Verdict } from '../geometry';
import type { Text } from '../i18n/language';
import { Approximate, type RealLike } from '../math/real';
import { realOf } from '../math/root';
import { mark, math } from './math';
import { about, placesToCompare, placesToSee, readable } from './rounding';
import { D, R } from './symbols';

export type VerdictWords = Readonly<Record<Verdict, Text>>;

export const POINT_VERDICTS: VerdictWords = {
  apart: { en: 'Outside', zh: '在圆外' },
  touching: { en: 'On the circle', zh: '在圆上' },
  overlapping: { en: 'Inside', zh: '在圆内' },
};

export interface Compared {
  readonly verdict: Verdict;
  readonly distanceSquared: RealLike;
  readonly radiusSquared: RealLike;
  /** Has d² written in decimals, to at least so many places, even where its fraction is short. */
  readonly places?: number;
}

/** A touch that rests on a rounded sine is only nearly one. */
export function verdictSign({ verdict, distanceSquared }: Compared): '<' | '=' | '\\approx' | '>' {
  if (verdict === 'touching') return distanceSquared instanceof Approximate ? '\\approx' : '=';
  return verdict === 'apart' ? '>' : '<';
}

/** d² and r² as they are printed. What is rounded keeps the digits that tell it from the other, and from 0. */
export function comparedNumbers(compared: Compared): [distance: NumberNode, radius: NumberNode] {
  const { verdict, distanceSquared, radiusSquared, places } = compared;
  const deciding = verdict === 'touching' ? 2 : placesToCompare(distanceSquared, radiusSquared);
  const enough = (value: RealLike): number => Math.max(places ?? 0, deciding, placesToSee(value));
  return [
    (places === undefined ? readable : about)(distanceSquared, enough(distanceSquared)),
    readable(radiusSquared, enough(radiusSquared)),
  ];
}

/** d² against r², in numbers: 5 > 4, or d² ≈ 4.61 > 4. A distance other than d brings its `name`. */
export function comparison(compared: Compared, name: Expression = D): Expression {
  const [distance, radius] = comparedNumbers(compared);
  const [left, sign, right] = [mark('distance', distance), verdictSign(compared), mark('radius', radius)];
  if (!distance.isRounded && !radius.isRounded) return math`${left} ${sign} ${right}`;
  if (compared.verdict === 'touching')
    return radius.isRounded ? math`${name}^2 ${sign} ${R}^2 = ${right}` : math`${name}^2 ${sign} ${right}`;
  // So near a touch that no decimals of a fair length tell the two apart.
  const excess = realOf(compared.distanceSquared).sub(compared.radiusSquared);
  if (realOf(distance.value).compare(radius.value) !== excess.sign())
    return math`${name}^2 - ${R}^2 = ${about(excess)} ${sign} 0`;
  return radius.isRounded
    ? math`${name}^2 = ${left} ${sign} ${right} = ${R}^2`
    : math`${name}^2 = ${left} ${sign} ${right}`;
}
