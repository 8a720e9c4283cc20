import { circlePolynomial } from '../../algebra';
import type { Expression } from '../../algebra/expression';
import { circlePoint, type Circle } from '../../geometry';
import { exact } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { surdPoint } from '../../math/surdPoint';
import { add, vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { blank, inStyle, letter, mark, math } from '../../notation/math';
import { DECIMALS } from '../../notation/style';
import { STANDARD_FORM, standardForm } from '../../notation/circle';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { POINT_VERDICTS } from '../../lesson/verdictText';
import { CENTER_HINT, centerAndRadius } from '../../methods/circleEquation';
import { POSITION_HINT } from '../../methods/pointPosition';
import {
  centerMistakes,
  drawingMistakes,
  equationMistakes,
  leadingTo,
  radiusMistakes,
  squareForRadius,
  unsquaredRadius,
} from '../../methods/mistakes/circleMistakes';
import { verdictMistakes } from '../../methods/mistakes/verdictMistakes';
import { askBlanks, askChoice, askEquation, askNumber, askPoint } from '../../derivation/ask';
import type { OwnStep, Question, QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { circleMark, dotMark } from '../../derivation/marks';
import { closeRadiusSquared, tidyLegs, tidyPoint, tidyRadiusSquared } from '../../practice/tidyNumbers';
import { circleRow, equationRow, pointRow } from '../../scene/solveLink';
import type { Scene } from './solve';

interface Drawn extends Circle {
  readonly r: Surd;
  readonly equation: Expression;
  readonly working: Question<Scene>['working'];
}

function drawCircle(random: Random, level: Level, radiusSquared = tidyRadiusSquared(random, level)): Drawn {
  const [center, r] = [tidyPoint(random, level), Surd.sqrt(radiusSquared)];
  return {
    center,
    radiusSquared,
    r,
    equation: inStyle('fraction', standardForm(center, radiusSquared)),
    working: { scene: { center, r, found: [] }, from: 'equation', until: 'numbers' },
  };
}

const MATCH_THE_FORM = {
  en: tex`Lay it over $${STANDARD_FORM}$. What must $${A}$, $${B}$ and $${R}$ be?`,
  zh: tex`与 $${STANDARD_FORM}$ 逐项对照，$${A}$、$${B}$、$${R}$ 各是多少？`,
};

/** From the equation to the circle, which is the lesson's steps backward. */
function readingOff({ center, radiusSquared, r, equation, working }: Drawn): Drawn['working'] {
  const [a, b] = [mark('center', center.x), mark('center', center.y)];
  const before: OwnStep = {
    title: { en: 'Match it to the standard form', zh: '对照标准方程' },
    why: {
      en: tex`Write it just as $${STANDARD_FORM}$ is written: a minus in each bracket, and a square on the right.`,
      zh: tex`把它写得和 $${STANDARD_FORM}$ 一模一样：括号里都是减号，右边是一个数的平方。`,
    },
    numbers: [inStyle('fraction', math`(x - ${a})^2 + (y - ${b})^2 = ${mark('radius', r)}^2`)],
    ask: () =>
      askBlanks({
        prompt: {
          en: tex`Write $${equation}$ with a minus in each bracket and a square on the right.`,
          zh: tex`把 $${equation}$ 改写一下：括号里都用减号，右边写成一个正数的平方。`,
        },
        line: inStyle('fraction', math`(x - ${blank(a)})^2 + (y - ${blank(b)})^2 = ${blank(r)}^2`),
        mistakes: [
          ...leadingTo(centerMistakes(center), ({ x, y }) => [x, y, r]),
          ...leadingTo([squareForRadius(radiusSquared)], (wrong) => [a, b, wrong]),
        ],
        hint: {
          en: 'Adding is taking away a negative number: $x + 7 = x - (-7)$.',
          zh: '加上一个数，等于减去它的相反数：$x + 7 = x - (-7)$。',
        },
      }),
  };
  const circle = { center: surdPoint(center), radiusSquared: Surd.of(radiusSquared), name: letter('c') };
  const after = {
    title: { en: 'Read them off', zh: '读出圆心和半径' },
    why: {
      en: tex`The center makes both brackets $0$, and the right side is $${R}^2$.`,
      zh: tex`圆心的坐标使两个括号都等于 $0$，等号右边是 $${R}^2$。`,
    },
    numbers: centerAndRadius(circle, DECIMALS).steps.flatMap(({ numbers = [] }) => numbers),
  };
  return { ...working, only: [], before, after };
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'read-center',
    title: { en: 'Read the center', zh: '读出圆心' },
    make(random, level) {
      const circle = drawCircle(random, level);
      const { center, r, equation } = circle;
      return askPoint({
        prompt: {
          en: tex`What is the center of the circle $${equation}$?`,
          zh: tex`写出圆 $${equation}$ 的圆心坐标。`,
        },
        circle,
        answer: center,
        mistakes: centerMistakes(center),
        hint: CENTER_HINT,
        draw: (point) => [circleMark(point, r)],
        working: { ...readingOff(circle), problem: [equationRow('c', equation), 'find Center(c)'] },
      });
    },
  },
  {
    name: 'drag-to-match',
    title: { en: 'Draw the circle', zh: '由方程画圆' },
    make(random, level) {
      // A dragged radius lies on the grid, so it cannot be a root.
      const circle = drawCircle(
        random,
        level,
        exact(level === 3 ? random.whole(1, 4) + 0.5 : random.whole(3, 5)).pow(2),
      );
      return askEquation({
        prompt: { en: tex`Draw the circle $${circle.equation}$.`, zh: tex`画出圆 $${circle.equation}$。` },
        answer: circlePolynomial(circle.center, circle.radiusSquared),
        dragBy: level === 3 ? 0.5 : 1,
        mistakes: drawingMistakes(circle),
        hint: MATCH_THE_FORM,
        working: readingOff(circle),
      });
    },
  },
  {
    name: 'read-radius',
    title: { en: 'Read the radius', zh: '读出半径' },
    make(random, level) {
      const circle = drawCircle(random, level);
      return askNumber({
        prompt: {
          en: tex`What is the radius of the circle $${circle.equation}$?`,
          zh: tex`写出圆 $${circle.equation}$ 的半径。`,
        },
        circle,
        answer: circle.r,
        isLength: true,
        mistakes: radiusMistakes(circle),
        hint: { en: tex`The number on the right is $${R}^2$.`, zh: tex`等号右边的数是 $${R}^2$。` },
        draw: (radius) => [circleMark(circle.center, Math.abs(radius))],
        reveals: [dotMark(circle.center, { term: 'center' })],
        working: { ...readingOff(circle), problem: [equationRow('c', circle.equation), 'find Radius(c)'] },
      });
    },
  },
  {
    name: 'write-equation',
    title: { en: 'Write the equation', zh: '写出标准方程' },
    make(random, level) {
      const circle = drawCircle(random, level);
      const [pole, r] = [coordinates(circle.center, 'center'), circle.r];
      return askEquation({
        prompt: {
          en: tex`A dog runs around a pole at $${pole}$ on a taut rope of length $${r}$. Write the equation of its path in standard form.`,
          zh: tex`旗杆在 $${pole}$，绳长 $${r}$，小狗绷直绳子绕圈跑。写出它跑过的圆的标准方程。`,
        },
        answer: circlePolynomial(circle.center, circle.radiusSquared),
        form: 'standard',
        mistakes: equationMistakes(circle),
        hint: {
          en: tex`Put the numbers into $${STANDARD_FORM}$. Taking away a negative number adds.`,
          zh: tex`把数代入 $${STANDARD_FORM}$。减去一个负数等于加上它的相反数。`,
        },
        givens: [dotMark(circle.center, { term: 'center' })],
        working: {
          ...circle.working,
          problem: [pointRow('C', circle.center), circleRow('c', 'C', r), 'find c'],
        },
      });
    },
  },
  {
    name: 'test-point',
    title: { en: 'Inside, on or outside', zh: '点与圆的位置关系' },
    make(random, level) {
      const legs = level === 2 ? vector(random.signed(1, 5), random.signed(1, 5)) : tidyLegs(random, level);
      const circle = drawCircle(random, level, closeRadiusSquared(random, level, legs));
      const bone = add(circle.center, legs);
      const collision = circlePoint(circle, bone);
      return askChoice({
        prompt: {
          en: tex`Is the point $${coordinates(bone)}$ inside, on or outside the circle $${circle.equation}$?`,
          zh: tex`点 $${coordinates(bone)}$ 在圆 $${circle.equation}$ 的内部、圆上，还是外部？`,
        },
        options: POINT_VERDICTS,
        answer: collision.verdict,
        mistakes: [unsquaredRadius(collision), ...verdictMistakes(collision.verdict)],
        hint: POSITION_HINT,
        givens: [dotMark(bone, { label: coordinates(bone) })],
        reveals: [circleMark(circle.center, circle.r), dotMark(circle.center, { term: 'center' })],
        working: {
          scene: { ...circle.working.scene, bone },
          from: 'equation',
          problem: [equationRow('c', circle.equation), pointRow('P', bone), 'find Position(P, c)'],
        },
      });
    },
  },
];

export default questions;
