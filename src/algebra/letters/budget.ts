/** Work is counted, so that a problem fares alike on every machine. The clock is there for huge numbers. */
export const BUDGET = { operations: 1_000_000, seconds: 3 } as const;

/** The work is past the budget, or past what these methods can be sure of. */
export class Beyond extends Error {
  constructor(readonly reason: 'budget' | 'methods') {
    super(reason);
  }
}

let [left, deadline, calls] = [Infinity, Infinity, 0];

export function spend(operations: number): void {
  if (left < Infinity) left -= operations;
  if (left < 0 || (++calls % 64 === 0 && Date.now() > deadline)) throw new Beyond('budget');
}

/** On a slow machine the clock runs out before the count does. */
export const isSpent = (): boolean => left < 1 || Date.now() > deadline;

/** Runs the work with a share of the budget. Inside another budget, it also uses that one up. */
export function withinBudget<Result>(work: () => Result, share = 1): Result {
  const [outerLeft, outerDeadline] = [left, deadline];
  const granted = Math.min(left, BUDGET.operations * share);
  [left, deadline] = [granted, Math.min(deadline, Date.now() + BUDGET.seconds * 1000)];
  try {
    return work();
  } finally {
    [left, deadline] = [outerLeft - (granted - Math.max(0, left)), outerDeadline];
  }
}

/** The same, for work that may fail without spoiling the rest. */
export function attempt<Result>(work: () => Result, share: number): Result | Beyond {
  try {
    return withinBudget(work, share);
  } catch (error) {
    if (error instanceof Beyond) return error;
    throw error;
  }
}
