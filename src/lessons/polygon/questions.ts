import { circlePolygon, edgesOf, type Polygon, type PolygonCollision } from '../../geometry';
import { sentences } from '../../i18n/language';
import { exact, isZero, ONE } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, samePoint, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import { SHAPE_VERDICTS } from '../../lesson/verdictText';
import {
  askClosest,
  askDistanceSquared,
  askVerdict,
  nearestOf,
  type Encounter,
} from '../../practice/encounter';
import { askNumber, type Mistake } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, dotMark, outlineMark, pathMark } from '../../derivation/marks';
import { gridSymmetry, isOnGrid, nearRadius } from '../../practice/tidyNumbers';
import { vertexName } from './names';
import { isTied, type Scene } from './solve';

type Outline = readonly (readonly [number, number])[];

/** Convex at level 1, then with a notch, then with slopes other than 1 as well. */
// prettier-ignore
const OUTLINES: Record<Level, readonly [Outline, ...Outline[]]> = {
  1: [
    [[-3, -3], [4, -3], [-3, 4]],
    [[-4, -2], [4, -2], [0, 2], [-4, 2]],
    [[0, -4], [4, 0], [0, 4], [-4, 0]],
  ],
  2: [
    [[-4, -3], [4, -3], [4, 4], [0, 0], [-4, 4]],
    [[-4, -4], [4, -4], [4, 0], [0, 0], [0, 4], [-4, 4]],
    [[-4, -4], [1, -4], [5, 0], [1, 4], [-4, 4], [0, 0]],
  ],
  3: [
    [[-4, -4], [4, -2], [4, 4], [0, 2], [-4, 4]],
    [[-5, -3], [5, -3], [3, 3], [0, 0], [-2, 4], [-5, 1]],
    [[-4, -4], [0, -2], [4, -4], [4, 4], [0, 2], [-4, 4]],
  ],
};

interface Drift extends Encounter<Scene> {
  readonly vertices: Polygon;
  readonly rock: PolygonCollision;
}

function slipsOf(
  center: Vector,
  vertices: Polygon,
  { centerInside, nearest, edges }: PolygonCollision,
): Mistake<Vector>[] {
  const overshoots = edges.filter(({ region }) => region !== 'within').map(({ foot }) => foot);
  const unclamped = nearestOf(center, [nearest.closest, ...overshoots]);
  if (centerInside)
    return [
      {
        name: 'edges-only',
        gives: nearest.closest,
        says: {
          en: 'Did you test only the edges? The center is inside the rock, so it is its own closest point.',
          zh: '是不是只检查了各条边？圆心在礁石内部，最近点就是它自己。',
        },
      },
    ];
  return [
    {
      name: 'corners-only',
      gives: nearestOf(center, vertices),
      mayBeRight: true,
      says: {
        en: 'Did you test only the vertices? A point partway along an edge is closer.',
        zh: '是不是只检查了顶点？某条边的中间还有更近的点。',
      },
    },
    {
      name: 'not-clamped',
      gives: unclamped,
      mayBeRight: true,
      says: {
        en: 'Did you follow an edge past its end? The rock stops at the vertex, so clamp.',
        zh: '是不是把某条边延长了？礁石到顶点就结束了，要夹取。',
      },
    },
  ];
}

function drawDrift(random: Random, level: Level): Drift | undefined {
  const turn = gridSymmetry(random);
  const shift =
    level === 1
      ? vector(random.whole(5, 7), random.whole(5, 7))
      : vector(random.signed(0, 2), random.signed(0, 2));
  const vertices = random.pick(OUTLINES[level]).map(([x, y]) => add(shift, turn(vector(x, y))));
  const center = add(shift, vector(random.whole(-5, 6), random.whole(-5, 6)));
  const rock = circlePolygon({ center, radiusSquared: ONE }, vertices);
  if (isZero(rock.nearest.distanceSquared)) return undefined;
  const named = vertices.map((vertex, index) => tex`$${vertexName(index)}${coordinates(vertex)}$`);
  return {
    vertices,
    rock,
    setting: {
      en: `A solid rock has the vertices ${named.join(', ')}, in that order.`,
      zh: `一块实心礁石的顶点依次是 ${named.join('、')}。`,
    },
    noun: { en: 'the rock', zh: '礁石' },
    marks: [
      outlineMark(vertices),
      ...vertices.map((vertex, index) => dotMark(vertex, { term: 'shape', label: vertexName(index) })),
    ],
    center,
    test: (circle) => circlePolygon(circle, vertices),
    slips: slipsOf(center, vertices, rock),
    hint: {
      en: 'First see whether $C$ is inside. If not, find the closest point of each edge near it, and keep the nearest.',
      zh: '先看 $C$ 在不在礁石内部。如果不在，就在附近的每条边上找最近点，取其中最近的一个。',
    },
    scene: (r) => ({ vertices, center, r, vertex: exact(rock.nearest.index + 1) }),
  };
}

