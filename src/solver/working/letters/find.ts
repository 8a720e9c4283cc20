import { Beyond } from '../../../algebra/letters/budget';
import { lettersOf, type Values } from '../../../algebra/letters/poly';
import { areSame } from '../../../algebra/letters/roots';
import { sentences } from '../../../i18n/language';
import { plain } from '../../../notation/plain';
import { distinctThings, sameThing } from '../../answer/find';
import type { Result } from '../../answer/result';
import type { Model } from '../../model/model';
import type { Thing } from '../../model/things';
import { answerStep, endingInAnswer, goingOnToAnswer } from '../conclusion';
import { idleContacts, valueByTangents } from '../contacts';
import { workAsked } from '../numbers/inNumbers';
import { tex } from '../print';
import { sourceOf, type Sheet, type SolverStep } from '../sheet';
import { askedIn, isVertical, tryVertical } from './cases';
import { foundLine, putBack, writeCheck, type Candidate } from './check';
import { withoutSolving } from './constant';
import { letterIn } from './demand';
import { SetUp, type Tagged } from './setUp';
import { System } from './system';
import { pairIn, pathsOf, substitute } from './vieta';

const WHY = {
  values: { en: 'Put the values that were found in place of the letters.', zh: '把求得的值代回所设的式子。' },
  together: { en: 'Collect what has been found.', zh: '综上所述。' },
  none: { en: 'Nothing meets every condition.', zh: '没有符合全部条件的结果。' },
};

/** Letters that the equations leave open take their values from a known solution that agrees with the rest. */
function completed(found: Values, { solutions }: Result): Values {
  const agreeing = solutions.find(({ model }) =>
    Object.entries(found).every(
      ([letter, value]) => model.values[letter] && areSame(value, model.values[letter]),
    ),
  );
  return { ...agreeing?.model.values, ...found };
}

const equationsOf = (setUp: SetUp): Tagged[] => setUp.conditions(false).filter(({ sign }) => sign === '=');

function solveCase(setUp: SetUp, equations: readonly Tagged[], result: Result): Candidate[] {
  const { model, rows, sheet } = setUp;

  const candidates = new System(setUp)
    .solve(equations)
    .map((found) => ({ ...putBack(model, rows, completed(found, result)), found }));
  const pair =
    sheet.steps.some(({ name }) => name === 'pair-vieta') &&
    rows
      .flatMap((row) => model.row(row).things)
      .map(pairIn)
      .find(Boolean);
  writeCheck(candidates, sheet, {
    hasInequalities: model.facts.some(
      ({ value, sign, cause }) => !cause && !['=', '?', '≠'].includes(sign) && !letterIn(value),
    ),
    wasSquared: equations.some(({ isSquared }) => isSquared),
    discriminant: pair ? substitute(...pathsOf(pair)).discriminant : undefined,
  });
  return candidates.filter(({ fault }) => !fault);
}

/** Whether the last step now states the answer. */
function putValuesIn(kept: readonly Candidate[], general: Thing, result: Result, sheet: Sheet): boolean {
  const isRead = (thing: Thing): boolean =>
    !thing.word ||
    (thing.kind === 'number' && !!letterIn(thing.value)) ||
    sheet.inLetters.has(sourceOf(thing)) ||
    ['equation', 'unknown'].includes(thing.word) ||
    (['Center', 'Radius', 'x', 'y'].includes(thing.word) &&
      !!thing.from?.every((part) => isRead(part) && !isUnread(part)));
  const isUnread = (part: Thing): boolean => part.word === 'equation' && !sheet.inLetters.has(sourceOf(part));
  if (isRead(general)) return false;
  const things = kept.flatMap(({ model }) => askedIn(model, result.rows) ?? []);
  const distinct = distinctThings(things);
  const before = sheet.steps.length;
  for (const thing of distinct) {
    const candidate = kept[things.indexOf(thing)] as Candidate;
    const given = tex`$${foundLine(candidate)}$`;
    if (Object.keys(candidate.found).length > 0 && (kept.length > 1 || general.from?.some(isUnread)))
      sheet.remark({ en: `Take ${given}.`, zh: `取 ${given}。` });
    sheet.contacts = idleContacts(candidate.model, result.rows);
    sheet.inNumbers(() => workAsked(thing, sheet));
  }
  const last = sheet.steps.at(-1);
  if (!last || sheet.steps.length === before) return false;
  if (distinct.length < new Set(kept.map((one) => plain(foundLine(one)))).size) {
    const likewise = {
      en: 'The other values, worked in the same way, give nothing new.',
      zh: '取其余的解时同理，结果相同。',
    };
    sheet.steps.splice(-1, 1, {
      ...last,
      conclusion: { ...last.conclusion, text: sentences(last.conclusion?.text, likewise) },
    });
  }
  return distinct.length === 1 && (things[0]?.among?.length ?? 1) === 1;
}

