import { circleOf, circlePolygon, type EdgeCollision, type PolygonCollision } from '../../geometry';
import { exact, isZero } from '../../math/fraction';
import { add, ORIGIN, samePoint, scale, type Vector } from '../../math/vector';
import { numberField, pointField, pointsField, radiusField, type SceneOf } from '../../scene/fields';

export const VERTEX_COUNT = { min: 3, max: 24, whole: true };

/** The middle of the edge that leaves a vertex. A new vertex there does not change the shape. */
export function middleAfter(vertices: readonly Vector[], index: number): Vector {
  const [from = ORIGIN, to = ORIGIN] = [vertices[index], vertices[(index + 1) % vertices.length]];
  return scale(add(from, to), exact(0.5));
}

export const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [2.5, 5], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 2),
  vertices: pointsField(
    { en: 'Rock', zh: '礁石' },
    [
      [6, 7],
      [4, 3],
      [6, 1],
      [11, 2],
      [12, 7],
      [9, 4],
    ],
    {
      term: 'shape',
      count: VERTEX_COUNT,
      chosenBy: 'vertex',
      item: (number) => ({ en: `Vertex ${number}`, zh: `顶点 ${number}` }),
      grow: middleAfter,
    },
  ),
  vertex: numberField({ en: 'Chosen vertex', zh: '选中的顶点' }, 1, {
    range: { ...VERTEX_COUNT, min: 1 },
    picksFrom: 'vertices',
    hidden: true,
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly rock: PolygonCollision;
  /** The edge that leaves the chosen vertex. */
  readonly chosen: EdgeCollision;
  /** The few nearest edges, in the outline's order: as many as a step has room for. */
  readonly shortlist: readonly EdgeCollision[];
  /** The first vertex that the ray runs through, and how many crossings its two edges count for. */
  readonly onRay: { readonly index: number; readonly counts: number } | undefined;
  /** The edge whose crossing is worked out: one at that vertex if it counts, else the first along the ray. */
  readonly crossed: EdgeCollision | undefined;
  /** On the outline, the count of crossings means nothing, and is not needed. */
  readonly centerIs: 'outside' | 'on' | 'inside';
}

export type StepName = 'edges' | 'one-edge' | 'nearest' | 'ray' | 'crossing' | 'compare';

const SHORTLIST = 6;

export function solve(scene: Scene): Solution {
  const { center, r, vertices, vertex } = scene;
  const rock = circlePolygon(circleOf(center, r), vertices);
  const { edges, nearest, crossings, centerInside } = rock;

  const index = vertices.findIndex(({ x, y }) => y.equals(center.y) && x.gt(center.x));
  const meeting = index < 0 ? [] : [edges.at(index - 1), edges[index]].filter((edge) => edge?.crossing);

  return {
    scene,
    rock,
    chosen: edges[Number(vertex) - 1] ?? nearest,
    shortlist: [...edges]
      .sort((a, b) => a.distanceSquared.compare(b.distanceSquared))
      .slice(0, SHORTLIST)
      .sort((a, b) => a.index - b.index),
    onRay: index < 0 ? undefined : { index, counts: meeting.length },
    crossed: meeting[0] ?? edges.find(({ crossing }) => crossing && crossing === crossings[0]),
    centerIs: isZero(nearest.distanceSquared) ? 'on' : centerInside ? 'inside' : 'outside',
  };
}

/** Whether two different points of the outline are closest. */
export const isTied = ({ edges, nearest }: PolygonCollision): boolean =>
  edges.some(
    ({ distanceSquared, closest }) =>
      distanceSquared.equals(nearest.distanceSquared) && !samePoint(closest, nearest.closest),
  );
