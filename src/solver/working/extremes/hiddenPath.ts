import { lettersOf, partsIn } from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameOf, nameTree } from '../../../algebra/read/statementTokens';
import { discMarks } from '../../../derivation/marks';
import { chain, distinct } from '../../../notation/arithmetic';
import { valueIn } from '../../answer/range';
import { pathOf, readOff } from '../../model/equations';
import { IN_NUMBERS } from '../../model/figure';
import { lettersIn, number, point, X, Y, ZERO, type Point, type Thing } from '../../model/things';
import { inside } from '../contacts';
import { letterIn } from '../letters/demand';
import { called, SetUp, type Tagged } from '../letters/setUp';
import { lineSketch, sketch } from '../letters/sketch';
import { symbolFor } from '../phrase';
import { equationAt, substituted, tex, treeOfQuantity, treeOfThing } from '../print';
import { labeled, Sheet } from '../sheet';
import type { Question } from './route';

// A condition on a moving point often says no more than that it keeps to a circle.

/** The line or circle to which an equation holds a point, with the step that shows it. */
export function writeHiddenPath(
  mover: Point & Thing,
  { poly, tag }: Tagged,
  sheet: Sheet,
): Thing | undefined {
  const [x, y] = [letterIn(mover.x), letterIn(mover.y)];
  const equation = x && y ? Quantity.fraction(poly).at({ [x]: X, [y]: Y }) : undefined;
  const path = equation && readOff(equation).degree > 0 ? pathOf(equation, IN_NUMBERS) : undefined;
  if (path?.kind !== 'circle' && path?.kind !== 'line') return undefined;
  const named = { ...path, tree: treeOfThing(path) };
  const [name, from] = [tex`$${sheet.nameOf(mover)}$`, tex`$${called({ poly, tag })}$`];
  const isRound = path.kind === 'circle';
  sheet.add('hidden', 'general-form', {
    name: 'path',
    title: { en: `See where ${name} can be`, zh: `看出点 ${name} 的轨迹` },
    why: isRound
      ? {
          en: `Complete the squares in ${from}: it says that ${name} is on a circle.`,
          zh: `把 ${from} 配方，可知点 ${name} 在一个圆上。`,
        }
      : { en: `${from} says that ${name} is on a line.`, zh: `由 ${from} 可知，点 ${name} 在一条直线上。` },
    numbers: distinct([equationAt(path, mover), isRound && labeled(sheet.centerName(named), path.center)]),
    marksAt: isRound
      ? sketch([path.center, point(path.radius, ZERO)], ([center, size]) => discMarks(center, size.x))
      : lineSketch(path),
  });
  return named;
}

/** The one point behind these things whose coordinates are two free letters. */
export const freePointIn = (things: readonly Thing[]): (Point & Thing) | undefined =>
  things
    .flatMap(inside)
    .find(
      (thing): thing is Point & Thing =>
        thing.kind === 'point' && !!letterIn(thing.x) && !!letterIn(thing.y) && lettersIn(thing).length === 2,
    );

/** The question again, after its one equation has been used to hold a point to a path, or to get rid of a letter. */
export function withConditionUsed(question: Question, setUp: SetUp): Question | undefined {
  const { asked, sheet } = question;
  const [equation, more] = setUp.conditions(false);
  if (!equation || more) return undefined;
  const mover = freePointIn([asked]);
  const path = mover && writeHiddenPath(mover, equation, sheet);
  if (path)
    return {
      ...question,
      movers: [mover],
      pathOf: (thing) => (thing.tree === mover.tree ? path : undefined),
    };
  const letter = lettersOf(equation.poly).at(-1) ?? '';
  const [rest = ZERO, times = ZERO, higher] = partsIn(equation.poly, letter).map((part) =>
    Quantity.fraction(part),
  );
  const given = times.real && !higher ? rest.div(times).neg() : undefined;
  const value = given && valueIn(asked).at({ [letter]: given });
  if (!value) return undefined;
  const put = tex`$${nameTree(letter)} = ${treeOfQuantity(given)}$`;
  sheet.add('extreme', undefined, {
    name: 'substitute',
    title: { en: 'Leave one letter', zh: '消元，化为一个字母的函数' },
    why: { en: `The condition gives ${put}. Put that in.`, zh: `由条件得 ${put}，代入所求的式子。` },
    numbers: [
      chain(
        symbolFor(asked),
        substituted(treeOfThing(asked), { [nameOf(nameTree(letter))]: treeOfQuantity(given) }),
        treeOfQuantity(value),
      ),
    ],
  });
  return { ...question, asked: number(value) };
}
