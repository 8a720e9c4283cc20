import type { Collision, Verdict } from '../geometry';
import type { Text } from '../i18n/language';
import { relation } from '../notation/old/arithmetic';
import { mark } from '../notation/math';
import { tex } from '../notation/tex';
import type { Outcome } from './lesson';

export type VerdictWords = Readonly<Record<Verdict, Text>>;

export const SHAPE_VERDICTS: VerdictWords = {
  apart: { en: 'Apart', zh: '分离' },
  touching: { en: 'Touching', zh: '刚好接触' },
  overlapping: { en: 'Overlapping', zh: '重叠' },
};

export const POINT_VERDICTS: VerdictWords = {
  apart: { en: 'Outside', zh: '在圆外' },
  touching: { en: 'On the circle', zh: '在圆上' },
  overlapping: { en: 'Inside', zh: '在圆内' },
};

export const COMPARED: VerdictWords = {
  apart: { en: 'is greater than', zh: '大于' },
  touching: { en: 'equals', zh: '等于' },
  overlapping: { en: 'is less than', zh: '小于' },
};

type Compared = Pick<Collision, 'verdict' | 'distanceSquared' | 'radiusSquared'>;

/** d² against r², in numbers. */
export function comparison({ distanceSquared, radiusSquared }: Compared): string {
  return tex`${mark('distance', distanceSquared)} ${relation(distanceSquared, radiusSquared)} ${mark('radius', radiusSquared)}`;
}

export function distanceOutcome(collision: Compared, words: VerdictWords = SHAPE_VERDICTS): Outcome {
  const { verdict, distanceSquared, radiusSquared } = collision;
  return {
    verdict,
    label: words[verdict],
    comparison: comparison(collision),
    reason: {
      en: tex`The squared distance, $${distanceSquared}$, ${COMPARED[verdict].en} the squared radius, $${radiusSquared}$.`,
      zh: tex`距离的平方 $${distanceSquared}$ ${COMPARED[verdict].zh}半径的平方 $${radiusSquared}$。`,
    },
  };
}
