import type { Part } from '../figure/parts';
import type { Link } from '../read/claim';
import type { Case } from './weigh';

/** What is wrong with a claim, as far as judging it has shown. */
export type Fault =
  // A link between plain numbers.
  | { readonly kind: 'arithmetic'; readonly link: Link }
  // It allows a value that is no solution, or leaves out one that is.
  | {
      readonly kind: 'extra' | 'leftOut';
      readonly letter: string;
      readonly value: number;
      readonly isEnd?: boolean;
    }
  | { readonly kind: 'false' };

export interface Verdict {
  /** A partial claim is true of some solutions only. That is right if the others are dealt with elsewhere. */
  readonly status: 'right' | 'partial' | 'unchecked' | 'wrong';
  readonly part?: Part;
  readonly kept?: readonly Case[];
  readonly lost?: readonly Case[];
  readonly fault?: Fault;
  /** It is true, but only of a construction beside the problem. */
  readonly isAid?: boolean;
  /** For an inequality: the values that it allows, and the values that tell it from the answer. */
  readonly set?: { readonly has: (value: number) => boolean; readonly probes: readonly number[] };
}

export const RIGHT: Verdict = { status: 'right' };
export const UNCHECKED: Verdict = { status: 'unchecked' };
export const WRONG: Verdict = { status: 'wrong', fault: { kind: 'false' } };

const ORDER = ['right', 'partial', 'unchecked', 'wrong'];

/** Of several ways to take a claim, the kindest. */
export const kindest = (verdicts: readonly Verdict[]): Verdict =>
  [...verdicts].sort((one, other) => ORDER.indexOf(one.status) - ORDER.indexOf(other.status))[0] ?? UNCHECKED;

export const isAccepted = ({ status }: Verdict): boolean => status === 'right' || status === 'partial';
