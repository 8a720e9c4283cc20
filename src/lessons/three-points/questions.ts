import { circlePolynomial, linePolynomial } from '../../algebra';
import type { Polynomial } from '../../algebra/polynomial';
import { midpointOf, dropPerpendicular, type Circle } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { isWhole } from '../../math/fraction';
import type { RealLike } from '../../math/real';
import { add, lengthSquared, subtract, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { plain } from '../../notation/plain';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { curveMarks } from '../../derivation/answer';
import { equationMistakes, equationOf, leadingTo } from '../../methods/mistakes/circleMistakes';
import { squaringMistakes } from '../../methods/mistakes/distanceMistakes';
import { distanceToLineMistakes } from '../../methods/mistakes/lineMistakes';
import { drawLineNear, statedLine } from '../../practice/lines';
import { askEquation, type Mistake } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { centerMark, pathMark } from '../../derivation/marks';
import { tidyLegs, tidyPoint } from '../../practice/tidyNumbers';
import { findingCircle } from './givenRows';
import type { Scene } from './solve';
import { placeCenter, pointMarks, throughThree } from './triangleQuestions';

const polynomialOf = ({ center, radiusSquared }: Circle): Polynomial =>
  circlePolynomial(center, radiusSquared);

const withRadiusSquared = (center: Vector, mistakes: readonly Mistake<RealLike>[]): Mistake<Polynomial>[] =>
  leadingTo(mistakes, (wrong) => (Number(wrong) > 0 ? equationOf(center, wrong) : undefined));

const IN_STANDARD_FORM: Text = { en: 'Write its equation in standard form.', zh: '求它的标准方程。' };

const questions: QuestionType<Scene>[] = [
  {
    name: 'center-and-point',
    title: { en: 'From a center and a point', zh: '已知圆心和一点' },
    make(random, level) {
      const center = tidyPoint(random, level);
      const p = add(center, tidyLegs(random, level === 1 ? 1 : 3));
      const circle = { center, radiusSquared: lengthSquared(subtract(p, center)) };
      const [middle, rim] = [coordinates(center, 'center'), coordinates(p, 'point')];
      return askEquation({
        prompt: sentences(
          {
            en: tex`A circle has center $${middle}$ and passes through $P${rim}$.`,
            zh: tex`一个圆的圆心是 $${middle}$，且经过点 $P${rim}$。`,
          },
          IN_STANDARD_FORM,
        ),
        answer: polynomialOf(circle),
        form: 'standard',
        mistakes: [
          ...equationMistakes(circle),
          ...withRadiusSquared(center, squaringMistakes(center, p)),
          {
            name: 'point-for-center',
            gives: polynomialOf({ ...circle, center: p }),
            says: {
              en: 'The size is right, but the brackets hold $P$. They should hold the center.',
              zh: '半径对了，但括号里写的是 $P$ 的坐标，应该写圆心的。',
            },
          },
        ],
        hint: {
          en: tex`$${R}^2$ is the squared distance from the center to $P$.`,
          zh: tex`$${R}^2$ 就是圆心到 $P$ 的距离的平方。`,
        },
        givens: [centerMark(center), ...pointMarks(p)],
        working: findingCircle({ given: 'point', center, p }, 'equation'),
      });
    },
  },
  placeCenter,
  {
    name: 'diameter',
    title: { en: 'From a diameter', zh: '已知直径的端点' },
    make(random, level) {
      const drawEnd = (): Vector => (level === 1 ? tidyPoint(random, 1, 9) : tidyPoint(random, 2, 6));
      const [p, q] = [drawEnd(), drawEnd()];
      const center = midpointOf(p, q);
      const circle = { center, radiusSquared: lengthSquared(subtract(p, center)) };
      // Only level 3 has halves.
      if (circle.radiusSquared.lt(5) || (isWhole(center.x) && isWhole(center.y)) === (level === 3))
        return undefined;
      const [first, second] = [coordinates(p, 'point'), coordinates(q, 'point')];
      return askEquation({
        prompt: sentences(
          {
            en: tex`A circle has a diameter from $P${first}$ to $Q${second}$.`,
            zh: tex`一个圆以线段 $PQ$ 为直径，其中 $P${first}$，$Q${second}$。`,
          },
          IN_STANDARD_FORM,
        ),
        answer: polynomialOf(circle),
        form: 'standard',
        mistakes: [
          ...equationMistakes(circle),
          {
            name: 'square-halved',
            gives: circlePolynomial(center, circle.radiusSquared.mul(2)),
            says: {
              en: 'Did you halve $PQ^2$? Half the length has only a quarter of the square.',
              zh: '是不是把 $PQ^2$ 除以 2 了？长度减半，平方就只剩四分之一。',
            },
          },
          {
            name: 'difference-for-midpoint',
            gives: polynomialOf({ ...circle, center: subtract(q, center) }),
            says: {
              en: 'Did you subtract the ends? The midpoint is their average: add them, then halve.',
              zh: '是不是把端点的坐标相减了？中点坐标是平均数：先相加，再除以 2。',
            },
          },
        ],
        hint: {
          en: 'The center is the midpoint, and the radius goes from there to either end.',
          zh: '圆心是 $PQ$ 的中点，半径是圆心到任一端点的距离。',
        },
        givens: [pathMark([p, q]), ...pointMarks(p, q)],
        working: findingCircle({ given: 'diameter', p, q }, 'equation'),
      });
    },
  },
  {
    name: 'center-and-tangent',
    title: { en: 'From a center and a tangent', zh: '已知圆心和切线' },
    make(random, level) {
      const center = tidyPoint(random, level === 1 ? 1 : 2);
      const line = drawLineNear(random, level, center);
      const polynomial = linePolynomial(line.a, line.b, line.c);
      const { distanceSquared, foot } = dropPerpendicular(center, line);
      if (!distanceSquared.rational) return undefined;
      const circle = { center, radiusSquared: distanceSquared.rational };
      const [middle, equation] = [coordinates(center, 'center'), statedLine(line)];
      return askEquation({
        prompt: sentences(
          {
            en: tex`A circle has center $${middle}$ and is tangent to the line $${equation}$.`,
            zh: tex`一个圆的圆心是 $${middle}$，且与直线 $${equation}$ 相切。`,
          },
          IN_STANDARD_FORM,
        ),
        answer: polynomialOf(circle),
        form: 'standard',
        mistakes: [
          ...equationMistakes(circle),
          ...leadingTo(distanceToLineMistakes(center, line), (wrong) =>
            wrong.equals(0) ? undefined : circlePolynomial(center, wrong),
          ),
        ],
        hint: {
          en: 'The radius is the distance from the center to the line.',
          zh: '半径等于圆心到这条直线的距离。',
        },
        givens: [centerMark(center), ...curveMarks(polynomial)],
        reveals: [pathMark([center, foot], { term: 'radius' })],
        working: findingCircle({ given: 'tangent', center, line: plain(equation) }, 'equation'),
      });
    },
  },
  throughThree,
];

export default questions;
