import { askBlanks, askToDo, type Ask } from '../../derivation/ask';
import { arrowMark, dotMark, labelMark, lineMark, pathMark, type Mark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { askToPlaceOn } from '../../lesson/placeOnSegment';
import { floatsIn, legMarks } from '../../lesson/sharedAsks';
import { Surd } from '../../math/surd';
import { bearing, polar, vector } from '../../math/vector';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { blank, mark, math, type Piece } from '../../notation/math';
import { tex } from '../../notation/tex';
import { pointAt } from './asks';
import { A, B, T } from './names';
import type { Solution, StepName } from './solve';

function askHowFarAlong(solution: Solution): Ask {
  const { scene, beam } = solution;
  const { t, closest } = beam;
  const below = (share: number, label: Piece): Mark => {
    const { x, y } = pointAt(solution, share);
    return labelMark({ x: x + 1, y: y - 1.7 }, label, { term: 'along' });
  };
  const across = bearing(scene.from, scene.to) + Math.PI / 2;
  const tick = (share: number): Mark =>
    pathMark(
      [-0.5, 0.5].map((reach) => polar(pointAt(solution, share), reach, across)),
      { term: 'along' },
    );
  return askBlanks({
    prompt: {
      en: tex`A game names each spot on the beam by one number, $${T}$. It is $0$ at $${A}$, and $1$ at $${B}$. What is it at the closest point?`,
      zh: tex`游戏用一个数 $${T}$ 表示光束上的位置：$${A}$ 处是 $0$，$${B}$ 处是 $1$。最近点处是多少？`,
    },
    line: math`${T} = ${blank(mark('along', t))}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'marks-counted',
        gives: [t.mul(4)],
        says: {
          en: 'The whole beam is only 1, so that is far past its end. What fraction of the beam is it?',
          zh: '整道光束才是 1，这个数远远越过了终点。它占光束的几分之几？',
        },
      },
      {
        name: 'from-the-end',
        gives: [t.neg().add(1)],
        says: {
          en: tex`That is counted from $${B}$. Start at $${A}$.`,
          zh: tex`这是从 $${B}$ 算起的。要从 $${A}$ 算起。`,
        },
      },
    ]),
    hint: { en: 'The marks cut the beam into four equal parts.', zh: '这些刻度把光束平均分成了四份。' },
    why: {
      en: tex`$${T}$ is the fraction of the way along. Next, we find it without looking.`,
      zh: tex`$${T}$ 就是走过了全程的几分之几。接下来，我们不看图也能把它算出来。`,
    },
    givens: [
      ...[0, 0.25, 0.5, 0.75, 1].map(tick),
      below(0, math`t = 0`),
      below(1, math`t = 1`),
      pathMark([scene.center, closest], { term: 'distance' }),
    ],
    draw: (filled) => floatsIn(filled).map((share) => dotMark(pointAt(solution, share))),
  });
}

/** One view for every screen, so that the beam holds still. The learner's point starts at the origin. */
const SKY = [vector(-1, -1), vector(13, 10)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'aim',
      scene: { center: vector(6, 7), r: Surd.of(2), from: vector(1, 1), to: vector(9, 2) },
      handles: ['to'],
      room: SKY,
      showMe: { to: vector(7, 6) },
      tryIt: 'pierce',
      ask: ({ solution }) =>
        askToDo({
          prompt: {
            en: 'Drag the tip of the laser until it hits the saucer.',
            zh: '拖动激光的末端，打中飞碟。',
          },
          hint: { en: 'Any part of the beam may touch it.', zh: '光束的任何一处碰到它都算。' },
          why: {
            en: 'As with the rug, one point decides: the beam’s closest point to the center.',
            zh: '和地毯一样，只看一个点就够了：光束上离圆心最近的点。',
          },
          isDone: solution.beam.verdict !== 'apart',
          reveals: [
            pathMark([solution.scene.center, solution.beam.closest], { term: 'distance' }),
            dotMark(solution.beam.closest),
          ],
        }),
    },
    {
      name: 'beside',
      scene: { center: vector(5, 8), to: vector(9, 5) },
      thenHandles: ['center'],
      room: SKY,
      ask: ({ solution: { scene, beam } }) =>
        askToPlaceOn(scene, scene.center, beam, {
          en: 'Which point of the beam is closest to the saucer’s center? Put your dot there.',
          zh: '光束上哪个点离飞碟的圆心最近？把你的点放到那里。',
        }),
    },
    {
      name: 'past-the-tip',
      scene: { center: vector(11, 6) },
      thenHandles: ['center'],
      conceals: true,
      hidesCircle: true,
      ask: 'compare',
      adapt: ({ scene: { center, r, from, to }, beam: { closest, gap } }) => ({
        prompt: {
          en: tex`This saucer has radius $${mark('radius', r)}$. Its center is just $${mark('dx', gap.x.abs())}$ across and $${mark('dy', gap.y.abs())}$ ${gap.y.lt(0) ? 'down' : 'up'} from the beam. Does the laser reach it?`,
          zh: tex`这只飞碟的半径是 $${mark('radius', r)}$，圆心离光束横着只有 $${mark('dx', gap.x.abs())}$，竖着只有 $${mark('dy', gap.y.abs())}$。激光碰得到它吗？`,
        },
        hint: {
          en: 'The tip is the closest point. Square both gaps and add. Compare that with the radius squared.',
          zh: '末端就是最近点。把两段间距平方后相加，再和半径的平方比较。',
        },
        givens: [lineMark(from, to, { dashed: true, term: 'along' }), ...legMarks(closest, center)],
      }),
    },
    {
      name: 'fraction',
      scene: { center: vector(5, 8) },
      labels: ['shape'],
      room: SKY,
      ask: ({ solution }) => askHowFarAlong(solution),
    },
    {
      name: 'direction',
      scene: {},
      thenHandles: ['to'],
      labels: ['shape'],
      room: SKY,
      ask: 'line',
      adapt: ({ scene }) => ({
        reveals: [
          arrowMark(scene.from, scene.to, {
            term: 'along',
            label: 'u',
            awayFrom: { x: scene.to.x, y: scene.from.y },
          }),
        ],
      }),
    },
    {
      name: 'dot',
      scene: { center: vector(2, 4) },
      thenHandles: ['center'],
      figure: 'dot',
      labels: ['shape', 'center', 'along'],
      room: SKY,
      ask: 'dot',
      tryIt: 'zero-dot',
    },
    {
      name: 'project',
      scene: {},
      thenHandles: ['center'],
      thenFigure: 'project',
      labels: ['shape', 'along'],
      room: SKY,
      ask: 'project',
    },
    {
      name: 'clamp',
      scene: { center: vector(10, 8) },
      thenHandles: ['center'],
      figure: 'project',
      thenFigure: 'clamp',
      labels: ['shape', 'along'],
      room: SKY,
      ask: 'clamp',
    },
    {
      name: 'closest',
      scene: { center: vector(4, 5) },
      thenHandles: ['center'],
      thenFigure: 'closest',
      labels: ['shape', 'point'],
      room: SKY,
      ask: 'closest',
    },
    {
      name: 'distance',
      scene: {},
      thenHandles: ['center', 'radius'],
      figure: 'closest',
      thenFigure: 'compare',
      labels: ['center', 'point', 'distance'],
      room: SKY,
      ask: 'distance',
      tryIt: 'tangent',
      more: {
        en: 'The test ends as always: it is a hit if this is no more than the radius squared. The dashed shape holds every center that is hit.',
        zh: '最后一步和以前一样：它不超过半径的平方，就是打中了。圆心落在虚线围成的区域里，都会被打中。',
      },
    },
  ],
  questions: [
    ['place-closest', 2],
    ['find-t', 1],
    ['verdict', 2],
  ],
});
