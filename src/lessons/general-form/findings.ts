import type { OtherReason } from '../../algebra';
import type { Conic } from '../../algebra/conic';
import { sentences, type Text } from '../../i18n/language';
import { DRAWN } from '../../methods/noCircle';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';

/** What an equation draws, and why. */
export interface Finding {
  readonly name: Text;
  readonly reason: Text;
}

const CONICS: Record<Conic['kind'], Text> = {
  ellipse: { en: 'An ellipse', zh: '椭圆' },
  hyperbola: { en: 'A hyperbola', zh: '双曲线' },
  parabola: { en: 'A parabola', zh: '抛物线' },
  crossingLines: { en: 'Two crossing lines', zh: '两条相交直线' },
  parallelLines: { en: 'Two parallel lines', zh: '两条平行直线' },
  line: { en: 'A line', zh: '一条直线' },
  point: DRAWN.point.name,
  nothing: DRAWN.empty.name,
};

const REASONS: Record<OtherReason, Text> = {
  alwaysTrue: {
    en: 'Everything cancels, so every point of the plane satisfies it.',
    zh: '各项全部抵消，平面上每一个点都满足它。',
  },
  highDegree: {
    en: 'Its degree is above 2, so it is not the general form of a circle. If it factors, try each factor by itself.',
    zh: '它的次数高于 2，不是圆的一般方程。如果能因式分解，可以把每个因式分别输入试试。',
  },
  crossTerm: {
    en: tex`It has an $xy$ term, and multiplying out a circle’s equation never gives one.`,
    zh: tex`它含有 $xy$ 项，而圆的方程展开后不会出现这一项。`,
  },
  oneSquare: {
    en: tex`A circle needs both $x^2$ and $y^2$, and one of them is missing.`,
    zh: tex`圆的方程同时含有 $x^2$ 和 $y^2$，这里缺了一个。`,
  },
  oppositeSquares: {
    en: tex`$x^2$ and $y^2$ have opposite signs, but a distance adds its two squares.`,
    zh: tex`$x^2$ 与 $y^2$ 的系数异号，而距离公式是把两个平方相加。`,
  },
  unequalSquares: {
    en: tex`$x^2$ and $y^2$ have different coefficients, but a circle treats both directions alike.`,
    zh: tex`$x^2$ 与 $y^2$ 的系数不相等，而圆在两个方向上是一样的。`,
  },
};

const LINE: Text = {
  en: 'No squared term is left. An equation of degree 1 draws a line.',
  zh: '方程没有二次项。二元一次方程表示一条直线。',
};

const NEVER_TRUE: Text = {
  en: tex`No $x$ or $y$ is left, and the two sides differ. No point satisfies it.`,
  zh: tex`$x$ 和 $y$ 全部抵消，两边却不相等，没有点满足它。`,
};

export function findingOf({ equation, squares, conic }: Solution): Finding {
  if (equation.kind === 'line') return { name: CONICS.line, reason: LINE };
  if (equation.kind !== 'other')
    return squares ? DRAWN[equation.kind] : { name: CONICS.nothing, reason: NEVER_TRUE };
  const reason = REASONS[equation.reason];
  if (conic) {
    const name = CONICS[conic.kind];
    const drawn = {
      en: `This one draws ${name.en.toLowerCase()}.`,
      zh: conic.kind === 'nothing' ? '它不表示任何图形。' : `它表示${name.zh}。`,
    };
    return { name, reason: sentences(reason, drawn) };
  }
  const isEverything = equation.reason === 'alwaysTrue';
  return {
    name: isEverything ? { en: 'Every point', zh: '整个平面' } : { en: 'Degree above 2', zh: '高次方程' },
    reason,
  };
}
