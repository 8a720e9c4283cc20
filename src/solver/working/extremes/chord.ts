import { sentences, type Text } from '../../../i18n/language';
import { distance } from '../../../methods/distance';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { R } from '../../../notation/symbols';
import { across, isFixed, lineValue, minus, norm, signOf } from '../../model/things';
import { askIdea } from '../idea';
import { CHORD_FORMULA, chordIn } from '../letters/measures';
import { writePivot } from '../letters/pivot';
import { footSketch } from '../letters/sketch';
import { symbolFor } from '../phrase';
import { tex, treeOfQuantity } from '../print';
import { between, boundLines, type Route } from './route';

const written = treeOfQuantity;

const LEFT_OUT: Text = {
  en: 'Take care: the equation gives every line through the point but one, and that is the line of this chord.',
  zh: '注意：过定点的直线中，恰有一条不能由这个方程表示，它正是这条弦所在的直线。',
};

/** The chords of a circle through a point inside it. */
export const chordThroughPoint: Route = ({ asked, asking, isOnlyApproached, sheet }) => {
  const [family, circle] = chordIn(asked) ?? [];
  if (!family || !circle || !isFixed(circle)) return undefined;
  sheet.work(circle);
  const pivot = writePivot(family, sheet);
  if (!pivot || signOf(lineValue(circle, pivot)) !== -1) return undefined;
  const [{ center }, p] = [sheet.centered(circle), sheet.point(pivot)];
  const gap = minus(pivot, circle.center);
  const [low, high, side] = [
    circle.squared.sub(norm(gap)).sqrt().mul(2),
    circle.radius.mul(2),
    math`${center.name}${p.name}`,
  ];
  const marks = norm(gap).isZero ? [] : footSketch(circle.center, across(gap, pivot), circle)({});
  sheet.add(
    'extreme',
    'line',
    ...distance(center, p, sheet.style).steps,
    {
      name: 'idea',
      title: { en: 'Turn the chord about the point', zh: '让弦绕定点转动' },
      why: {
        en: tex`$${p.name}$ is inside the circle, and no line through it is further from the center than $|${side}|$. So the shortest chord is perpendicular to $${side}$. The longest is a diameter.`,
        zh: tex`点 $${p.name}$ 在圆内，圆心到过它的直线的距离不超过 $|${side}|$。所以垂直于 $${side}$ 的弦最短，直径最长。`,
      },
      marks,
      ask: () =>
        askIdea({
          prompt: {
            en: tex`Which chord through $${p.name}$ is the shortest?`,
            zh: tex`过点 $${p.name}$ 的弦中，哪一条最短？`,
          },
          hint: {
            en: 'The further a chord is from the center, the shorter it is.',
            zh: '弦离圆心越远，就越短。',
          },
          right: { en: tex`The one perpendicular to $${side}$`, zh: tex`垂直于 $${side}$ 的弦` },
          wrong: [
            [
              { en: tex`The one along $${side}$`, zh: tex`沿着 $${side}$ 的弦` },
              { en: 'That is a diameter, the longest of all.', zh: '那是直径，是最长的弦。' },
            ],
          ],
        }),
    },
    {
      name: 'bounds',
      title: { en: 'Measure that chord', zh: '求这条弦的长' },
      why: sentences(CHORD_FORMULA, isOnlyApproached ? LEFT_OUT : undefined),
      numbers: boundLines(
        symbolFor(asked) ?? letter('L'),
        asking,
        chain(
          math`2\sqrt{${R}^2 - |${side}|^2}`,
          math`2\sqrt{${written(circle.squared)} - ${written(norm(gap))}}`,
          written(low),
        ),
        chain(math`2${R}`, written(high)),
      ),
      marks,
    },
  );
  return between(low, high);
};
