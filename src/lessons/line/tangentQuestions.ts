import { lineAcross, solveLine, tangentsFrom, type RealLine as Line } from '../../geometry';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { along, perpendicular, surdPoint } from '../../math/surdPoint';
import { add, lengthSquared, scale, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/old/arithmetic';
import { plain } from '../../notation/plain';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { leadingTo } from '../../methods/mistakes/circleMistakes';
import { askEquation, askNumber } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { circleMark, dotMark, pathMark } from '../../derivation/marks';
import { gridSymmetry, isHandy, tidyLegs } from '../../practice/tidyNumbers';
import { drawCenter, polynomialOf, stateCircle, type Stated } from './drawCircle';
import type { Changes } from '../../scene/fields';
import type { Scene } from './solve';

const sceneOf = (circle: Stated, p: Vector): Changes<Scene> => ({
  ask: 'tangent',
  circle: plain(circle.equation),
  p,
});

export const tangentAt: QuestionType<Scene> = {
  name: 'tangent-at',
  make(random, level) {
    const [center, gap] = [drawCenter(random, level), vector(random.signed(1, 4), random.signed(1, 4))];
    const [circle, p] = [stateCircle(level, center, lengthSquared(gap)), add(center, gap)];
    const [tangent] = tangentsFrom(circle.exact, p).lines;
    if (!tangent) return undefined;
    const [normal, place] = [surdPoint(gap), coordinates(p, 'point')];
    const slips = [
      {
        name: 'radius-slope',
        gives: lineAcross(perpendicular(normal), p),
        says: {
          en: 'That line has the radius’s slope, so it runs through the center. The tangent is at right angles to it: the slopes multiply to $-1$.',
          zh: '这是用了半径的斜率，所得直线经过圆心。切线与半径垂直，两个斜率之积是 $-1$。',
        },
      },
      {
        name: 'sign-kept',
        gives: lineAcross({ x: normal.x, y: normal.y.neg() }, p),
        says: {
          en: 'You turned the radius’s slope upside down. Change its sign as well.',
          zh: '半径的斜率取了倒数，还要再变号，也就是取负倒数。',
        },
      },
      {
        name: 'not-inverted',
        gives: lineAcross({ x: normal.y, y: normal.x }, p),
        says: {
          en: 'You changed the sign of the radius’s slope. Turn it upside down as well.',
          zh: '半径的斜率变了号，还要再取倒数，也就是取负倒数。',
        },
      },
      {
        name: 'through-the-center',
        gives: lineAcross(normal, center),
        says: {
          en: 'The slope is right, but that line passes through the center. It must pass through $P$.',
          zh: '斜率对了，但这条直线经过的是圆心。切线应该经过 $P$。',
        },
      },
    ];
    return askEquation({
      prompt: {
        en: `Find the equation of the tangent to the circle $${circle.equation}$ at $P${place}$.`,
        zh: `求圆 $${circle.equation}$ 在点 $P${place}$ 处的切线方程。`,
      },
      answer: polynomialOf(tangent.line),
      mistakes: leadingTo(slips, polynomialOf),
      hint: {
        en: 'Find the slope of the radius to $P$. The tangent passes through $P$ at right angles to it.',
        zh: '先求圆心与 $P$ 连线的斜率。切线经过 $P$，且与这条连线垂直。',
      },
      givens: [dotMark(p, { label: 'P' })],
      reveals: [...circle.marks, pathMark([center, p], { term: 'radius' })],
      working: { scene: sceneOf(circle, p), until: 'tangent' },
    });
  },
};

export const tangentLength: QuestionType<Scene> = {
  name: 'tangent-length',
  levels: [1, 2],
  make(random, level) {
    const [center, gap] = [drawCenter(random, level), tidyLegs(random, level === 1 ? 2 : 3)];
    const radiusSquared = level === 1 ? gap.x.pow(2) : exact(random.whole(2, 3) ** 2);
    const [circle, p] = [stateCircle(level, center, radiusSquared), add(center, gap)];
    const { outside, distanceSquared, lines } = tangentsFrom(circle.exact, p);
    if (!outside) return undefined;
    const [place, d] = [coordinates(p, 'point'), Surd.sqrt(lengthSquared(gap))];
    return askNumber({
      prompt: {
        en: `A tangent from $P${place}$ touches the circle $${circle.equation}$ at $T$. How long is $PT$?`,
        zh: `过点 $P${place}$ 作圆 $${circle.equation}$ 的切线，切点为 $T$。求切线长 $PT$。`,
      },
      asks: ['L'],
      answer: outside.length.value,
      isLength: true,
      mistakes: [
        {
          name: 'to-the-center',
          gives: d,
          says: {
            en: 'That is the distance to the center, the long side of the right triangle. $PT$ is one of its legs.',
            zh: '这是 $P$ 到圆心的距离，是直角三角形的斜边。$PT$ 是一条直角边。',
          },
        },
        {
          name: 'squares-added',
          gives: Surd.sqrt(lengthSquared(gap).add(radiusSquared)),
          says: {
            en: tex`The right angle is at $T$, so $${D}$ is the long side. Subtract: $${D}^2 - ${R}^2$.`,
            zh: tex`直角在切点 $T$ 处，$${D}$ 是斜边，应该相减：$${D}^2 - ${R}^2$。`,
          },
        },
        {
          name: 'lengths-subtracted',
          gives: d.sub(Surd.sqrt(radiusSquared)),
          says: {
            en: 'That is the shortest way to the circle, straight toward its center. Subtract the squares, not the lengths.',
            zh: '这是 $P$ 到圆的最短距离。求切线长要用平方相减，不是长度相减。',
          },
        },
        {
          name: 'root-left-out',
          gives: distanceSquared.sub(radiusSquared),
          says: { en: 'That is $PT^2$. Take its square root.', zh: '这是 $PT^2$，还要开平方。' },
        },
      ],
      hint: {
        en: 'The center, $T$ and $P$ make a triangle with a right angle at $T$.',
        zh: '圆心、$T$、$P$ 组成直角三角形，直角在 $T$ 处。',
      },
      givens: [...circle.marks, dotMark(p, { label: 'P' })],
      reveals: lines
        .slice(0, 1)
        .flatMap(({ touch }) => [
          pathMark([p, touch, center], { term: 'along' }),
          dotMark(touch, { label: 'T' }),
        ]),
      draw: (length) => [circleMark(p, Math.abs(length))],
      working: { scene: sceneOf(circle, p), until: 'right-angle' },
    });
  },
};

export const tangentFrom: QuestionType<Scene> = {
  name: 'tangent-from',
  levels: [3],
  make(random) {
    // Going a whole number of radii along one tangent leaves the other's slope a fraction too.
    const spoke = gridSymmetry(random)(
      random.pick([vector(1, 0), vector(2, 0), vector(3, 0), vector(1, 1), vector(2, 1)]),
    );
    const gap = add(spoke, scale(vector(spoke.y.neg(), spoke.x), exact(random.signed(2, 3))));
    const center = drawCenter(random, 2);
    const [circle, p] = [stateCircle(2, center, lengthSquared(spoke)), add(center, gap)];
    const [lesser, greater] = tangentsFrom(circle.exact, p)
      .lines.map(({ line }) => line)
      .sort((a, b) => rank(a) - rank(b));
    if (!lesser || !greater || !isHandy(p, 3)) return undefined;
    const [place, isUpright] = [coordinates(p, 'point'), lesser.b.equals(0)];
    const which = isUpright
      ? { en: 'that is not vertical', zh: '斜率存在' }
      : { en: 'with the greater slope', zh: '斜率较大' };
    const slips = [
      {
        name: 'other-tangent',
        gives: lesser,
        says: {
          en: `That is a tangent through $P$, but the other one. Give the one ${which.en}.`,
          zh: `这确实是过 $P$ 的切线，但题目要的是${which.zh}的那一条。`,
        },
      },
      {
        name: 'as-if-on-the-circle',
        gives: lineAcross(surdPoint(gap), p),
        says: {
          en: 'That would work for a point on the circle. $P$ is outside, so the right angle is not at $P$.',
          zh: '这是点在圆上时的做法。$P$ 在圆外，直角并不在 $P$ 处。',
        },
      },
      {
        name: 'chord-of-contact',
        gives: lineAcross(surdPoint(gap), along(center, gap, circle.radiusSquared.div(lengthSquared(gap)))),
        says: {
          en: 'That formula gives a tangent only for a point on the circle. From outside, it gives the line through the two points of contact.',
          zh: '这个公式只有点在圆上时才给出切线。点在圆外时，它给出的是过两个切点的直线。',
        },
      },
    ];
    return askEquation({
      prompt: {
        en: `Two tangents to the circle $${circle.equation}$ pass through $P${place}$. Find the equation of the one ${which.en}.`,
        zh: `过点 $P${place}$ 可以作圆 $${circle.equation}$ 的两条切线，求其中${which.zh}的那一条的方程。`,
      },
      answer: polynomialOf(greater),
      mistakes: leadingTo(slips, polynomialOf),
      hint: {
        en: tex`Write the line through $P$ with slope $k$, and set its distance from the center equal to $${R}$.`,
        zh: tex`设过 $P$ 的直线斜率为 $k$，令圆心到它的距离等于 $${R}$。`,
      },
      givens: [...circle.marks, dotMark(p, { label: 'P' })],
      working: { scene: sceneOf(circle, p), until: 'tangent', only: ['position', 'slope', 'tangent'] },
    });
  },
};

/** By slope, with a vertical line first. */
function rank(line: Line): number {
  return line.b.equals(0) ? -Infinity : Number(solveLine(line).slope);
}
