import { circlePolynomial } from '../../algebra';
import { circleThrough, wholeOffsets, type Circle } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import type { Random } from '../../math/random';
import { add, lengthSquared, ORIGIN, scale, subtract, vector, type Vector } from '../../math/vector';
import { wrongCenters } from '../../methods/circleThroughThree';
import { coordinates } from '../../notation/arithmetic';
import { GENERAL_FORM } from '../../notation/circle';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { askEquation, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { circleMark, dotMark, lineMark, type Mark } from '../../derivation/marks';
import { isHandy, someOf, tidyPoint } from '../../practice/tidyNumbers';
import type { Changes } from '../../scene/fields';
import { findingCircle } from './givenRows';
import type { Scene } from './solve';

const NAMES = ['P', 'Q', 'R'];

export const pointMarks = (...points: Vector[]): Mark[] =>
  points.map((point, index) => dotMark(point, { label: NAMES[index] }));

interface Triangle extends Circle {
  readonly scene: Changes<Scene>;
  readonly points: readonly [Vector, Vector, Vector];
  readonly setting: Text;
}

/**
 * Three grid points of a circle. At level 1 both chords run along the grid, at level 2 one does, and at
 * level 3 neither, and the center may lie between grid lines.
 */
function drawTriangle(random: Random, level: Level): Triangle | undefined {
  const isHalved = level === 3 && random.pick([true, false]);
  const unit = exact(isHalved ? 0.5 : 1);
  const center = add(
    tidyPoint(random, level === 1 ? 1 : 2, level === 1 ? 5 : 3),
    isHalved ? vector(0.5, 0.5) : ORIGIN,
  );
  const offsets = wholeOffsets(exact(random.pick(isHalved ? [26, 34, 50] : [5, 10, 13, 25])));
  const [corner = ORIGIN, ...others] = someOf(random, offsets, 3);
  const mirrored = [vector(corner.x.neg(), corner.y), vector(corner.x, corner.y.neg())];
  const [q, p, third] = [corner, ...(level === 1 ? mirrored : others)].map((offset) =>
    add(center, scale(offset, unit)),
  );
  if (!p || !q || !third || ![p, q, third].every((point) => isHandy(point, level))) return undefined;
  const alongGrid = [p, third].filter(({ x, y }) => x.equals(q.x) || y.equals(q.y)).length;
  if (alongGrid !== 3 - level || circleThrough(p, q, third).fault) return undefined;
  const [first, second, last] = [coordinates(p), coordinates(q), coordinates(third)];
  return {
    center,
    radiusSquared: lengthSquared(subtract(p, center)),
    points: [p, q, third],
    scene: { given: 'three', p, q, third },
    setting: {
      en: tex`A circle passes through $P${first}$, $Q${second}$ and $R${last}$.`,
      zh: tex`一个圆经过 $P${first}$、$Q${second}$、$R${last}$ 三点。`,
    },
  };
}

export const placeCenter: QuestionType<Scene> = {
  name: 'place-center',
  title: { en: 'Mark the center', zh: '标出圆心' },
  make(random, level) {
    const triangle = drawTriangle(random, level);
    if (!triangle) return undefined;
    const { points, radiusSquared, scene, setting } = triangle;
    const { center, bisectors } = circleThrough(...points);
    return (
      center &&
      askPoint({
        prompt: sentences(setting, { en: 'Mark its center.', zh: '标出它的圆心。' }),
        answer: center,
        dragBy: level === 3 ? 0.5 : 1,
        mistakes: wrongCenters(...points),
        hint: {
          en: 'The center is equally far from $P$ and $Q$, so it is on their perpendicular bisector. The same goes for $Q$ and $R$.',
          zh: '圆心到 $P$、$Q$ 的距离相等，所以在 $PQ$ 的垂直平分线上。对 $Q$、$R$ 也是一样。',
        },
        givens: pointMarks(...points),
        reveals: [
          circleMark(center, Math.sqrt(Number(radiusSquared))),
          ...bisectors.map(({ midpoint, line }) =>
            lineMark(
              midpoint,
              { x: line.b.add(midpoint.x), y: line.a.neg().add(midpoint.y) },
              { term: 'along', dashed: true },
            ),
          ),
        ],
        working: { scene, until: 'center' },
      })
    );
  },
};

export const throughThree: QuestionType<Scene> = {
  name: 'through-three',
  title: { en: 'Through three points', zh: '过三点的圆' },
  make(random, level) {
    const triangle = drawTriangle(random, level);
    if (!triangle) return undefined;
    const { center, points, radiusSquared, scene, setting } = triangle;
    return askEquation({
      prompt: sentences(setting, { en: 'Write its equation in general form.', zh: '求它的一般方程。' }),
      answer: circlePolynomial(center, radiusSquared),
      form: 'general',
      mistakes: [
        {
          name: 'both-signs',
          gives: circlePolynomial(subtract(ORIGIN, center), radiusSquared),
          says: {
            en: tex`$D$ and $E$ have their signs flipped. Multiplying out gives $D = -2${A}$ and $E = -2${B}$.`,
            zh: tex`$D$ 和 $E$ 的符号反了。展开后应该是 $D = -2${A}$，$E = -2${B}$。`,
          },
        },
        {
          name: 'constant-sign',
          gives: circlePolynomial(center, lengthSquared(center).mul(2).sub(radiusSquared)),
          mayBeRight: true,
          says: {
            en: '$D$ and $E$ are right, and $F$ has the wrong sign. Check it by putting in one of the points.',
            zh: '$D$ 和 $E$ 对了，$F$ 的符号反了。代入一个已知点检验一下。',
          },
        },
        {
          name: 'corners-dropped',
          gives: circlePolynomial(center, lengthSquared(center).add(radiusSquared)),
          says: {
            en: tex`$F$ is more than $-${R}^2$: multiplying out also gives $${A}^2 + ${B}^2$.`,
            zh: tex`$F$ 不只是 $-${R}^2$，展开后还有 $${A}^2 + ${B}^2$。`,
          },
        },
      ],
      hint: {
        en: tex`Put each point into $${GENERAL_FORM}$, and subtract to remove $F$. Or find where two perpendicular bisectors meet.`,
        zh: tex`把三点分别代入 $${GENERAL_FORM}$，两两相减消去 $F$。也可以求两条垂直平分线的交点。`,
      },
      givens: pointMarks(...points),
      working: findingCircle(scene),
    });
  },
};
