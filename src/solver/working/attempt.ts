import { Beyond } from '../../algebra/letters/budget';

/** Runs work that may turn out to be past what is done by hand. */
export function attempt<Done>(work: () => Done): Done | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Beyond && error.reason === 'methods') return undefined;
    throw error;
  }
}

