import { attempt, Beyond } from '../../algebra/letters/budget';

/** Runs work that may turn out to be past what is done by hand. */
export function ifPossible<Done>(work: () => Done): Done | undefined {
  const done = attempt(work, 0.5);
  return done instanceof Beyond ? undefined : done;
}
