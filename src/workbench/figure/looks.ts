import type { Term } from '../../notation/terms';
import type { Kind } from '../../solver';

/** The color of each kind of object, in the figure and in the rows. */
export const TERMS: Partial<Record<Kind, Term>> = {
  point: 'point',
  line: 'shape',
  circle: 'center',
  curve: 'along',
  region: 'along',
};
