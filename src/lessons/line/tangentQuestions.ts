import { solveLine, tangentsFrom, type RealLine } from '../../geometry';
import { exact } from '../../math/fraction';
import { surdPoint } from '../../math/surdPoint';
import { add, lengthSquared, scale, vector, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { letter } from '../../notation/math';
import { plain } from '../../notation/plain';
import { R, SLOPE } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { leadingTo } from '../../methods/mistakes/circleMistakes';
import {
  tangentAtMistakes,
  tangentFromMistakes,
  tangentLengthMistakes,
} from '../../methods/mistakes/lineMistakes';
import { exactEquation } from '../../methods/pointSlope';
import { askEquation, askNumber } from '../../derivation/ask';
import type { QuestionType, QuestionWorking } from '../../practice/question';
import { circleMark, dotMark, pathMark } from '../../derivation/marks';
import { gridSymmetry, isHandy, tidyLegs } from '../../practice/tidyNumbers';
import { drawCenter, stateCircle, type Stated } from './drawCircle';
import { equationRow, pointRow } from '../../scene/solveLink';
import type { Scene } from './solve';

const P = letter('P');

const touching = (circle: Stated, p: Vector, rows = ['find Tangent(P, c)']): QuestionWorking<Scene> => ({
  scene: { ask: 'tangent', circle: plain(circle.equation), p },
  problem: [equationRow('c', circle.equation), pointRow('P', p), ...rows],
});

export const tangentAt: QuestionType<Scene> = {
  name: 'tangent-at',
  title: { en: 'Tangent at a point', zh: '过圆上一点的切线' },
  make(random, level) {
    const [center, gap] = [drawCenter(random, level), vector(random.signed(1, 4), random.signed(1, 4))];
    const [circle, p] = [stateCircle(level, center, lengthSquared(gap)), add(center, gap)];
    const [tangent] = tangentsFrom(circle.exact, p).lines;
    const answer = tangent && exactEquation(tangent.line);
    if (!answer) return undefined;
    const place = coordinates(p, 'point');
    const slips = tangentAtMistakes(circle.exact.center, surdPoint(p), P);
    return askEquation({
      prompt: {
        en: tex`Find the equation of the tangent to the circle $${circle.equation}$ at $P${place}$.`,
        zh: tex`求圆 $${circle.equation}$ 在点 $P${place}$ 处的切线方程。`,
      },
      answer,
      mistakes: leadingTo(slips, exactEquation),
      hint: {
        en: 'Find the slope of the radius to $P$. The tangent passes through $P$ at right angles to it.',
        zh: '先求圆心与 $P$ 连线的斜率。切线经过 $P$，且与这条连线垂直。',
      },
      givens: [dotMark(p, { label: 'P' })],
      reveals: [...circle.marks, pathMark([center, p], { term: 'radius' })],
      working: { ...touching(circle, p), until: 'tangent' },
    });
  },
};

export const tangentLength: QuestionType<Scene> = {
  name: 'tangent-length',
  title: { en: 'Length of a tangent', zh: '求切线长' },
  levels: [1, 2],
  make(random, level) {
    const [center, gap] = [drawCenter(random, level), tidyLegs(random, level === 1 ? 2 : 3)];
    const radiusSquared = level === 1 ? gap.x.pow(2) : exact(random.whole(2, 3) ** 2);
    const [circle, p] = [stateCircle(level, center, radiusSquared), add(center, gap)];
    const { outside, distanceSquared, lines } = tangentsFrom(circle.exact, p);
    if (!outside) return undefined;
    const place = coordinates(p, 'point');
    return askNumber({
      prompt: {
        en: tex`A tangent from $P${place}$ touches the circle $${circle.equation}$ at $T$. How long is $PT$?`,
        zh: tex`过点 $P${place}$ 作圆 $${circle.equation}$ 的切线，切点为 $T$。求切线长 $PT$。`,
      },
      asks: ['L'],
      answer: outside.length.value,
      isLength: true,
      mistakes: tangentLengthMistakes(circle.exact.radiusSquared, distanceSquared, P, letter('T')),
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
      working: {
        ...touching(circle, p, ['l, n = Tangent(P, c)', 'T = Intersect(l, c)', 'find Distance(P, T)']),
        until: 'right-angle',
      },
    });
  },
};

export const tangentFrom: QuestionType<Scene> = {
  name: 'tangent-from',
  title: { en: 'Tangent from outside', zh: '过圆外一点的切线' },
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
    const answer = greater && exactEquation(greater);
    if (!lesser || !answer || !isHandy(p, 3)) return undefined;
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
      ...tangentFromMistakes(circle.exact, surdPoint(p), P),
    ];
    return askEquation({
      prompt: {
        en: tex`Two tangents to the circle $${circle.equation}$ pass through $P${place}$. Find the equation of the one ${which.en}.`,
        zh: tex`过点 $P${place}$ 可以作圆 $${circle.equation}$ 的两条切线，求其中${which.zh}的那一条的方程。`,
      },
      answer,
      mistakes: leadingTo(slips, exactEquation),
      hint: {
        en: tex`Write the line through $P$ with slope $${SLOPE}$, and set its distance from the center equal to $${R}$.`,
        zh: tex`设过 $P$ 的直线斜率为 $${SLOPE}$，令圆心到它的距离等于 $${R}$。`,
      },
      givens: [...circle.marks, dotMark(p, { label: 'P' })],
      working: { ...touching(circle, p), until: 'tangent', only: ['position', 'slope', 'tangent'] },
    });
  },
};

/** By slope, with a vertical line first. */
function rank(line: RealLine): number {
  return line.b.equals(0) ? -Infinity : Number(solveLine(line).slope);
}
