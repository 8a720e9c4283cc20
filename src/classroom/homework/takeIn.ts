import { fingerprintOf, LIMITS, type Homework } from './assignment';
import { findCodes, type Found } from './handIn';

/** What became of a code. The first three are kept. */
export type Fate = 'new' | 'later' | 'earlier' | 'repeat' | 'foreign' | 'damaged' | 'newer' | 'full';

export interface Source {
  /** Nothing, for pasted text. */
  readonly file?: string;
  readonly text: string;
}

export interface Receipt {
  readonly fate: Fate;
  readonly file?: string;
  readonly line: number;
  readonly code: string;
  readonly name?: string;
}

export const isKept = ({ fate }: Pick<Receipt, 'fate'>): boolean =>
  fate === 'new' || fate === 'later' || fate === 'earlier';

/** Sorts every code in these texts against those that the assignment has already. */
export function takeIn(homework: Homework, sources: readonly Source[]): Receipt[] {
  const fingerprint = fingerprintOf(homework);
  const codes = new Set<string>();
  const latest = new Map<number, number>();

  function fateOf({ code, handIn, fault }: Found): Fate {
    if (fault) return fault;
    if (handIn.assignment !== fingerprint) return 'foreign';
    if (codes.has(code)) return 'repeat';
    if (codes.size >= LIMITS.codes) return 'full';
    codes.add(code);
    const known = latest.get(handIn.student);
    latest.set(handIn.student, Math.max(known ?? 0, handIn.time));
    return known === undefined ? 'new' : handIn.time >= known ? 'later' : 'earlier';
  }

  findCodes(homework.codes.join('\n')).forEach(fateOf);
  return sources.flatMap(({ file, text }) =>
    findCodes(text).map((found) => ({
      fate: fateOf(found),
      file,
      line: found.line,
      code: found.code,
      name: found.fault ? found.name : found.handIn.name,
    })),
  );
}
