import type { Adjustment } from '../../lesson/working';

// What the figure shows on a question slide.

/** While the steps are asked one by one, the badge would answer one that is still to come. */
export const untilLast: Adjustment = (working) =>
  working.index < working.steps.length - 1 ? { ...working, outcome: undefined, concealed: true } : working;

/** As it stood before the step that is being asked. */
export const beforeStep: Adjustment = ({ steps, index, step, reached, ...working }) => ({
  ...working,
  steps,
  index,
  step: steps[index - 1] ?? step,
  isBare: index === 0,
  reached: (name) => name !== step.name && reached(name),
  outcome: undefined,
  concealed: true,
});

/** A problem's answers, with none of the constructions that lead to them. */
export const withAnswers: Adjustment = (working) => ({ ...working, reached: () => true });
