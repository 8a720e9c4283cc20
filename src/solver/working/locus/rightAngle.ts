import type { Expression } from '../../../algebra/expression';
import type { Poly } from '../../../algebra/letters/poly';
import type { Step } from '../../../derivation/step';
import type { Text } from '../../../i18n/language';
import { math } from '../../../notation/math';
import { dot, isFixed, minus, normal, point, X, Y, type Point, type Thing } from '../../model/things';
import { askRule } from '../idea';
import { tidy } from '../letters/demand';
import { writePivot } from '../letters/pivot';
import { cornerSketch } from '../letters/sketch';
import { pathsBehind } from '../numbers/lines';
import { tex, treeOfThing } from '../print';
import { zeroLine } from '../roots';
import { Sheet } from '../sheet';

/** A point from which two fixed points are seen at a right angle. */
function byRightAngle(
  moving: Thing,
  ends: readonly (Point & Thing)[],
  names: readonly Expression[],
  reason: Text,
  sheet: Sheet,
): Poly {
  const [p, q] = names as [Expression, Expression];
  const m = sheet.christen(moving, 'M', 'N');
  const [u, v] = ends.map((start) => minus(point(X, Y), start)) as [Point, Point];
  const { top } = dot(u, v);
  const inCoordinates: Step = {
    name: 'product',
    title: { en: 'Write that in coordinates', zh: '用坐标表示' },
    why: {
      en: tex`With $${m}(x, y)$, the vectors $${p}${m}$ and $${q}${m}$ have a dot product of 0.`,
      zh: tex`设 $${m}(x, y)$，则向量 $${p}${m}$ 与 $${q}${m}$ 的数量积为 0。`,
    },
    numbers: [math`${treeOfThing(u)} \cdot ${treeOfThing(v)} = 0`, zeroLine(tidy(top, '=').poly)],
  };
  if (!moving.name) sheet.remark({ en: tex`Call the moving point $${m}$.`, zh: tex`记动点为 $${m}$。` });
  sheet.add(
    'locus',
    'line',
    {
      name: 'right-angle',
      title: { en: 'Find the right angle', zh: '找出直角' },
      why: reason,
      numbers: [math`${p}${m} \perp ${q}${m}`],
      marksAt: cornerSketch(moving as Point, ends[0] as Point, ends[1] as Point),
      ask: () =>
        askRule(
          { en: 'As the figure moves, which of these stays true?', zh: '图形运动时，哪个关系始终成立？' },
          { en: 'Slide the figure, and watch the three points.', zh: '拖动图形，观察这三个点。' },
          math`${p}${m} \perp ${q}${m}`,
          [math`${p}${q} \perp ${q}${m}`, math`|${p}${m}| = |${q}${m}|`],
        ),
    },
    inCoordinates,
  );
  return top;
}

/** The line and the circle, where a point is the midpoint of a chord. */
export const chordBehind = ({ word, from = [] }: Thing): readonly Thing[] =>
  (word === 'Midpoint' && pathsBehind(...from)) || [];

export function ofChordMidpoint(moving: Thing, sheet: Sheet): Poly | undefined {
  const [line, circle] = chordBehind(moving);
  if (!line || circle?.kind !== 'circle' || !isFixed(circle)) return undefined;
  sheet.work(circle);
  const pivot = writePivot(line, sheet);
  const reason = {
    en: 'The line from the center to a chord’s midpoint is perpendicular to the chord.',
    zh: '由垂径定理，圆心与弦的中点的连线垂直于弦。',
  };
  return (
    pivot &&
    byRightAngle(
      moving,
      [circle.center, pivot],
      [sheet.centerName(circle), sheet.nameOf(pivot)],
      reason,
      sheet,
    )
  );
}

export function ofTurningLines(moving: Thing, sheet: Sheet): Poly | undefined {
  const [one, other] = (moving.word === 'Intersect' && moving.from) || [];
  if (one?.kind !== 'line' || other?.kind !== 'line' || !dot(normal(one), normal(other)).isZero)
    return undefined;
  const pivots = [one, other].flatMap((line) => writePivot(line, sheet) ?? []);
  const reason = {
    en: 'The two lines are always perpendicular, since $A_1A_2 + B_1B_2$ is 0.',
    zh: '因为 $A_1A_2 + B_1B_2 = 0$，两直线始终垂直。',
  };
  return pivots.length === 2
    ? byRightAngle(
        moving,
        pivots,
        pivots.map((p) => sheet.nameOf(p)),
        reason,
        sheet,
      )
    : undefined;
}
