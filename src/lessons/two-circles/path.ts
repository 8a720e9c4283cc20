import { valueOf } from '../../algebra/valueOf';
import { circlePolynomial } from '../../algebra';
import { askBlanks, askEquation, askNumber, askToDo, type Ask } from '../../derivation/ask';
import { circleMark, pathMark, type Mark } from '../../derivation/marks';
import { sentences } from '../../i18n/language';
import { definePath } from '../../lesson/path';
import { Surd } from '../../math/surd';
import { polar, vector } from '../../math/vector';
import { POSITIONS } from '../../methods/circlesPosition';
import { blank, mark, math } from '../../notation/math';
import { D, REACH, SLACK } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { ballAt } from './asks';
import { reachComparison } from './ballSteps';
import type { Solution, StepName } from './solve';

/** Each ball's radius, with its length on it. */
const spokes = ({ scene: { center, r, other, r2 } }: Solution): Mark[] => [
  pathMark([center, polar(center, Number(r), Math.PI)], { term: 'radius', label: r }),
  pathMark([other, polar(other, Number(r2), 0)], { term: 'radius', label: r2 }),
];

const askToTouch = (solution: Solution): Ask =>
  askToDo({
    prompt: {
      en: 'Drag the basketball until it just touches the beach ball.',
      zh: '拖动篮球，让它刚好碰到沙滩球。',
    },
    hint: {
      en: 'No gap, and no overlap. Try sliding it straight left.',
      zh: '既不留缝，也不重叠。试试笔直向左拖。',
    },
    why: {
      en: 'They touch on the line between the centers. One radius ends where the other begins.',
      zh: '接触点就在两个圆心的连线上，两条半径正好接在一起。',
    },
    isDone: solution.collision.position === 'externallyTangent',
    reveals: [pathMark([solution.scene.center, solution.scene.other], { term: 'distance' })],
  });

function askTrack(solution: Solution): Ask {
  const { center, r, r2 } = solution.scene;
  const ring = (radius: Surd): ReturnType<typeof circlePolynomial> =>
    circlePolynomial(center, radius.square());
  const reach = r.add(r2);
  return askEquation({
    prompt: {
      en: 'The basketball rolls all around the beach ball. Drag the purple handle: which ring does its center follow?',
      zh: '篮球贴着沙滩球滚一圈。拖动紫色的点，画出篮球球心走过的路线。',
    },
    answer: ring(reach),
    dragBy: 1,
    mistakes: [
      {
        name: 'first-radius-only',
        gives: ring(r),
        says: {
          en: 'That is where they touch. The basketball’s center stays farther out.',
          zh: '这是接触点走过的路线。篮球的球心还要靠外一些。',
        },
      },
      {
        name: 'diameter',
        gives: ring(reach.add(r2)),
        says: {
          en: 'That is the basketball’s far side, not its center.',
          zh: '这是篮球最外侧走过的路线，不是球心的。',
        },
      },
    ],
    hint: {
      en: 'How far apart are the centers, while the balls touch?',
      zh: '两个球贴在一起时，圆心相距多远？',
    },
    why: {
      en: 'The balls hit when the basketball’s center is in this ring, or on it. That is just a point and a circle.',
      zh: '篮球的球心在这个圆内或圆上，两个球就撞上了。问题变成了点与圆的关系。',
    },
    reveals: [1.6, 3.1, 4.7].map((turn) =>
      circleMark(polar(center, Number(reach), turn), r2, { term: 'shape', dashed: true }),
    ),
  });
}

function askLimit(solution: Solution): Ask {
  const { center, r, r2 } = solution.scene;
  return askBlanks({
    prompt: {
      en: tex`Games compare squares, to skip the root. With these radii, up to which $${D}^2$ do the balls hit?`,
      zh: tex`为了不开方，游戏里比较的是平方。对这两个球，$${D}^2$ 不超过多少就会撞上？`,
    },
    line: math`${D}^2 \le ${blank(mark('radius', solution.reachSquared))}`,
    mistakes: [
      {
        name: 'squares-added',
        gives: [r.square().add(r2.square())],
        says: {
          en: 'At that distance, the red ball has already sunk in. Add the radii first, then square.',
          zh: '到这个距离时，红色的球早就陷进去了。半径要先相加，再平方。',
        },
      },
      {
        name: 'radius-not-squared',
        gives: [r.add(r2)],
        says: {
          en: tex`That is the limit for $${D}$. For $${D}^2$, square it too.`,
          zh: tex`这是 $${D}$ 的上限。比较 $${D}^2$ 时，它也要平方。`,
        },
      },
    ],
    hint: {
      en: tex`What is $${D}$ when they just touch? Square that.`,
      zh: tex`刚好接触时 $${D}$ 是多少？再把它平方。`,
    },
    why: {
      en: tex`Add, then square. For any radii, $r_1$ and $r_2$, the test is $${D}^2 \le (${REACH})^2$.`,
      zh: tex`先相加，再平方。一般地，半径是 $r_1$、$r_2$ 时，条件就是 $${D}^2 \le (${REACH})^2$。`,
    },
    givens: spokes(solution),
    reveals: [circleMark(center, r.add(r2), { term: 'radius', dashed: true })],
    draw([filled]) {
      const squared = Number(filled && valueOf(filled));
      return squared >= 0 ? ballAt(solution, Math.sqrt(squared)) : [];
    },
  });
}