/** The working of `find`: equations, their solutions, the check, and the thing itself. */
export function findWorking(
  result: Result,
  cases: readonly Model[],
  sheet: Sheet,
  byDiscriminant: boolean,
): { steps: SolverStep[]; hasOtherWay: boolean } {
  const { rows, things } = result;
  const general = cases[0] && askedIn(cases[0], rows);
  if (!general) throw new Beyond('methods');
  const kept: Candidate[] = [];
  let hasOtherWay = false;
  for (const [index, model] of cases.entries()) {
    // The slope that is asked for rules out the vertical line.
    if (isVertical(model) && model.row(rows.at(-1) ?? 0).fault?.reason === 'vertical') continue;
    const open = model.facts.flatMap(({ value }) => lettersOf(value.top));
    if (isVertical(model) && (open.length === 0 || rows.some((row) => !model.row(row).holds))) {
      kept.push(...tryVertical(model, rows, sheet));
      continue;
    }
    if (rows.some((row) => !model.row(row).holds)) continue;
    const aside = new SetUp(sheet.fork(), model, rows, byDiscriminant);
    const repeated = index > 0 && equationsOf(aside);
    // A case with the very equations of an earlier one is not written out again.
    if (repeated && repeated.length > 0 && aside.sheet.steps.length === sheet.steps.length) {
      kept.push(...solveCase(aside, repeated, result));
      continue;
    }
    if (isVertical(model))
      sheet.remark({ en: 'Now let the line be vertical.', zh: '再看斜率不存在的情况。' });
    else if (index > 0) sheet.remark({ en: 'Now take the other case.', zh: '再看另一种情况。' });
    const setUp = new SetUp(sheet, model, rows, byDiscriminant);
    const equations = equationsOf(setUp);
    hasOtherWay ||= setUp.hasOtherWay;
    const unsolved =
      index === 0 && !result.reason && withoutSolving(general, equations, cases, result, sheet);
    if (unsolved) return { steps: unsolved, hasOtherWay };
    if (equations.length > 0) kept.push(...solveCase(setUp, equations, result));
    else if (general.kind === 'number' && valueByTangents(general, sheet.contacts).real)
      kept.push(...result.solutions.slice(0, 1).map((solution) => ({ found: {}, model: solution.model })));
    else throw new Beyond('methods');
  }
  // The working is shown only if it comes to the very answer that was found and checked without it.
  const reached = distinctThings(kept.flatMap(({ model }) => askedIn(model, rows) ?? []));
  if (
    reached.length !== things.length ||
    !reached.every((one) => things.some((other) => sameThing(one, other)))
  )
    throw new Beyond('methods');
  if (things.length === 0) return { steps: [...sheet.steps, answerStep(result, WHY.none)], hasOtherWay };
  if (putValuesIn(kept, general, result, sheet))
    return { steps: endingInAnswer(sheet.steps, result), hasOtherWay };
  const last = sheet.steps.at(-1)?.name ?? '';
  const isLetter = general.kind === 'number' && !!letterIn(general.value);
  const isAlone = sheet.steps.filter(({ name }) => name.startsWith('system-solve')).length === 1;
  if (isLetter && isAlone && last === 'system-solve')
    return { steps: endingInAnswer(sheet.steps, result), hasOtherWay };
  if (isLetter && last === 'system-back') return { steps: goingOnToAnswer(sheet.steps, result), hasOtherWay };
  sheet.add(
    'the',
    undefined,
    answerStep(result, WHY[isLetter || general.word === 'Slope' ? 'together' : 'values']),
  );
  return { steps: sheet.steps, hasOtherWay };
}
