import { askChoice, askPoint, askToDo, type Ask, type Mistake } from '../../derivation/ask';
import { cornersOf, dotMark, pathMark, type Mark } from '../../derivation/marks';
import type { Text } from '../../i18n/language';
import { definePath } from '../../lesson/path';
import { legMarks } from '../../lesson/sharedAsks';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { add, scale, vector, type Vector } from '../../math/vector';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import { nearestOf } from '../../practice/encounter';
import { placeOf, type Solution, type StepName } from './solve';

const WHY_THERE: Record<ReturnType<typeof placeOf>, Text> = {
  edge: {
    en: 'Beside an edge, the shortest way goes straight to that edge.',
    zh: '正对着一条边时，笔直走过去最近。',
  },
  corner: {
    en: 'Straight across misses the rug, and so does straight up or down. So the corner is closest.',
    zh: '横着走、竖着走都碰不到地毯，所以角上的点最近。',
  },
  center: {
    en: 'The center is on the rug, so it is its own closest point. The distance is 0.',
    zh: '圆心就在地毯上，最近点就是它自己，距离是 0。',
  },
};

const closestMarks = ({ scene, rug }: Solution): Mark[] => [
  pathMark([scene.center, rug.closest], { term: 'distance' }),
  dotMark(rug.closest),
];

function wrongPlaces(solution: Solution): Mistake<Vector>[] {
  const { scene, rug, fence } = solution;
  const [{ center }, { closest }, middle] = [scene, rug, scale(add(rug.min, rug.max), exact(0.5))];
  const onTheRug = {
    en: 'That is on the edge. But the inside of a rug is rug too. Can you get closer?',
    zh: '这是边上的点。可地毯里面也是地毯呀，还能更近吗？',
  };
  const offTheRug = {
    en: 'That point is on the floor. It has to be on the rug.',
    zh: '这个点在地板上。要找的点必须在地毯上。',
  };
  const corner = nearestOf(center, cornersOf(rug.min, rug.max));
  if (placeOf(rug) === 'center')
    return [...fence.walls.map(({ foot }) => foot), corner].map((gives) => ({
      name: 'edges-only',
      gives,
      says: onTheRug,
    }));
  return whereWrong([
    {
      name: 'always-a-corner',
      gives: corner,
      says: {
        en: 'That is the closest corner. But the red line slants: a point along the edge is closer.',
        zh: '这是最近的角。可红线是斜的，边上还有更近的点。',
      },
    },
    ...[
      { x: center.x, y: closest.y },
      { x: closest.x, y: center.y },
    ].map((gives) => ({
      name: 'off-the-rug',
      gives,
      says: offTheRug,
    })),
    {
      name: 'middle-of-the-edge',
      gives: { x: middle.x, y: closest.y },
      says: {
        en: 'That is the middle of the edge. Slide along it: does the red line get shorter?',
        zh: '这是边的中点。沿着边挪一挪，红线会不会变短？',
      },
    },
  ]);
}

function askToPlace(solution: Solution, prompt: Text): Ask {
  const { scene, rug } = solution;
  return askPoint({
    prompt,
    answer: rug.closest,
    dragBy: 1,
    mistakes: wrongPlaces(solution),
    hint: {
      en: 'Stand at the center. What is the shortest walk that puts you on the rug?',
      zh: '想象你站在圆心。要踩到地毯，最少得走多远？',
    },
    why: WHY_THERE[placeOf(rug)],
    draw: (point) => [pathMark([scene.center, point])],
  });
}

function askRule(solution: Solution): Ask {
  const { scene, rug } = solution;
  const corner = nearestOf(scene.center, cornersOf(rug.min, rug.max)) ?? rug.max;
  const pastTheEnd = add(rug.max, vector(2, 0));
  return askChoice({
    prompt: {
      en: 'Drag the hoop far left, then far right. What does the closest point do?',
      zh: '把呼啦圈拖到最左边，再拖到最右边。最近点是怎么动的？',
    },
    options: {
      corner: { en: 'It jumps from one corner to the next', zh: '从一个角跳到另一个角' },
      follows: { en: 'It follows the center all the way', zh: '不管多远，一直跟着圆心走' },
      stops: { en: 'It follows until the rug ends', zh: '跟着走，到地毯尽头停下' },
    },
    answer: 'stops',
    mistakes: [
      {
        name: 'always-a-corner',
        gives: 'corner',
        says: {
          en: 'Drag slowly above the rug. The small dot slides along the edge.',
          zh: '在地毯上方慢慢拖，小圆点是沿着边滑动的。',
        },
      },
      {
        name: 'not-clamped',
        gives: 'follows',
        says: {
          en: 'Then it would leave the rug, like the red dot. Drag farther, and watch.',
          zh: '那它就会像红点一样离开地毯。再拖远一点看看。',
        },
      },
    ],
    hint: {
      en: 'Watch the small dot as the hoop passes a corner.',
      zh: '呼啦圈经过地毯的角时，盯住小圆点。',
    },
    why: {
      en: 'That is the whole rule. It works for up and down too: try it.',
      zh: '规律就这么简单。上下拖动也是一样，试试看。',
    },
    givens: closestMarks(solution),
    draw: (option) => [dotMark(option === 'corner' ? corner : pastTheEnd)],
  });
}

