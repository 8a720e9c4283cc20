import type { Mistake } from '../../derivation/ask';
import { dropPerpendicular, type Line } from '../../geometry';
import type { Text } from '../../i18n/language';
import type { FractionLike } from '../../math/fraction';
import type { Real } from '../../math/real';
import type { PointOver } from '../../math/surdPoint';
import { tex } from '../../notation/tex';

/** The slips in the distance from a point to a line. Each gives a wrong d². */
export function distanceToLineMistakes<N extends Real>(
  point: PointOver<N | FractionLike>,
  line: Line<N>,
  what: Text = { en: 'the center', zh: '圆心' },
): Mistake<N>[] {
  const { value, normalSquared } = dropPerpendicular(point, line);
  return [
    {
      name: 'not-divided',
      gives: value.square() as N,
      mayBeRight: true,
      says: {
        en: tex`Putting ${what.en} into the line is only the top of the distance formula. Divide by $\sqrt{A^2 + B^2}$.`,
        zh: tex`把${what.zh}代入直线方程，得到的只是距离公式的分子，还要除以 $\sqrt{A^2 + B^2}$。`,
      },
    },
    {
      name: 'root-left-out',
      gives: value.div(normalSquared).square() as N,
      mayBeRight: true,
      says: {
        en: tex`Did you divide by $A^2 + B^2$? The distance formula divides by its square root.`,
        zh: tex`是不是除以 $A^2 + B^2$ 了？距离公式的分母是它的算术平方根。`,
      },
    },
    {
      name: 'constant-sign',
      gives: dropPerpendicular(point, { ...line, c: line.c.neg() as N }).distanceSquared,
      mayBeRight: true,
      says: {
        en: `Check the signs where ${what.en} goes into $Ax + By + C$: ${what.en}’s own, and that of $C$.`,
        zh: `把${what.zh}代入 $Ax + By + C$ 时，检查一下符号：${what.zh}坐标的符号，还有 $C$ 的符号。`,
      },
    },
  ];
}
