import { circlePolynomial } from '../../algebra';
import type { Expression } from '../../algebra/expression';
import { minus } from '../../algebra/polynomial';
import type { CirclePosition } from '../../geometry';
import { verdictOf } from '../../geometry/verdict';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, lengthSquared, subtract, vector, type Vector } from '../../math/vector';
import { coordinates, zeroForm } from '../../notation/arithmetic';
import { standardForm } from '../../notation/circle';
import { math } from '../../notation/math';
import { DECIMALS } from '../../notation/style';
import { D, R1, R2, REACH, SLACK } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { SHAPE_VERDICTS } from '../../lesson/verdictText';
import { tidyEquation } from '../../derivation/answer';
import {
  FIVE_POSITIONS,
  conditionMistakes,
  positionMistakes,
  type Five,
} from '../../methods/circlesPosition';
import { CHORD_HINT, commonChord, constantSignKept } from '../../methods/commonChord';
import { askChoice, askEquation, type Mistake } from '../../derivation/ask';
import type { OwnStep, QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, circleMark, discMarks, type Mark } from '../../derivation/marks';
import { gridSymmetry, isHandy, tidyLegs, tidyPoint } from '../../practice/tidyNumbers';
import { verdictMistakes } from '../../methods/mistakes/verdictMistakes';
import { circleRow, equationRow, pointRow } from '../../scene/solveLink';
import { circlesOf, collisionOf, type Pair, type Scene } from './solve';
import { C1, C2 } from './symbols';
import { tangentQuestions } from './tangentQuestions';

const ofFive = (position: CirclePosition): Five | undefined =>
  position === 'identical' ? undefined : position;

const bothCircles = ({ center, r, other, r2 }: Pair): Mark[] => [
  ...discMarks(center, r),
  circleMark(other, r2, { term: 'shape' }),
  centerMark(other),
];

/** Whole radii whose sum, or else difference, is next to the distance between the centers, or equal to it. */
function drawPair(random: Random, level: Level, near: 'sum' | 'difference'): Pair | undefined {
  const center = tidyPoint(random, level === 1 ? 1 : 2);
  const offset =
    level === 3 && random.pick([true, false])
      ? tidyLegs(random, 3)
      : near === 'sum'
        ? tidyLegs(random, level === 1 ? 1 : 2)
        : gridSymmetry(random)(random.pick([vector(3, 4), vector(3, 0), vector(4, 0)]));
  const target = Math.round(Math.sqrt(Number(lengthSquared(offset)))) + random.whole(-1, 1);
  const r2 = near === 'sum' ? random.whole(2, target - 1) : random.whole(1, 3);
  const [r, other] = [near === 'sum' ? target - r2 : target + r2, add(center, offset)];
  return r > 0 && isHandy(other, level) ? { center, r: Surd.of(r), other, r2: Surd.of(r2) } : undefined;
}

function equationsOf({ center, r, other, r2 }: Pair, isGeneral: boolean): [Expression, Expression] {
  const written = (at: Pair['center'], radius: Surd): Expression =>
    isGeneral ? zeroForm(circlePolynomial(at, radius.square())) : standardForm(at, radius.square());
  return [written(center, r), written(other, r2)];
}

function readingStep(scene: Pair): OwnStep {
  const { center, r, other, r2 } = scene;
  const [first, second] = equationsOf(scene, false);
  return {
    title: { en: 'Read the centers and radii', zh: '读出圆心和半径' },
    why: {
      en: 'The standard form shows them. Complete the squares first, where that is still to do.',
      zh: '从标准方程可以直接读出。如果给的是一般方程，就先配方。',
    },
    numbers: [
      first,
      math`C_1 = ${coordinates(center, 'center')} \qquad ${R1} = ${r}`,
      second,
      math`C_2 = ${coordinates(other, 'shape')} \qquad ${R2} = ${r2}`,
    ],
  };
}