/** One view for the first screens, so that the rug holds still. The learner's point starts at the origin. */
const FLOOR = [vector(-1, -1), vector(11, 9)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'touch',
      scene: { center: vector(9, 7), r: Surd.of(2), corner: vector(3, 1), size: vector(4, 3) },
      handles: ['center'],
      room: FLOOR,
      showMe: { center: vector(9, 3) },
      ask: ({ solution }) =>
        askToDo({
          prompt: {
            en: 'Drag the hoop until it only just touches the rug.',
            zh: '拖动呼啦圈，让它刚好碰到地毯。',
          },
          hint: {
            en: 'No gap, and no overlap. Try from straight beside the rug.',
            zh: '不留缝，也不重叠。从地毯的正右方试试。',
          },
          why: {
            en: 'The first point that the hoop touches is always the one closest to its center.',
            zh: '呼啦圈最先碰到的，总是地毯上离圆心最近的那个点。',
          },
          isDone: solution.rug.verdict === 'touching',
          reveals: closestMarks(solution),
        }),
    },
    {
      name: 'beside-an-edge',
      scene: { center: vector(6, 7) },
      thenHandles: ['center'],
      room: FLOOR,
      ask: ({ solution }) =>
        askToPlace(solution, {
          en: 'Which point of the rug is closest to the hoop’s center? Put your dot there.',
          zh: '地毯上哪个点离圆心最近？把你的点放到那里。',
        }),
    },
    {
      name: 'past-a-corner',
      scene: { center: vector(1, 7) },
      thenHandles: ['center'],
      room: FLOOR,
      ask: ({ solution }) =>
        askToPlace(solution, {
          en: 'The hoop has rolled on. Where is the rug’s closest point now?',
          zh: '呼啦圈滚到了这里。现在地毯上的最近点在哪里？',
        }),
    },
    {
      name: 'on-the-rug',
      scene: { center: vector(5, 3) },
      thenHandles: ['center'],
      room: FLOOR,
      ask({ solution }) {
        const at = coordinates(solution.scene.center, 'center');
        return askToPlace(solution, {
          en: tex`Now the center lands at $${at}$. Which point of the rug is closest to it?`,
          zh: tex`这次圆心落在 $${at}$。地毯上哪个点离它最近？`,
        });
      },
    },
    {
      name: 'rule',
      scene: { center: vector(4, 7) },
      handles: ['center'],
      room: FLOOR,
      describe: ({ scene, rug }) => ({
        en: tex`The center is $${coordinates(scene.center)}$. The closest point is $${coordinates(rug.closest)}$.`,
        zh: tex`圆心是 $${coordinates(scene.center)}$，最近点是 $${coordinates(rug.closest)}$。`,
      }),
      ask: ({ solution }) => askRule(solution),
    },
    {
      name: 'clamp',
      scene: { center: vector(9, 7) },
      thenHandles: ['center'],
      thenFigure: 'clamp',
      room: FLOOR,
      ask: 'clamp',
    },
    {
      name: 'both-axes',
      scene: { center: vector(-1, 2) },
      thenHandles: ['center'],
      thenFigure: 'closest',
      labels: ['center', 'point'],
      room: FLOOR,
      ask: 'both-axes',
      more: {
        en: 'One clamp makes the gap across as small as it can be, and the other the gap up. So no point of the rug is closer.',
        zh: '一次夹取让横向间距最小，另一次让纵向间距最小，所以地毯上没有更近的点了。',
      },
    },
    {
      name: 'gaps',
      scene: { center: vector(10, 6) },
      thenHandles: ['center'],
      thenFigure: 'gaps',
      labels: ['center', 'point', 'dx', 'dy'],
      room: FLOOR,
      ask: 'gaps',
      adapt: ({ scene, rug }) => ({
        givens: [
          ...legMarks(rug.closest, scene.center, '?'),
          dotMark(rug.closest, { label: 'Q', isAsked: true }),
        ],
      }),
      tryIt: 'no-dx',
    },
    {
      name: 'distance',
      scene: {},
      thenHandles: ['center', 'radius'],
      figure: 'gaps',
      thenFigure: 'distance',
      labels: ['dx', 'dy', 'distance', 'radius'],
      room: FLOOR,
      ask: 'distance',
      tryIt: 'corner-touch',
    },
    {
      name: 'compare',
      scene: { r: Surd.of(4) },
      thenHandles: ['center', 'radius'],
      figure: 'distance',
      labels: ['distance', 'radius'],
      conceals: true,
      hidesCircle: true,
      ask: 'compare',
      tryIt: 'swallow',
    },
  ],
  questions: [
    ['place-closest', 1],
    ['distance-squared', 1],
    ['verdict', 2],
  ],
  sequel: {
    slug: 'bounce',
    label: { en: 'See how a game pushes the hoop back out', zh: '看看游戏怎样把呼啦圈推出来' },
  },
});