function askInside(solution: Solution): Ask {
  const { r, r2 } = solution.scene;
  return askNumber({
    prompt: {
      en: 'Now one circle is inside the other. If it slides out until the edges just touch, how far apart are the centers?',
      zh: '现在小圆在大圆里面。让它向外滑动，到边缘刚好相切时，圆心相距多远？',
    },
    answer: solution.slack,
    isLength: true,
    asks: ['d'],
    mistakes: [
      {
        name: 'wrong-side',
        gives: r.add(r2),
        says: { en: 'That touches from outside.', zh: '这是从外面相切。' },
      },
      {
        name: 'first-radius-only',
        gives: r,
        says: {
          en: 'Then its center is on the big circle, and half of it sticks out.',
          zh: '这时小圆的圆心在大圆上，有一半露在外面。',
        },
      },
      {
        name: 'second-radius-only',
        gives: r2,
        says: { en: 'Then it does not reach the big circle yet.', zh: '这时小圆还没碰到大圆。' },
      },
    ],
    hint: {
      en: 'Go out to the big circle, then come back by the small radius.',
      zh: '从大圆的圆心走到圆周，再退回一个小圆的半径。',
    },
    why: {
      en: tex`From inside, it is the difference of the radii, $${SLACK}$.`,
      zh: tex`内切时，圆心距等于两个半径的差 $${SLACK}$。`,
    },
    givens: spokes(solution),
    draw: (distance) => ballAt(solution, distance),
  });
}

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'touch',
      scene: { center: vector(0, 0), r: Surd.of(3), other: vector(8, 0), r2: Surd.of(2) },
      handles: ['other'],
      room: [vector(-4, -4), vector(10, 4)],
      showMe: { other: vector(5, 0) },
      ask: ({ solution }) => askToTouch(solution),
    },
    {
      name: 'reach',
      scene: { r: Surd.of(4), other: vector(11, 0) },
      ask: 'reach',
      adapt: (solution) => ({ givens: spokes(solution) }),
    },
    {
      name: 'ring',
      scene: { r: Surd.of(3), other: vector(5, 0) },
      thenHandles: ['other', 'radius', 'radius2'],
      room: [vector(-5, -5), vector(7, 5)],
      tryIt: 'slanted-touch',
      ask: ({ solution }) => askTrack(solution),
    },
    {
      name: 'distance',
      scene: { center: vector(1, 1), other: vector(7, 4) },
      thenHandles: ['other'],
      ask: 'distance',
    },
    {
      name: 'limit',
      scene: { r: Surd.of(4), other: vector(9, 4), r2: Surd.of(3) },
      ask: ({ solution }) => askLimit(solution),
    },
    {
      name: 'close-call',
      scene: { other: vector(6, 6) },
      conceals: true,
      thenHandles: ['other'],
      ask: 'compare',
      adapt: (solution) => {
        const { center, other } = solution.scene;
        const corner = { x: other.x, y: center.y };
        const compared = reachComparison(solution, true);
        return {
          prompt: {
            en: 'A close call! Are these balls apart, touching or overlapping?',
            zh: '这一次很难看出来！两个球的位置关系是什么？',
          },
          hint: {
            en: tex`Find $${D}^2$ from the orange and green lines. Compare it with $(4 + 3)^2$.`,
            zh: tex`用橙色和绿色的线段求出 $${D}^2$，再和 $(4 + 3)^2$ 比较。`,
          },
          why: {
            en: tex`$${compared}$. Trust the numbers, not your eyes.`,
            zh: tex`$${compared}$。要相信计算，不能只靠眼睛。`,
          },
          givens: [
            ...spokes(solution),
            pathMark([center, corner], { term: 'dx', label: other.x.sub(center.x).abs(), awayFrom: other }),
            pathMark([corner, other], { term: 'dy', label: other.y.sub(center.y).abs(), awayFrom: center }),
          ],
        };
      },
    },
    {
      name: 'inside',
      scene: { center: vector(0, 0), r: Surd.of(7), other: vector(0, 3), r2: Surd.of(2) },
      conceals: true,
      thenHandles: ['other'],
      tryIt: 'inside-touch',
      ask: ({ solution }) => askInside(solution),
    },
    {
      name: 'positions',
      scene: { other: vector(5, 1) },
      conceals: true,
      thenFigure: 'positions',
      thenHandles: ['other'],
      ask: 'positions',
      adapt: ({ collision }) => ({
        options: {
          separate: { en: 'Apart', zh: '外离' },
          externallyTangent: { en: 'Touch outside', zh: '外切' },
          intersecting: { en: 'Cross twice', zh: '相交' },
          internallyTangent: { en: 'Touch inside', zh: '内切' },
          contained: { en: 'One inside', zh: '内含' },
        },
        why: sentences(POSITIONS[collision.position].finding, {
          en: 'Drag it through all five positions.',
          zh: '拖动小圆，把五种位置都走一遍。',
        }),
      }),
    },
    {
      name: 'solid',
      scene: { other: vector(3, 2) },
      figure: 'positions',
      thenFigure: 'discs',
      thenHandles: ['other'],
      ask: 'discs',
    },
  ],
  questions: [
    ['do-they-collide', 1],
    ['position', 1],
    ['touching-radius', 1],
  ],
});
