import { distance } from '../../../methods/distance';
import { lineThroughPoints } from '../../../methods/lineThroughPoints';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { R } from '../../../notation/symbols';
import { carryOut } from '../../model/commands';
import { IN_NUMBERS } from '../../model/figure';
import { isFixed, lineValue, minus, norm, ZERO, type Point, type Thing } from '../../model/things';
import { askRule } from '../idea';
import { holdsUnknown } from '../letters/forms';
import { onChord, sketchOf } from '../letters/measures';
import { pathsBehind } from '../numbers/lines';
import { collected, tex, treeOfQuantity } from '../print';
import { reach } from './reach';
import { between, boundLines, type Route } from './route';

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

/** A chord and the center make the largest triangle when the two radii are at right angles. */
export const triangleAtCenter: Route = ({ asked, asking, sheet }) => {
  const [p, q, top] = (asked.word === 'Area' && onChord(asked.from ?? [])) || [];
  const [, circle] = pathsBehind(p, q) ?? [];
  if (asking === 'min' || top?.kind !== 'point' || circle?.kind !== 'circle' || !isFixed(circle))
    return undefined;
  if (!norm(minus(top, circle.center)).isZero) return undefined;
  sheet.work(circle);
  const [most, marksAt] = [circle.squared.div(2), sketchOf(asked)];
  sheet.add(
    'extreme',
    'line',
    {
      name: 'idea',
      title: { en: 'Look at the angle at the center', zh: '看圆心角' },
      why: {
        en: 'Two sides are radii, so the area depends only on the angle $\\theta$ between them.',
        zh: '三角形有两边是半径，面积只与它们的夹角 $\\theta$ 有关。',
      },
      numbers: [math`S = \frac{1}{2}${R}^2\sin \theta`],
      marksAt,
      ask: () =>
        askRule(
          {
            en: 'Two sides of the triangle are radii. At what angle between them is it largest?',
            zh: '三角形有两边是半径。它们的夹角是多少时，面积最大？',
          },
          {
            en: 'Take one radius as the base. When is the height greatest?',
            zh: '以一条半径为底，高什么时候最大？',
          },
          math`90\degree`,
          [math`60\degree`, math`120\degree`],
        ),
    },
    {
      name: 'bounds',
      title: { en: 'Make it a right angle', zh: '夹角取直角' },
      why: {
        en: 'A sine is at most 1. The line reaches that when $d = \\frac{r}{\\sqrt{2}}$.',
        zh: '正弦值最大为 1，当弦心距 $d = \\frac{r}{\\sqrt{2}}$ 时取到。',
      },
      numbers: boundLines(
        letter('S'),
        'max',
        undefined,
        chain(math`\frac{1}{2} \times ${written(circle.squared)}`, written(most)),
      ),
      marksAt,
    },
  );
  return between(ZERO, most);
};