function squaresForRadii(scene: Pair): Mistake<Five> {
  return {
    name: 'square-for-radius',
    gives: ofFive(collisionOf({ ...scene, r: scene.r.square(), r2: scene.r2.square() }).position),
    says: {
      en: 'Did you take the right sides for the radii? They are the squares of the radii.',
      zh: '是不是把标准方程右边的数当成半径了？那是半径的平方。',
    },
  };
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'do-they-collide',
    title: { en: 'Do they collide?', zh: '判断是否相撞' },
    make(random, level) {
      const scene = drawPair(random, level, 'sum');
      if (!scene) return undefined;
      const { center, r, other, r2 } = scene;
      const { verdict, distanceSquared, position } = collisionOf(scene);
      if (position === 'identical') return undefined;
      const against = (bound: Surd): typeof verdict => verdictOf(distanceSquared.compare(bound));
      const [first, second] = [coordinates(center, 'center'), coordinates(other, 'shape')];
      return askChoice({
        prompt: {
          en: tex`One ball has center $${first}$ and radius $${r}$. Another has center $${second}$ and radius $${r2}$. Are they apart, touching or overlapping?`,
          zh: tex`一个球的圆心是 $${first}$，半径是 $${r}$；另一个的圆心是 $${second}$，半径是 $${r2}$。它们是分离、刚好接触，还是重叠？`,
        },
        options: SHAPE_VERDICTS,
        answer: verdict,
        mistakes: [
          {
            name: 'squares-added',
            gives: against(r.square().add(r2.square())),
            says: {
              en: tex`Did you compare with $${R1}^2 + ${R2}^2$? That is too small. Add the radii first, then square: $(${REACH})^2$.`,
              zh: tex`是不是和 $${R1}^2 + ${R2}^2$ 比了？那样偏小。半径要先相加，再平方：$(${REACH})^2$。`,
            },
          },
          {
            name: 'sum-not-squared',
            gives: against(r.add(r2)),
            says: {
              en: tex`Did you compare $${D}^2$ with $${REACH}$? Square that sum too.`,
              zh: tex`是不是拿 $${D}^2$ 和 $${REACH}$ 比了？半径之和也要平方。`,
            },
          },
          ...verdictMistakes(verdict, D, REACH),
        ],
        hint: {
          en: tex`Compare the squared distance between the centers with $(${REACH})^2$.`,
          zh: tex`把圆心距的平方与 $(${REACH})^2$ 比较。`,
        },
        givens: [centerMark(center, 'C_1'), centerMark(other, 'C_2')],
        reveals: bothCircles(scene),
        working: {
          scene,
          problem: [
            pointRow('C1', center),
            circleRow('c1', 'C1', r),
            pointRow('C2', other),
            circleRow('c2', 'C2', r2),
            'find Position(c1, c2)',
          ],
          until: 'compare',
          only: ['distance', 'reach', 'compare'],
        },
      });
    },
  },
  ...tangentQuestions,
  {
    name: 'position',
    title: { en: 'The five positions', zh: '圆与圆的位置关系' },
    make(random, level) {
      const scene = drawPair(random, level, random.pick(['sum', 'difference']));
      const answer = scene && ofFive(collisionOf(scene).position);
      if (!scene || !answer) return undefined;
      const [first, second] = equationsOf(scene, level === 3);
      const { center, r, other, r2 } = scene;
      return askChoice({
        prompt:
          level === 1
            ? {
                en: tex`Two circles have centers $${coordinates(center)}$ and $${coordinates(other)}$, and radii $${r}$ and $${r2}$. How do they lie?`,
                zh: tex`两圆的圆心分别是 $${coordinates(center)}$ 和 $${coordinates(other)}$，半径分别是 $${r}$ 和 $${r2}$。判断它们的位置关系。`,
              }
            : {
                en: tex`How do the circles $${first}$ and $${second}$ lie?`,
                zh: tex`判断圆 $${first}$ 与圆 $${second}$ 的位置关系。`,
              },
        options: FIVE_POSITIONS,
        answer,
        mistakes: [
          ...positionMistakes(answer, D),
          ...(level > 1 ? [squaresForRadii(scene)] : []),
          ...conditionMistakes(D),
        ],
        hint: {
          en: tex`Find $${D}$, and place it on a number line marked $${SLACK}$ and $${REACH}$.`,
          zh: tex`求出圆心距 $${D}$，再分别与 $${SLACK}$ 和 $${REACH}$ 比较。`,
        },
        reveals: bothCircles(scene),
        working: {
          scene,
          problem: [equationRow('c1', first), equationRow('c2', second), 'find Position(c1, c2)'],
          until: 'positions',
          only: ['distance', 'positions'],
          before: level > 1 ? readingStep(scene) : undefined,
        },
      });
    },
  },
  {
    name: 'common-chord',
    title: { en: 'Common chord', zh: '求公共弦所在直线' },
    levels: [2, 3],
    make(random, level) {
      // Both pass through one grid point, so they meet.
      const [center, other, shared] = [
        tidyPoint(random, 2, 3),
        tidyPoint(random, 2, 3),
        tidyPoint(random, 2, 2),
      ];
      const radiusFrom = (from: Vector): Surd => Surd.sqrt(lengthSquared(subtract(shared, from)));
      const scene = { center, r: radiusFrom(center), other, r2: radiusFrom(other) };
      if (scene.r.compare(2) < 0 || scene.r2.compare(2) < 0 || collisionOf(scene).position !== 'intersecting')
        return undefined;
      const chord = minus(
        circlePolynomial(center, scene.r.square()),
        circlePolynomial(other, scene.r2.square()),
      );
      const [one, two] = circlesOf(scene);
      const [first, second] = equationsOf(scene, level === 2);
      return askEquation({
        prompt: {
          en: tex`The circles $${first}$ and $${second}$ cross at two points. Find the equation of the line through those points.`,
          zh: tex`圆 $${first}$ 与圆 $${second}$ 相交，求公共弦所在直线的方程。`,
        },
        answer: tidyEquation(chord),
        mistakes: [constantSignKept(one, two)],
        hint: CHORD_HINT,
        reveals: bothCircles(scene),
        working: {
          scene,
          problem: [
            equationRow('c1', first),
            equationRow('c2', second),
            'A, B = Intersect(c1, c2)',
            'find Line(A, B)',
          ],
          until: 'crossings',
          only: [],
          after: commonChord({ ...one, name: C1 }, { ...two, name: C2 }, DECIMALS).steps[0],
        },
      });
    },
  },
];

export default questions;
