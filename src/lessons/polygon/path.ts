import { askChoice, askToDo, type Ask } from '../../derivation/ask';
import { circleMark, cornersOf, outlineMark } from '../../derivation/marks';
import { circlePolygon } from '../../geometry';
import { definePath } from '../../lesson/path';
import { askToPlaceOn } from '../../lesson/placeOnSegment';
import { exact, isZero } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { vector } from '../../math/vector';
import { tex } from '../../notation/tex';
import { ChosenEdge } from './edgeMarks';
import { edgeName, K } from './names';
import { VERTEX_COUNT, type Solution, type StepName } from './solve';
import { vertexHandle } from './VertexHandles';

const ROCK = [vector(6, 7), vector(4, 3), vector(6, 1), vector(11, 2), vector(12, 7), vector(9, 4)];
const NOTCH = [vector(12, 7), vector(9, 4), vector(6, 7)];
const DEEP_INSIDE = vector(7, 3);

function askToShelter({ scene: { center }, rock }: Solution): Ask {
  return askToDo({
    prompt: {
      en: 'Drag the bubble into the dip in the rock, without touching the rock.',
      zh: '把气泡拖进礁石的凹口，但别碰到礁石。',
    },
    hint: { en: 'The dip is at the top. Keep to its middle.', zh: '凹口在上方，要停在正中间。' },
    why: {
      en: 'A box around the rock would call this a hit. A game needs the real edges.',
      zh: '如果用一个方框代替礁石，这就算撞上了。所以游戏得看真正的边。',
    },
    isDone:
      rock.verdict === 'apart' &&
      isZero(circlePolygon({ center, radiusSquared: exact(1) }, NOTCH).distanceSquared),
    reveals: [outlineMark(cornersOf(vector(4, 1), vector(12, 7)), { dashed: true })],
  });
}

function askIfEdgesAreEnough({ scene: { r } }: Solution): Ask {
  return askChoice({
    prompt: {
      en: 'A game tests every edge, and the bubble touches none. Can it be sure that the bubble is clear of the rock?',
      zh: '游戏检查了每一条边，气泡一条也没碰到。能断定气泡和礁石不重叠吗？',
    },
    options: {
      yes: { en: 'Yes, always', zh: '能，一定不重叠' },
      no: { en: 'No, not always', zh: '不能，不一定' },
    },
    answer: 'no',
    mistakes: [
      {
        name: 'edges-only',
        gives: 'yes',
        says: {
          en: 'Look at the red bubble. Which edge does it touch?',
          zh: '看看红色的气泡，它碰到哪条边了？',
        },
      },
    ],
    hint: { en: 'The rock is solid.', zh: '礁石是实心的。' },
    why: {
      en: 'A bubble deep in the rock touches no edge. So we must also ask: is its center inside?',
      zh: '藏在礁石深处的气泡，一条边也碰不到。所以还得判断：圆心在不在里面？',
    },
    reveals: [circleMark(DEEP_INSIDE, r)],
    draw: () => [circleMark(DEEP_INSIDE, r, { label: '' })],
  });
}

function askParity(): Ask {
  return askChoice({
    prompt: {
      en: 'Drag the bubble in and out, and watch the count. On another rock, the ray crosses 7 edges. Where is that center?',
      zh: '把气泡拖进拖出，留意穿过的次数。换一块礁石，射线穿过了 7 条边，圆心在哪里？',
    },
    options: {
      inside: { en: 'Inside', zh: '在里面' },
      outside: { en: 'Outside', zh: '在外面' },
      unknown: { en: 'You cannot tell', zh: '无法判断' },
    },
    answer: 'inside',
    mistakes: [
      {
        name: 'parity-flipped',
        gives: 'outside',
        says: {
          en: 'Put the bubble outside. Can you ever get 1 or 3?',
          zh: '把气泡放在外面，次数会是 1 或 3 吗？',
        },
      },
      {
        name: 'shape-needed',
        gives: 'unknown',
        says: {
          en: 'You can. Which counts do you get inside, and which outside?',
          zh: '可以判断。在里面时是哪些数？在外面时又是哪些数？',
        },
      },
    ],
    hint: { en: 'Walk back from the far end: out, in, out, in…', zh: '从射线的远端往回走：外、内、外、内……' },
    why: {
      en: tex`Call the count $${K}$. Odd means inside, and even means outside, for any rock.`,
      zh: tex`记次数为 $${K}$。不管礁石是什么形状，奇数就在里面，偶数就在外面。`,
    },
  });
}

/** One view for every screen, so that the rock holds still. The learner's point starts at the origin. */
const SEA = [vector(0, 0), vector(13, 9)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'shelter',
      scene: { center: vector(2, 6), r: Surd.of(1), vertices: ROCK, vertex: exact(1) },
      handles: ['center'],
      room: SEA,
      showMe: { center: vector(9, 6) },
      ask: ({ solution }) => askToShelter(solution),
    },
    { name: 'edges', scene: { center: vector(2, 6) }, labels: ['shape'], room: SEA, ask: 'edges' },
    {
      name: 'one-edge',
      scene: { center: vector(3, 6) },
      thenHandles: ['center'],
      labels: ['shape'],
      room: SEA,
      Art: ChosenEdge,
      ask({ solution: { scene, chosen } }) {
        const name = edgeName(chosen.index, scene.vertices.length);
        return askToPlaceOn(chosen.edge, scene.center, chosen, {
          en: tex`Take just the edge $${name}$. Put your dot on its closest point to the bubble’s center.`,
          zh: tex`只看 $${name}$ 这条边。把你的点放到边上离圆心最近的地方。`,
        });
      },
    },
    {
      name: 'nearest',
      scene: { center: vector(10, 8) },
      thenHandles: ['center'],
      thenFigure: 'nearest',
      labels: ['shape'],
      room: SEA,
      ask: 'nearest',
      tryIt: 'tie',
    },
    {
      name: 'buried',
      scene: { center: vector(2, 6) },
      room: SEA,
      ask: ({ solution }) => askIfEdgesAreEnough(solution),
    },
    {
      name: 'ray',
      scene: { center: vector(6, 5) },
      thenHandles: ['center'],
      thenFigure: 'ray',
      labels: ['along'],
      room: SEA,
      ask: 'ray',
    },
    {
      name: 'odd-or-even',
      scene: { center: vector(2, 5) },
      handles: ['center'],
      figure: 'ray',
      labels: ['along'],
      room: SEA,
      ask: askParity,
      tryIt: 'bury',
    },
    {
      name: 'through-a-corner',
      scene: { center: vector(1, 3) },
      thenHandles: ['center', ...Array.from({ length: VERTEX_COUNT.max }, (_, index) => vertexHandle(index))],
      thenFigure: 'ray',
      labels: ['shape', 'along'],
      room: SEA,
      ask: 'crossing',
      tryIt: 'six-crossings',
    },
    {
      name: 'compare',
      scene: { center: DEEP_INSIDE },
      thenHandles: ['center', 'radius'],
      figure: 'ray',
      thenFigure: 'compare',
      labels: ['along', 'distance'],
      room: SEA,
      conceals: true,
      hidesCircle: true,
      ask: 'compare',
    },
  ],
  questions: [
    ['place-closest', 1],
    ['count-crossings', 2],
    ['verdict', 2],
  ],
});
