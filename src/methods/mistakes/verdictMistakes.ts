import type { Expression } from '../../algebra/expression';
import type { Mistake } from '../../derivation/ask';
import type { Verdict } from '../../geometry';
import { math } from '../../notation/math';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';

/**
 * Names both wrong verdicts, without telling the right one. They go last in a list,
 * after the slips that explain a wrong verdict better.
 */
export function verdictMistakes(
  right: Verdict,
  distance: Expression = math`${D}^2`,
  bound: Expression = math`${R}^2`,
): Mistake<Verdict>[] {
  const misread = (gives: Verdict, says: Mistake['says']): Mistake<Verdict> => ({
    name: right === 'touching' ? 'equal-overlooked' : 'comparison-reversed',
    gives,
    says,
  });
  return [
    {
      name: 'near-for-equal',
      gives: 'touching',
      says: {
        en: tex`Did you judge by eye? That needs $${distance} = ${bound}$ exactly, and near is not enough. Work out both.`,
        zh: tex`是不是凭感觉判断的？这要求 $${distance} = ${bound}$，差一点也不行。把两边都算出来。`,
      },
    },
    misread('apart', {
      en: tex`Did you misread the comparison? That needs $${distance} > ${bound}$. Work out both, and see which sign fits.`,
      zh: tex`是不是大小关系看错了？这要求 $${distance} > ${bound}$。把两边都算出来，再比一比。`,
    }),
    misread('overlapping', {
      en: tex`Did you misread the comparison? That needs $${distance} < ${bound}$. Work out both, and see which sign fits.`,
      zh: tex`是不是大小关系看错了？这要求 $${distance} < ${bound}$。把两边都算出来，再比一比。`,
    }),
  ];
}
