import type { Expression } from '../../algebra/expression';
import type { EdgeCollision } from '../../geometry';
import type { Text } from '../../i18n/language';
import { isZero } from '../../math/fraction';
import { calculated, chain, readableCoordinates } from '../../notation/arithmetic';
import { mark, math } from '../../notation/math';
import { briefly, readable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { askEdgeCount, askNearestEdge, askPartOfEdge } from './asks';
import { closestName, distanceName, edgeName } from './names';
import type { Solution, StepName } from './solve';

export const [START, END] = [mark('shape', 'A'), mark('shape', 'B')];
export const LEAST = mark('distance', 'd_{\\min}^2');
const [C, T] = [mark('center', 'C'), mark('along', 't')];
const [U, W] = [mark('along', math`\vec{u}`), mark('center', math`\vec{w}`)];

const clamped = (share: Expression): Expression => math`\operatorname{clamp}(${share}, 0, 1)`;

const squaredDistance = (index: number): Expression => mark('distance', math`${distanceName(index)}^2`);

const NO_LENGTH: Text = {
  en: 'This edge has no length, so it is just a point.',
  zh: '这条边的长度为 0，它只是一个点。',
};

export function outlineStep(solution: Solution): Step<StepName> {
  const count = solution.scene.vertices.length;
  const edge = (index: number): Expression => edgeName(index, count);
  const middle = count > 3 ? math`${edge(1)}, \ldots` : edge(1);
  return {
    name: 'edges',
    title: { en: 'The outline is made of segments', zh: '轮廓由线段组成' },
    why: {
      en: tex`From outside, the rock’s closest point is on its outline: the straight way to any deeper point meets the outline first. That leaves ${String(count)} segments to test. The last runs back to the start.`,
      zh: tex`圆心在礁石外时，最近点一定在轮廓上，因为沿直线走向内部的任何一点，都要先经过轮廓。所以只需检查 ${String(count)} 条线段，最后一条连回起点。`,
    },
    numbers: [math`${edge(0)}, ${middle}, ${edge(count - 1)}`],
    ask: () => askEdgeCount(solution),
  };
}

export function oneEdgeStep(solution: Solution): Step<StepName> {
  const {
    scene: { vertices },
    chosen,
  } = solution;
  const { index, dotProduct, lengthSquared, t, closest, gap, distanceSquared } = chosen;
  const ends = math`${START}${END} = ${edgeName(index, vertices.length)}`;
  const isPoint = isZero(lengthSquared);
  const shares = isPoint
    ? []
    : [
        math`\frac{${W} \cdot ${U}}{${U} \cdot ${U}}`,
        math`\frac{${readable(dotProduct)}}{${readable(lengthSquared)}}`,
      ];
  return {
    name: 'one-edge',
    title: { en: 'Test one edge', zh: '先检查一条边' },
    why: {
      en: tex`Take $${ends}$, with $${U} = ${END} - ${START}$ and $${W} = ${C} - ${START}$ for the center $${C}$. Project and clamp, as for the laser.`,
      zh: tex`取 $${ends}$，记 $${U} = ${END} - ${START}$，$${W} = ${C} - ${START}$（$${C}$ 是圆心），像激光那一课一样投影、夹取。`,
    },
    invitation: {
      en: 'Pick another vertex to test the edge that leaves it.',
      zh: '点选别的顶点，可以检查从它出发的边。',
    },
    numbers: [
      chain(T, ...shares.map(clamped), mark('along', readable(t))),
      math`${mark('point', closestName(index))} = ${START} + ${T}\,${U} = ${readableCoordinates(closest, 'point')}`,
      math`${squaredDistance(index)} = ${calculated((show) => math`${show(gap.x)}^2 + ${show(gap.y)}^2`, distanceSquared, 'distance')}`,
    ],
    conclusion: isPoint ? { text: NO_LENGTH } : undefined,
    // Every part of an edge with no length is as close as any other.
    ask: isPoint ? undefined : () => askPartOfEdge(solution),
  };
}

function winnerText({ scene: { vertices }, rock: { nearest, edges } }: Solution): Text {
  const name = edgeName(nearest.index, vertices.length);
  const rival = edges.find(
    (edge) => edge !== nearest && edge.distanceSquared.equals(nearest.distanceSquared),
  );
  if (!rival) return { en: tex`The nearest edge is $${name}$.`, zh: tex`最近的边是 $${name}$。` };
  const other = edgeName(rival.index, vertices.length);
  return {
    en: tex`$${name}$ and $${other}$ tie for nearest. Either will do.`,
    zh: tex`$${name}$ 与 $${other}$ 一样近，取哪一条都可以。`,
  };
}

export function nearestStep(solution: Solution): Step<StepName> {
  const { shortlist, rock } = solution;
  const { nearest, edges } = rock;
  const entry = ({ index, distanceSquared }: EdgeCollision): Expression =>
    math`${squaredDistance(index)} = ${mark('distance', briefly(distanceSquared))}`;
  const rows = shortlist.map(entry).flatMap((first, place, all) => {
    const second = all[place + 1];
    return place % 2 === 1 ? [] : second ? math`${first}, ${second}` : first;
  });
  const [listed, count] = [shortlist.length, edges.length];
  const note =
    listed < count
      ? {
          en: ` Here are the nearest ${listed} of ${count}.`,
          zh: `下面是 ${count} 条边中最近的 ${listed} 条。`,
        }
      : { en: '', zh: '' };
  return {
    name: 'nearest',
    title: { en: 'Test every edge, and keep the nearest', zh: '逐边检查，取最近的一条' },
    why: {
      en: `Every point of the outline is on some edge, so the least of these distances is the distance to the whole outline.${note.en}`,
      zh: `轮廓上的每一点都在某条边上，所以这些距离中最小的一个，就是圆心到整条轮廓的距离。${note.zh}`,
    },
    numbers: [...rows, math`${LEAST} = ${entry(nearest)}`],
    conclusion: { text: winnerText(solution) },
    ask: () => askNearestEdge(solution),
  };
}
