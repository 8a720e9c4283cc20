import { circleOf, circlePoint, type Circle, type Collision, type Verdict } from '../geometry';
import { sentences, type Text } from '../i18n/language';
import { ONE } from '../math/fraction';
import { Surd } from '../math/surd';
import { lengthSquared, subtract, type Vector } from '../math/vector';
import { coordinates } from '../notation/arithmetic';
import { D, R } from '../notation/symbols';
import { tex } from '../notation/tex';
import { leadingTo, unsquaredRadius } from '../methods/mistakes/circleMistakes';
import { gapsAdded, rootTaken } from '../methods/mistakes/distanceMistakes';
import { verdictMistakes } from '../methods/mistakes/verdictMistakes';
import { askChoice, askNumber, askPoint, type Mistake } from '../derivation/ask';
import type { Question, QuestionWorking } from './question';
import { centerMark, circleMark, dotMark, pathMark, reachMarks, type Mark } from '../derivation/marks';
import type { Changes } from '../scene/fields';

// Every collision test finds the closest point, then d², then the verdict. A question can stop at any of
// the three, and a wrong closest point carries through to the other two.

/** A circle's center near a shape. */
export interface Encounter<S> {
  /** Says where the shape is. */
  readonly setting: Text;
  /** Such as "the rug". */
  readonly noun: Text;
  readonly marks: readonly Mark[];
  readonly center: Vector;
  readonly test: (circle: Circle) => Collision;
  /** Wrong closest points, worded so that they also explain a wrong distance or verdict. */
  readonly slips: readonly Mistake<Vector>[];
  /** How to find the closest point. */
  readonly hint: Text;
  readonly scene: (radius: Surd) => Changes<S>;
}

type Steps<S> = Omit<QuestionWorking<S>, 'scene'>;

/** The closest point and d², which no radius changes. */
export const measure = ({ center, test }: Encounter<unknown>): Collision =>
  test({ center, radiusSquared: ONE });

const givensOf = ({ marks, center }: Encounter<unknown>): Mark[] => [...marks, centerMark(center, 'C')];

function closestMarks({ center }: Encounter<unknown>, { closest }: Collision): Mark[] {
  return [pathMark([center, closest], { term: 'distance' }), dotMark(closest)];
}

export function askClosest<S>(encounter: Encounter<S>, dragBy: number, steps: Steps<S>): Question<S> {
  const { setting, noun, center, slips, hint, scene } = encounter;
  const place = coordinates(center, 'center');
  return askPoint({
    prompt: sentences(setting, {
      en: tex`Mark the point of ${noun.en} that is closest to $C${place}$.`,
      zh: tex`标出${noun.zh}上离 $C${place}$ 最近的点。`,
    }),
    answer: measure(encounter).closest,
    dragBy,
    mistakes: slips,
    hint,
    givens: givensOf(encounter),
    draw: (point) => [pathMark([center, point])],
    working: { scene: scene(Surd.of(1)), ...steps },
  });
}

export function askDistanceSquared<S>(encounter: Encounter<S>, steps: Steps<S>): Question<S> {
  const { setting, noun, center, slips, hint, scene } = encounter;
  const [collision, place] = [measure(encounter), coordinates(center, 'center')];
  return askNumber({
    prompt: sentences(setting, {
      en: tex`Find $${D}^2$, the squared distance from $C${place}$ to the closest point of ${noun.en}.`,
      zh: tex`求 $C${place}$ 到${noun.zh}上最近点的距离的平方 $${D}^2$。`,
    }),
    asks: ['d²'],
    answer: collision.distanceSquared,
    mistakes: [
      ...leadingTo(slips, (wrong) => lengthSquared(subtract(center, wrong))),
      rootTaken(collision.distanceSquared),
      gapsAdded(collision.gap),
    ],
    hint: sentences(hint, { en: 'Then square the two gaps and add.', zh: '再把两段间距平方后相加。' }),
    givens: givensOf(encounter),
    reveals: closestMarks(encounter, collision),
    draw: (value) => reachMarks(center, value),
    working: { scene: scene(Surd.of(1)), ...steps },
  });
}

interface VerdictAsking<S> extends Steps<S> {
  readonly radius: Surd;
  readonly options: Readonly<Record<Verdict, Text>>;
  /** Mistakes that no wrong closest point explains. */
  readonly others?: (collision: Collision, circle: Circle) => readonly Mistake<Verdict>[];
}

export function askVerdict<S>(
  encounter: Encounter<S>,
  { radius, options, others, ...steps }: VerdictAsking<S>,
): Question<S> {
  const { setting, noun, center, test, slips, hint, scene } = encounter;
  const circle = circleOf(center, radius);
  const [collision, place] = [test(circle), coordinates(center, 'center')];
  return askChoice({
    prompt: sentences(setting, {
      en: tex`A circle has center $C${place}$ and radius $${radius}$. Are the circle and ${noun.en} apart, touching or overlapping?`,
      zh: tex`一个圆的圆心是 $C${place}$，半径是 $${radius}$。它与${noun.zh}是分离、刚好接触，还是重叠？`,
    }),
    options,
    answer: collision.verdict,
    mistakes: [
      ...(others?.(collision, circle) ?? []),
      ...leadingTo(slips, (wrong) => circlePoint(circle, wrong).verdict),
      unsquaredRadius(collision),
      ...verdictMistakes(collision.verdict),
    ],
    hint: sentences(hint, {
      en: tex`Then compare $${D}^2$ with $${R}^2$.`,
      zh: tex`再比较 $${D}^2$ 与 $${R}^2$。`,
    }),
    givens: givensOf(encounter),
    reveals: [circleMark(center, radius), ...closestMarks(encounter, collision)],
    working: { scene: scene(radius), ...steps },
  });
}

/** Of several points, the one nearest to `center`. */
export function nearestOf(center: Vector, points: readonly Vector[]): Vector | undefined {
  const away = (point: Vector): number => Number(lengthSquared(subtract(center, point)));
  return [...points].sort((a, b) => away(a) - away(b))[0];
}
