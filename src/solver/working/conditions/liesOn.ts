import type { Expression, Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import type { Query } from '../../../derivation/ask';
import {
  lineValue,
  point,
  valueAt,
  ZERO,
  type Circle,
  type Path,
  type Point,
  type Thing,
} from '../../model/things';
import { askRule } from '../idea';
import { express } from '../letters/forms';
import { lengthSketch, pointSketch } from '../letters/sketch';
import { equationAt } from '../print';
import { Sheet } from '../sheet';
import type { Stated } from './stated';

function askToPutIn(path: Path, p: Point, sign: Relation): Query {
  const line = equationAt(path, p) as Expression & { kind: 'chain' };
  const swapped = point(p.y, p.x);
  const isOther = !valueAt(path, swapped)?.sub(valueAt(path, p) ?? ZERO).isZero;
  return askRule(
    { en: 'Which of these says that?', zh: '下面哪个式子表示这个条件？' },
    { en: 'Put the point’s coordinates in for $x$ and $y$.', zh: '把点的坐标代入方程中的 $x$ 和 $y$。' },
    { ...line, signs: [sign] },
    [
      ...(['<', '=', '>'] as const).map((one) => ({ ...line, signs: [one] })),
      ...(isOther && sign === '=' ? [equationAt(path, swapped)] : []),
    ],
  );
}

export function liesOn(p: Thing, path: Thing, sheet: Sheet, sign: Relation = '='): Stated {
  express(sheet, p, ...(path.word === 'equation' && sign === '=' ? [] : [path]));
  const value = path.typed?.at({ x: (p as Point).x, y: (p as Point).y }) ?? valueAt(path as Path, p as Point);
  if (!value || (path.kind === 'circle' && path.side)) throw new Beyond('methods');
  const own =
    sign === '=' || path.kind !== 'circle' ? (path as Path) : ({ ...path, word: undefined } as Path);
  const line = equationAt(own, p as Point) as Expression & { kind: 'chain' };
  return {
    why:
      sign === '='
        ? { en: 'A point that is on it satisfies its equation.', zh: '点在图形上，它的坐标就满足方程。' }
        : {
            en: 'Compare the point’s squared distance from the center with $r^2$.',
            zh: '比较点到圆心的距离的平方与 $r^2$。',
          },
    demands: [
      {
        left: own === path ? value : lineValue(path as Circle, p as Point),
        sign,
        right: ZERO,
        shown: { ...line, signs: [sign] },
      },
    ],
    lesson: 'equation',
    marksAt: path.kind === 'circle' ? lengthSketch(path.center, p as Point) : pointSketch(p as Point),
    ask: sheet.isNew('ask on') ? () => askToPutIn(own, p as Point, sign) : undefined,
  };
}
