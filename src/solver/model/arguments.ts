import { childrenOf, type Expression } from '../../algebra/expression';
import { nameOf } from '../../algebra/read/statementTokens';
import { Fault, wrongKinds } from '../statement/faults';
import type { Problem } from '../statement/problem';
import { writePart } from '../statement/statement';
import { entryFor, type Entry } from '../statement/vocabulary';
import { asCircle, isDisc } from './equations';
import { circle, ONE, point, ZERO, type Curve, type Setting, type Thing } from './things';

/** An equation that any row hands to one of these is a circle for all the rows. */
export const OF_CIRCLES = ['Center', 'Radius', 'Area', 'Circumference', 'Chord', 'Tangent'];

/** These take the inside of a circle for the circle. */
const OF_DISCS = ['Center', 'Radius', 'Area', 'Circumference'];

/** The arguments as a word takes them: an equation may have to be a circle, and two of them may be the other way round. */
export function fitted(
  word: string,
  given: readonly Thing[],
  setting: Setting,
  manner?: Entry['manner'],
): readonly Thing[] {
  const isRound = (thing: Thing): thing is Thing & Curve =>
    thing.kind === 'curve' || (OF_DISCS.includes(word) && isDisc(thing));
  const rounded = (): Thing[] =>
    given.map((thing) => ({ ...thing, ...(isRound(thing) && asCircle(thing.equation, setting)) }) as Thing);
  const fits = (things: readonly Thing[]): boolean =>
    !!entryFor(
      word,
      things.map(({ kind }) => kind),
      manner,
    );
  if (fits(given)) return given;
  const things = rounded();
  const found = [things, [...things].reverse()]
    .slice(0, ['Chord', 'Position', 'Tangent'].includes(word) ? 2 : 1)
    .find(fits);
  if (found) return found;
  const curve = things.find(({ kind }) => kind === 'curve');
  if (curve?.tree && fits(things.map((thing) => (thing === curve ? circle(point(ZERO, ZERO), ONE) : thing))))
    throw new Fault('notACircle', curve.name ?? writePart(curve.tree));
  throw wrongKinds(
    word,
    given.map(({ kind }) => kind),
  );
}

/** The command, if any, around each mention of what a row names. */
export function usesOf(problem: Problem, row: number): string[] {
  const within = (part: Expression, command: string): string[] =>
    part.kind === 'variable'
      ? problem.names.get(nameOf(part)) === row
        ? [command]
        : []
      : childrenOf(part).flatMap((child) => within(child, part.kind === 'call' ? part.name : ''));
  return problem.rows.flatMap(({ statement }) => statement?.parts.flatMap((part) => within(part, '')) ?? []);
}