/** One closest point, on the half grid, and more than a step from the outline. */
function drawClear(random: Random, level: Level): Drift | undefined {
  const drift = drawDrift(random, level);
  if (!drift) return undefined;
  const { nearest } = drift.rock;
  return !isTied(drift.rock) &&
    nearest.distanceSquared.gt(1) &&
    isOnGrid(nearest.closest, level === 3 ? 0.5 : 1)
    ? drift
    : undefined;
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'place-closest',
    title: { en: 'Mark the closest point', zh: '标出最近点' },
    make(random, level) {
      const drift = drawClear(random, level);
      if (!drift || drift.rock.centerInside) return undefined;
      return askClosest(drift, level === 3 ? 0.5 : 1, { from: 'one-edge', until: 'nearest' });
    },
  },
  {
    name: 'count-crossings',
    title: { en: 'Count the crossings', zh: '数射线的交点' },
    make(random, level) {
      const drift = drawDrift(random, level);
      if (!drift) return undefined;
      const { center, vertices, rock, setting, marks } = drift;
      const onRay = vertices.filter(({ x, y }) => y.equals(center.y) && x.gt(center.x));
      const far = (x: number): Vector => vector(x, center.y);
      const wholeLine = circlePolygon({ center: far(-100), radiusSquared: ONE }, vertices).crossings.length;
      const runsAlong = edgesOf(vertices).some(
        ({ from, to }) => from.y.equals(center.y) && to.y.equals(center.y),
      );
      // Only level 3 sends the ray through a vertex.
      if (runsAlong || rock.crossings.length + onRay.length === 0 || onRay.length > 0 !== (level === 3))
        return undefined;
      const atVertices = rock.crossings.filter((crossing) =>
        onRay.some((vertex) => samePoint(vertex, crossing)),
      );
      const place = coordinates(center, 'center');
      return askNumber({
        prompt: sentences(
          setting,
          {
            en: tex`A ray goes to the right from $C${place}$. How many edges does it cross?`,
            zh: tex`从 $C${place}$ 向右作射线，它穿过几条边？`,
          },
          level === 3
            ? {
                en: 'An edge counts only if exactly one of its ends is above the ray.',
                zh: '恰有一个端点在射线上方的边才计数。',
              }
            : undefined,
        ),
        answer: rock.crossings.length,
        mistakes: [
          {
            name: 'whole-line',
            gives: level < 3 ? wholeLine : undefined,
            mayBeRight: true,
            says: {
              en: 'Did you count on both sides? The ray starts at $C$, and goes only to the right.',
              zh: '是不是左右两边都数了？射线从 $C$ 出发，只向右延伸。',
            },
          },
          {
            name: 'vertex-twice',
            gives: rock.crossings.length - atVertices.length + 2 * onRay.length,
            mayBeRight: true,
            says: {
              en: 'Did you count both edges at a vertex on the ray? That vertex is not above, so each counts only if its other end is.',
              zh: '射线经过顶点时，是不是两条边都数了？这个顶点不算在上方，另一端在上方的边才计数。',
            },
          },
        ],
        hint: {
          en: 'Find the edges with just one end higher than $C$. Which of them pass to its right?',
          zh: '先找出恰有一端比 $C$ 高的边，再看哪些从 $C$ 的右侧经过。',
        },
        givens: [...marks, centerMark(center, 'C')],
        reveals: [
          pathMark([center, far(Math.max(...vertices.map(({ x }) => Number(x))) + 2)], { term: 'along' }),
          ...rock.crossings.map((crossing) => dotMark(crossing)),
        ],
        draw: () => [],
        working: { scene: drift.scene(Surd.of(1)), from: 'ray', until: 'crossing' },
      });
    },
  },
  {
    name: 'verdict',
    title: { en: 'Do they collide?', zh: '判断是否碰撞' },
    make(random, level) {
      const drift = drawClear(random, level);
      return (
        drift &&
        askVerdict(drift, {
          radius: nearRadius(random, level, drift.rock.distanceSquared),
          options: SHAPE_VERDICTS,
          only: ['one-edge', 'nearest', 'ray', 'compare'],
        })
      );
    },
  },
  {
    name: 'distance-squared',
    title: { en: 'Squared distance', zh: '求距离的平方' },
    make(random, level) {
      const drift = drawClear(random, level);
      if (!drift || drift.rock.centerInside) return undefined;
      return askDistanceSquared(drift, { from: 'one-edge', until: 'nearest' });
    },
  },
];

export default questions;
