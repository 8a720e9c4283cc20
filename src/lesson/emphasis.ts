import { linesOf } from '../derivation/step';
import { treeOf } from '../notation/math';
import { termsIn, type Term } from '../notation/terms';
import type { Field } from '../scene/fields';
import type { Step } from './lesson';
import type { Working } from './working';

// What a step is about is read from the terms that it marks, so no lesson has to list it.

function termsOf(step: Step): Term[] {
  const drawn = step.marks?.flatMap(({ term }) => term ?? []) ?? [];
  const inProse = [step.title, step.why].flatMap(({ en }) => en.split('$').filter((_, index) => index % 2));
  return [...termsIn([...linesOf(step), ...inProse.map((text) => treeOf(text))]), ...drawn];
}

/** The quantities of earlier steps that the current one no longer speaks of. */
export function pastTerms({ steps, index, step, showsAll }: Working): Term[] {
  const current = termsOf(step);
  if (showsAll || current.length === 0) return [];
  return [...new Set(steps.slice(0, index).flatMap(termsOf))].filter((term) => !current.includes(term));
}

/**
 * The fields that the current step does not use. One that only works on earlier results keeps the fields that
 * those came from. A field without a term stays, since nothing tells when it is used.
 */
export function idleFields(
  fields: readonly [string, Field][],
  { steps, index, showsAll }: Working,
): string[] {
  const isUsedBy = (step: Step, { term }: Field): boolean =>
    term !== undefined && termsOf(step).includes(term);
  const source = steps
    .slice(0, index + 1)
    .reverse()
    .find((step) => fields.some(([, field]) => isUsedBy(step, field)));
  if (showsAll || !source) return [];
  return fields.filter(([, field]) => field.term && !isUsedBy(source, field)).map(([name]) => name);
}
