import { hasVariable, partsOf, replacing } from '../../../src/algebra/expression';
import { realOf } from '../../../src/math/root';
import { treeOf } from '../../../src/notation/math';
import { plain } from '../../../src/notation/plain';
import { faultsIn } from '.';
import { bare } from './evaluate';
import { Letters } from './letters';
import { holdsAt } from './relations';

const sidesOfEquations = (line) =>
  partsOf(line)
    .filter(({ kind }) => kind === 'chain')
    .flatMap(({ parts, signs }) =>
      parts.filter((_, at) => [signs[at - 1], signs[at]].some((sign) => sign === '=' || sign === '≈')),
    );

const exchanged = (tree, old, fresh) => replacing(tree, (part) => (part === old ? fresh : undefined));

/**
 * The line with each of its worked-out numbers changed in turn: by 1, or a rounded result by 2 in its last place.
 * A change that leaves its side's value alone, as in 2 × 0, makes nothing false.
 */
function mutantsOf(line) {
  return sidesOfEquations(line).flatMap((side) =>
    partsOf(side)
      .filter(({ kind, isFixed }) => kind === 'number' && !isFixed)
      .map((number) => {
        const value = realOf(number.value).add(
          number.isRounded && number === bare(side) ? 2 / 10 ** number.places : 1,
        );
        return exchanged(side, number, { ...number, value });
      })
      .filter(
        (right) =>
          hasVariable(side) ||
          holdsAt({ left: side, sign: '≈', right: { kind: 'positive', inner: right } }, new Letters()) !==
            true,
      )
      .map((changed) => exchanged(line, side, changed)),
  );
}

/** Every mutant of the steps' worked lines, and whether the check catches it. */
export function tryMutants(steps, facts) {
  return steps.flatMap((step, index) =>
    (step.numbers ?? []).map(treeOf).flatMap((line, place) =>
      mutantsOf(line).map((mutant) => ({
        text: `${step.name}: ${plain(mutant)}`,
        isCaught:
          faultsIn(steps.with(index, { ...step, numbers: step.numbers.with(place, mutant) }), facts).length >
          0,
      })),
    ),
  );
}
