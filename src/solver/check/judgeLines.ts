import type { Solved } from './figure/parts';
import type { Belief } from './judge/belief';
import { follows, hasNoRoots, isCaseOf } from './judge/follows';
import { judge } from './judge/judge';
import { isAccepted, UNCHECKED } from './judge/verdict';
import type { Judged } from './progress';
import type { Claim } from './read/claim';
import { readLine, type Line } from './read/readLine';

// Judges each claim in the light of those above it.

export interface Entry extends Judged {
  readonly line: number;
  readonly follows?: boolean;
  /** It is soundly worked from a slip, which counts if it turns out to fail. */
  readonly isWorked?: boolean;
  /** It is only tried, as the vertical line is. So it may be false, and so may all that is worked from it. */
  readonly isTrial?: boolean;
  /** What had been said before it, and stood. */
  readonly earlier: readonly Claim[];
}

export interface JudgedLine extends Line {
  readonly text: string;
  readonly entries: readonly Entry[];
}

/** Nothing that a student types may stop the rest from being marked. */
export function safely<Value>(work: () => Value, otherwise: Value): Value {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** A line is worked from those just above it. Looking further back would only slow a long working down. */
const LOOKS_BACK = { said: 16, slips: 6 };

/** Lines that go wrong afresh more often than this are hardly worked from one another, or are for another problem. */
const MOST_FRESH_SLIPS = 6;

const beliefOf = (said: readonly Claim[], slips: readonly Claim[]): Belief => {
  const recent = slips.slice(-LOOKS_BACK.slips);
  return {
    said: said.filter((one, at) => at >= said.length - LOOKS_BACK.said || recent.includes(one)),
    slips: recent,
  };
};

function entryFor(claim: Claim, line: number, above: readonly Entry[], problem: Solved): Entry {
  const those = (test: (entry: Entry) => unknown): Claim[] => above.filter(test).map((entry) => entry.claim);
  const said = those(() => true);
  const earlier = those(({ verdict }) => isAccepted(verdict));
  const trials = those(({ isTrial }) => isTrial);
  const isFrom = (slips: readonly Claim[]): boolean =>
    slips.length > 0 && safely(() => follows(claim, beliefOf(said, slips), problem), false);

  const verdict = safely(() => judge(claim, problem.parts, earlier, said), UNCHECKED);
  const isFalse = verdict.status === 'wrong' && verdict.fault?.kind !== 'arithmetic';
  const isTrial = isFalse
    ? isCaseOf(claim, earlier) || (trials.length > 0 && hasNoRoots(claim)) || isFrom(trials)
    : verdict.status === 'unchecked' && claim.kind === 'relation' && claim.senses.includes('supposing');
  if (isTrial) return { claim, line, earlier, verdict: UNCHECKED, isTrial };

  const fresh = those((entry) => entry.verdict.status === 'wrong' && !entry.follows);
  const isWorked =
    fresh.length <= MOST_FRESH_SLIPS &&
    (isFalse || verdict.status === 'partial') &&
    isFrom(those((entry) => entry.verdict.status === 'wrong'));
  const isCarried = isWorked && !!verdict.fault;
  return {
    claim,
    line,
    earlier,
    verdict: isCarried ? { ...verdict, status: 'wrong' } : verdict,
    follows: isCarried,
    isWorked,
  };
}

const latest = new WeakMap<Solved, readonly JudgedLine[]>();

/** The lines above the first one that has changed since the last call are not judged again. */
export function judgeLines(texts: readonly string[], problem: Solved): readonly JudgedLine[] {
  const known = latest.get(problem) ?? [];
  const changed = known.findIndex(({ text }, index) => text !== texts[index]);
  const lines = known.slice(0, changed < 0 ? undefined : changed);
  for (const text of texts.slice(lines.length)) {
    const head = lines.filter((line) => line.text.trim()).at(-1)?.head;
    const line = safely(() => readLine(text, head), { pieces: [text], claims: [] });
    const above = lines.flatMap(({ entries }) => entries);
    const entries: Entry[] = [];
    for (const claim of line.claims) {
      const unjudged = { claim, line: lines.length, earlier: [], verdict: UNCHECKED };
      entries.push(safely(() => entryFor(claim, lines.length, [...above, ...entries], problem), unjudged));
    }
    lines.push({ ...line, text, entries });
  }
  latest.set(problem, lines);
  return lines;
}
