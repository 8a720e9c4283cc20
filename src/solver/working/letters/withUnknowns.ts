import type { Result } from '../../answer/result';
import { casesOf } from '../../answer/scope';
import type { Model } from '../../model/model';
import { answerStep, ONLY_THE_ANSWER } from '../conclusion';
import { idleContacts } from '../contacts';
import { rangeWorking } from '../extremes/range';
import { ifPossible } from '../ifPossible';
import { locusText, locusWorking } from '../locus/locus';
import { BY_DISCRIMINANT } from '../numbers/measures';
import { operandsOf } from '../operations';
import type { Sheet, SolverStep, Working } from '../sheet';
import { askedIn } from './cases';
import { writeInLetters } from './constant';
import { findWorking } from './find';
import { SetUp } from './setUp';

/** As much as can be set up, and then the bare answer. */
function setUpOnly(result: Result, model: Model, sheet: Sheet): SolverStep[] {
  const asked = askedIn(model, result.rows);
  ifPossible(() => {
    new SetUp(sheet, model, result.rows).conditions(result.asking !== 'find');
    if (
      asked?.kind === 'number' &&
      result.asking !== 'find' &&
      operandsOf(asked).some(({ word }) => word !== 'x' && word !== 'y')
    )
      writeInLetters(asked, sheet);
  });
  // Names alone are no working.
  const end = sheet.steps.map(({ name }) => /-condition|^asked|^pair/.test(name)).lastIndexOf(true);
  return [
    ...sheet.steps.slice(0, end + 1),
    answerStep(result, ONLY_THE_ANSWER, result.traced && locusText(result)),
  ];
}

export function withUnknowns(result: Result, blank: Sheet): Working {
  if (result.problem.unknowns.some(({ isAngle }) => isAngle))
    return { steps: [answerStep(result, ONLY_THE_ANSWER, result.traced && locusText(result))] };
  // A case in which some length happens to be 0 is no case of a book's. If it matters, the working will not add up.
  const cases = casesOf(result.problem, result.rows).filter(
    ({ choices }) => !Object.keys(choices).some((key) => choices[key] && key.startsWith('zero')),
  );
  const [main] = cases as [Model];
  blank.contacts = idleContacts(main, result.rows);
  const worked = (byDiscriminant: boolean): { steps: SolverStep[]; hasOtherWay: boolean } | undefined =>
    ifPossible(() => {
      const sheet = blank.fork();
      if (result.asking === 'locus') return { steps: locusWorking(result, main, sheet), hasOtherWay: false };
      return result.asking === 'find'
        ? findWorking(result, cases, sheet, byDiscriminant)
        : rangeWorking(result, main, sheet, byDiscriminant);
    });
  const first = worked(false);
  if (!first) return { steps: setUpOnly(result, main, blank.fork()) };
  // With a circle that is itself unknown, Δ is no way that a book would offer.
  const isOffered = first.hasOtherWay && !result.problem.unknowns.some(({ kind }) => kind === 'circle');
  const second = isOffered ? worked(true) : undefined;
  return { steps: first.steps, otherWay: second && { title: BY_DISCRIMINANT, steps: second.steps } };
}
