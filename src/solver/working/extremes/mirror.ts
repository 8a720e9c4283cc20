import type { Expression } from '../../../algebra/expression';
import { nameTree } from '../../../algebra/read/statementTokens';
import { dotMark, pathMark } from '../../../derivation/marks';
import type { Named } from '../../../derivation/step';
import type { RealPoint } from '../../../math/surdPoint';
import { distance } from '../../../methods/distance';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { plain } from '../../../notation/plain';
import { carryOut } from '../../model/commands';
import { IN_NUMBERS, realPointIn } from '../../model/figure';
import { lineValue, minus, norm, signOf, type Point, type Thing } from '../../model/things';
import { askIdea } from '../idea';
import { holdsUnknown } from '../letters/forms';
import { imageSteps } from '../numbers/points';
import { endsOf } from '../operations';
import { phraseOf, symbolFor } from '../phrase';
import { tex, treeOfQuantity } from '../print';
import { between, boundLines, type Route } from './route';

/** The least |AP| + |PB| for P on a line: unfold the path until it is straight. An end on a circle goes by its center. */
export const byMirror: Route = ({ asked, asking, pathOf, sheet }) => {
  const [first = [], second = []] =
    asking === 'min' && asked.tree?.kind === 'sum' ? (asked.from ?? []).map(endsOf) : [];
  const bend = first.find(
    (end) => pathOf(end)?.kind === 'line' && second.some(({ name }) => name === end.name),
  );
  const mirror = bend && pathOf(bend);
  const [one, other] = [...first, ...second]
    .filter(({ name }) => name !== bend?.name)
    .map((end) => (holdsUnknown(end) ? pathOf(end) : end));
  if (
    mirror?.kind !== 'line' ||
    !one ||
    !other ||
    [one, other].some(({ kind }) => kind !== 'point' && kind !== 'circle')
  )
    return undefined;
  sheet.work(mirror, one, other);
  const placeOf = (end: Thing): Point => (end.kind === 'circle' ? end.center : (end as Point));
  const namedAt = (end: Thing): Named<RealPoint> =>
    end.kind === 'circle' ? sheet.centered(end).center : sheet.point(end);
  const radii = [one, other].flatMap((end) => (end.kind === 'circle' ? end.radius : []));
  const [start, goal, line] = [namedAt(one), namedAt(other), phraseOf(mirror)];
  const isSameSide = signOf(lineValue(mirror, placeOf(one)).mul(lineValue(mirror, placeOf(other)))) === 1;
  const [image] = isSameSide
    ? (carryOut('Reflect', [placeOf(one), mirror], 1, IN_NUMBERS) as [Point])
    : [placeOf(one)];
  const from = isSameSide
    ? { ...realPointIn(image), name: nameTree(sheet.free('image', `${plain(start.name)}'`, 'Q')) }
    : start;
  if (radii.length > 0)
    sheet.remark({
      en: 'A circle’s nearest point is one radius closer than its center, so work with the center first.',
      zh: '圆上最近的点比圆心近一个半径，所以先对圆心求最小值。',
    });
  if (isSameSide) {
    const name = tex`$${start.name}$`;
    sheet.add('extreme', undefined, {
      name: 'idea',
      title: { en: 'Unfold the path', zh: '作对称点，化折为直' },
      why: {
        en: `Both ends are on one side of ${line.en}. Reflect ${name} in it: each point of the line is as far from the image as from ${name}.`,
        zh: `两个端点在${line.zh}的同侧。作 ${name} 关于它的对称点，直线上的点到这两点的距离相等。`,
      },
      marks: [pathMark([start, from], { dashed: true })],
      ask: () =>
        askIdea({
          prompt: {
            en: 'The path must touch the line on its way. How can you find the shortest?',
            zh: '折线要经过直线上的一点。怎样找到最短的一条？',
          },
          hint: {
            en: 'It would be easy if the ends were on opposite sides.',
            zh: '如果两个端点在直线的两侧，就容易了。',
          },
          right: { en: 'Reflect one end in the line', zh: '作一个端点关于直线的对称点' },
          wrong: [
            [
              { en: 'Drop a perpendicular from one end', zh: '过一个端点作直线的垂线' },
              {
                en: 'That makes one part the shortest, but not the sum.',
                zh: '这样只有一段最短，两段之和未必最短。',
              },
            ],
          ],
        }),
    });
    sheet.add('extreme', undefined, ...imageSteps(start, mirror, sheet, from.name));
  }
  const straight = norm(minus(image, placeOf(other))).sqrt();
  const least = radii.reduce((rest, r) => rest.sub(r), straight);
  const lessRadii = (length: Expression): Expression =>
    radii.reduce((rest, r) => math`${rest} - ${treeOfQuantity(r)}`, length);
  sheet.add('extreme', 'equation', ...distance(from, goal, sheet.style).steps, {
    name: 'straight',
    title: { en: 'The straight way is the shortest', zh: '两点之间，线段最短' },
    why: {
      en: tex`$${from.name}$ and $${goal.name}$ are on opposite sides, so the segment between them crosses the line. The best point is there.`,
      zh: tex`$${from.name}$ 与 $${goal.name}$ 在直线的两侧，它们的连线与直线的交点就是所求的点。`,
    },
    numbers: boundLines(
      symbolFor(asked) ?? nameTree(sheet.valueName()),
      asking,
      chain(lessRadii(math`|${from.name}${goal.name}|`), treeOfQuantity(least)),
    ),
    marks: [
      pathMark([from, goal], { term: 'distance' }),
      ...(isSameSide ? [pathMark([start, from], { dashed: true }), dotMark(from, { label: from.name })] : []),
    ],
  });
  return between(least);
};
