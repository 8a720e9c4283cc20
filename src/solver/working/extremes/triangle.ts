import { distance } from '../../../methods/distance';
import { lineThroughPoints } from '../../../methods/lineThroughPoints';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { carryOut } from '../../model/commands';
import { IN_NUMBERS } from '../../model/figure';
import { lineValue, minus, norm, type Point, type Thing } from '../../model/things';
import { holdsUnknown } from '../letters/forms';
import { sketchOf } from '../letters/measures';
import { collected, tex, treeOfQuantity } from '../print';
import { reach } from './reach';
import { between, type Route } from './route';

const written = treeOfQuantity;

export const triangleOnFixedBase: Route = ({ asked, asking, pathOf, sheet }) => {
  const corners = asked.word === 'Area' && asked.from?.length === 3 ? asked.from : [];
  const [[from, to], [top]] = [
    corners.filter((corner) => !holdsUnknown(corner)),
    corners.filter(holdsUnknown),
  ];
  const circle = top && pathOf(top);
  if (!from || !to || !top || circle?.kind !== 'circle') return undefined;
  sheet.work(from, to);
  const [p, q] = [sheet.point(from), sheet.point(to)];
  const shared =
    from.word === 'Intersect'
      ? from.from?.find((path) => path.kind === 'line' && lineValue(path, to as Point).isZero)
      : undefined;
  sheet.add(
    'base',
    'equation',
    ...distance(p, q, sheet.style).steps,
    ...(shared || p.x.equals(q.x) || p.y.equals(q.y) ? [] : lineThroughPoints(p, q, sheet.style).steps),
  );
  const base = shared ?? (carryOut('Line', [from, to], 1, IN_NUMBERS)[0] as Thing);
  const half = norm(minus(from as Point, to as Point))
    .sqrt()
    .div(2);
  sheet.work(circle);
  sheet.remark({
    en: tex`Take $${p.name}${q.name}$ as the base. The height $h$ is the distance from $${sheet.nameOf(top)}$ to that line.`,
    zh: tex`以 $${p.name}${q.name}$ 为底，高 $h$ 是点 $${sheet.nameOf(top)}$ 到这条直线的距离。`,
  });
  const [low, high] = reach(circle, base, letter('h'), { asking, sheet });
  sheet.add('extreme', undefined, {
    name: 'area',
    title: { en: 'The area follows the height', zh: '面积随高变化' },
    why: {
      en: tex`The base $${p.name}${q.name}$ is fixed, so the area grows with $h$.`,
      zh: tex`底边 $${p.name}${q.name}$ 固定，面积随 $h$ 的增大而增大。`,
    },
    numbers: [
      chain(letter('S'), math`\frac{1}{2} \times ${written(half.mul(2))} \times h`, collected([[half, 'h']])),
    ],
    marksAt: sketchOf(asked),
  });
  return between(low.mul(half), high.mul(half));
};
