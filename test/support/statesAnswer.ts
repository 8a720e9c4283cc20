import { polynomialOf } from '../../src/notation/arithmetic';
import { treeOf } from '../../src/notation/math';
import { plainProse } from '../../src/notation/plain';
import { bare, isRounded } from './truth/evaluate';
import { Letters } from './truth/letters';
import { follows, holdsAt } from './truth/relations';
import { statementsIn } from './truth/statements';

// Whether working arrives at an answer.

const NO_LETTERS = new Letters();
const workedIn = (steps) => steps.flatMap(statementsIn).filter(({ isGeneral }) => !isGeneral);

/** An angle's answer is its number of degrees. */
const withoutDegrees = (side) => (bare(side).kind === 'degrees' ? bare(side).inner : side);

const isAmong = (results, right) =>
  results.some((left) => !isRounded(left) && holdsAt({ left, sign: '=', right }, NO_LETTERS) === true);

export function statesAnswer(steps, { kind, value }) {
  if (kind === 'equation') {
    const answer = { left: polynomialOf(value), sign: '=', right: treeOf(0) };
    return workedIn(steps).some(
      ({ parts: [left, right], signs }) =>
        signs.join() === '=' && follows({ left, sign: '=', right }, [answer], ['x', 'y'], NO_LETTERS),
    );
  }

  // A number or a point is the result of one of the last two steps, and not just met on the way.
  const results = workedIn(steps.slice(-2)).flatMap(({ parts }) => parts.slice(1).map(withoutDegrees));
  if (kind === 'number') {
    const sentence = steps.at(-1).conclusion?.text;
    const counts = (sentence && plainProse(sentence).en.match(/\d+/g)) ?? [];
    return isAmong([...results, ...counts.map(treeOf)], treeOf(value));
  }
  const parts = [treeOf(value.x), treeOf(value.y)];
  return isAmong(results, { kind: 'tuple', parts }) || parts.every((part) => isAmong(results, part));
}
