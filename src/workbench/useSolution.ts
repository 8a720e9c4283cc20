import { useWorking } from '../player/session/session';
import type { Solution } from './solve';

/** The player passes any lesson's solution along unread. Here it is known to be this one's. */
export const useSolution = (): Solution => useWorking().solution as Solution;
