import { product, totalDegree } from '../../../algebra/letters/poly';
import { atomsIn, Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import { straightMark } from '../../../derivation/marks';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { valueIn } from '../../answer/range';
import { readOff } from '../../model/equations';
import { realLineIn } from '../../model/figure';
import { line, point, X, Y } from '../../model/things';
import { byDistance } from '../conditions/meeting';
import { askIdea } from '../idea';
import { hasRoots, reduce } from '../letters/demand';
import { inequalityStep, stretchesOf } from '../letters/inequality';
import { lengthToLine } from '../letters/measures';
import { lineSketch } from '../letters/sketch';
import { symbolFor } from '../phrase';
import { collected, tex, tidied, treeOfQuantity, treeOfThing } from '../print';
import { reach } from './reach';
import { backStep, between, boundLines, overCircle, type Route } from './route';

const written = treeOfQuantity;

/** x − y or y/x: call it t, and the point is on a line that must meet the circle. */
export const byMovingLine: Route = (question) => {
  const { circle, mover, value } = overCircle(question) ?? {};
  if (
    !circle ||
    !mover ||
    !value ||
    hasRoots(value) ||
    totalDegree(value.top) > 1 ||
    totalDegree(product(value.bottom)) > 1
  )
    return undefined;
  const { sheet } = question;
  const name = sheet.valueName();
  const { of } = readOff(value.sub(Quantity.letter(name)));
  const moving = line(of(1, 0), of(0, 1), of(0, 0));
  sheet.work(circle);
  sheet.add('extreme', 'line', {
    name: 'line',
    title: { en: 'See it as a line', zh: '把式子看作直线' },
    why: {
      en: tex`Write $${sheet.nameOf(mover)}(x, y)$, and call the value $${nameTree(name)}$. The point is then on this line, as well as on the circle.`,
      zh: tex`设 $${sheet.nameOf(mover)}(x, y)$，所求的值为 $${nameTree(name)}$。这个点既在圆上，又在下面的直线上。`,
    },
    numbers: [math`${written(value)} = ${nameTree(name)}`, treeOfThing(moving)],
    marksAt: (values) => {
      const now = valueIn(question.asked).at(values)?.real;
      return now ? lineSketch(moving)({ ...values, [name]: now }) : [];
    },
    ask: () =>
      askIdea({
        prompt: {
          en: tex`Where are all the points $(x, y)$ that give $${written(value)}$ one and the same value?`,
          zh: tex`使 $${written(value)}$ 取同一个值的点 $(x, y)$，组成什么图形？`,
        },
        hint: {
          en: 'Set it equal to a number, and tidy the equation.',
          zh: '令它等于一个常数，整理方程看一看。',
        },
        right: { en: 'On a line', zh: '直线' },
        wrong: [[{ en: 'On a circle', zh: '圆' }], [{ en: 'On a parabola', zh: '抛物线' }]],
      }),
  });
  const { why, demands, ask } = byDistance(moving, circle, '≤', sheet);
  const [inequality] = demands.map((demand) => reduce(demand));
  if (!inequality) return undefined;
  sheet.add(
    'extreme',
    'line',
    {
      name: 'meets',
      title: { en: 'The line must meet the circle', zh: '直线与圆要有公共点' },
      why,
      numbers: inequality.lines,
      ask,
    },
    inequalityStep(inequality, name),
  );
  return stretchesOf([inequality], name);
};

/** |3x + 4y − 10| is 5 times the distance from a line. */
export const byDistanceFromLine: Route = (question) => {
  const { circle, mover, value } = overCircle(question) ?? {};
  const [atom] = value ? atomsIn([value.top], value.atoms).map((name) => value.atoms[name]) : [];
  if (!circle || !mover || !value || atom?.kind !== 'absolute' || totalDegree(atom.inner) !== 1)
    return undefined;
  const { asked, asking, sheet } = question;
  const { of } = readOff(value.with(atom.inner));
  const edge = tidied(line(of(1, 0), of(0, 1), of(0, 0)));
  const gap = lengthToLine(point(X, Y), edge);
  const times = value.div(gap.value);
  if (times.real?.sign() !== 1) return undefined;
  sheet.add('extreme', 'line', {
    name: 'distance',
    title: { en: 'See it as a distance', zh: '把式子看作距离' },
    why: {
      en: tex`Write $${sheet.nameOf(mover)}(x, y)$, and let $h$ be its distance from the line $${treeOfThing(edge)}$.`,
      zh: tex`设 $${sheet.nameOf(mover)}(x, y)$，它到直线 $${treeOfThing(edge)}$ 的距离为 $h$。`,
    },
    numbers: [math`h = ${gap.tree}`, math`${written(value)} = ${collected([[times, 'h']])}`],
    marks: [straightMark(realLineIn(edge))],
  });
  const [low, high] = reach(circle, edge, letter('h'), question);
  const [least, most] = [low, high].map((end) =>
    chain(math`${written(times)} \times ${written(end)}`, written(end.mul(times))),
  );
  sheet.add(
    'extreme',
    undefined,
    backStep(letter('h'), boundLines(symbolFor(asked) ?? written(value), asking, least, most)),
  );
  return between(low.mul(times), high.mul(times));
};
