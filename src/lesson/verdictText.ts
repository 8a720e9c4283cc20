import type { NumberNode } from '../algebra/expression';
import type { Text } from '../i18n/language';
import { comparedNumbers, comparison, type Compared, type VerdictWords } from '../notation/comparison';
import { tex } from '../notation/tex';
import type { Outcome } from './lesson';

export * from '../notation/comparison';

export const SHAPE_VERDICTS: VerdictWords = {
  apart: { en: 'Apart', zh: '分离' },
  touching: { en: 'Touching', zh: '刚好接触' },
  overlapping: { en: 'Overlapping', zh: '重叠' },
};

export const COMPARED: VerdictWords = {
  apart: { en: 'is greater than', zh: '大于' },
  touching: { en: 'equals', zh: '等于' },
  overlapping: { en: 'is less than', zh: '小于' },
};

function inWords(compared: Compared): Text {
  const { verdict } = compared;
  const [distance, radius] = comparedNumbers(compared);
  const roughly = ({ isRounded }: NumberNode): Text =>
    isRounded ? { en: 'about ', zh: '约为' } : { en: '', zh: '' };
  return {
    en: tex`The squared distance, ${roughly(distance).en}$${distance}$, ${COMPARED[verdict].en} the squared radius, ${roughly(radius).en}$${radius}$.`,
    zh: tex`距离的平方${roughly(distance).zh} $${distance}$${distance.isRounded ? '，' : ' '}${COMPARED[verdict].zh}半径的平方${radius.isRounded ? tex`（约 $${radius}$）` : tex` $${radius}$`}。`,
  };
}

/** Most moves of a drag read only the label, so the rest is made when it is read. */
export function distanceOutcome(compared: Compared, words: VerdictWords = SHAPE_VERDICTS): Outcome {
  return {
    verdict: compared.verdict,
    label: words[compared.verdict],
    get comparison() {
      return comparison(compared);
    },
    get reason() {
      return inWords(compared);
    },
  };
}
