import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { explainReadError } from '../../notation/readError';
import { explain, type Explanation } from './explain/explain';
import { solved, type Solved } from './figure/parts';
import { hintFor, missingFrom, type Hint } from './hint';
import { follows, hasNoRoots, isCaseOf } from './judge/follows';
import { judge } from './judge/judge';
import { senseOf } from './judge/meanings';
import { isAccepted, UNCHECKED, type Verdict } from './judge/verdict';
import { isMadeUp, lostBound, progressOf, type Judged } from './progress';
import { lettersOf, linksOf, type Claim } from './read/claim';
import { readLine, type Line, type Piece } from './read/readLine';
import { isMisplacedAid } from './explain/knownSlips';

export const MOST_LINES = 60;

export interface LineMark extends Partial<Explanation> {
  readonly status: 'right' | 'wrong' | 'follows' | 'unchecked';
  /** The line as it is typeset. */
  readonly pieces: readonly Piece[];
  /** The wrong line that it follows from, counted from 0. */
  readonly from?: number;
}

export interface Checked {
  /** One for each line. */
  readonly marks: readonly LineMark[];
  /** Every question has its whole answer in right lines. */
  readonly finished: boolean;
  /** What is still to be found. */
  readonly missing?: Text;
  /** Why nothing was checked. */
  readonly refusal?: Text;
  /** The next move from where the student is. It is worked out when asked for. */
  readonly hint: () => Hint | undefined;
}

const REFUSALS = {
  tooLong: {
    en: `Only ${MOST_LINES} lines can be checked at a time. Delete some, and the rest will be marked.`,
    zh: `一次最多检查 ${MOST_LINES} 行。删去一些后即可批改。`,
  },
  unsolved: {
    en: 'Working can be checked only against a question that this page can answer. Finish stating the problem first.',
    zh: '只有本页能解答的题目才能检查过程。请先把题目补充完整。',
  },
} as const satisfies Record<string, Text>;

interface Entry extends Judged {
  readonly line: number;
  readonly follows?: boolean;
  /** It is soundly worked from a slip, which counts if it turns out to fail. */
  readonly isWorked?: boolean;
  /** What had been said before it, and stood. */
  readonly earlier: readonly Claim[];
}

/** Nothing that a student types may stop the rest from being marked. */
function safely<Value>(work: () => Value, otherwise: Value): Value {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

function readAll(texts: readonly string[]): Line[] {
  let above: Expression | undefined;
  return texts.map((text) => {
    const line = safely(() => readLine(text, above), { pieces: [text], claims: [] });
    if (text.trim()) above = line.head;
    return line;
  });
}

function judgeAll(problem: Solved, lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  // What is only tried, such as the vertical line, may be false, and so may all that is worked from it.
  const trials: Claim[] = [];
  for (const [line, { claims }] of lines.entries())
    for (const claim of claims) {
      const said = entries.map((entry) => entry.claim);
      const earlier = entries.filter(({ verdict }) => isAccepted(verdict)).map((entry) => entry.claim);
      const slips = entries.filter(({ verdict }) => verdict.status === 'wrong').map((entry) => entry.claim);
      const verdict = safely(() => judge(claim, problem.parts, earlier, said), UNCHECKED);
      const isFalse = verdict.status === 'wrong' && verdict.fault?.kind !== 'arithmetic';
      const isTrial = isFalse
        ? safely(
            () =>
              isCaseOf(claim, earlier) ||
              (trials.length > 0 && (hasNoRoots(claim) || follows(claim, { said, slips: trials }, problem))),
            false,
          )
        : verdict.status === 'unchecked' && claim.kind === 'relation' && claim.senses.includes('supposing');
      if (isTrial) {
        trials.push(claim);
        entries.push({ claim, line, earlier, verdict: UNCHECKED });
        continue;
      }
      const mayFollow = slips.length > 0 && (isFalse || verdict.status === 'partial');
      const isWorked = mayFollow && safely(() => follows(claim, { said, slips }, problem), false);
      const isCarried = isWorked && !!verdict.fault;
      entries.push({
        claim,
        line,
        earlier,
        verdict: isCarried ? { ...verdict, status: 'wrong' } : verdict,
        follows: isCarried,
        isWorked,
      });
    }
  return entries;
}

const isWrongSlope = ({ claim, verdict }: Entry): boolean =>
  verdict.status === 'wrong' && lettersOf(linksOf(claim)).map(senseOf).join() === 'slope';

/** Some claims can be marked only in the light of the rest: one root of two, or a radius where a tangent was wanted. */
function settled(entries: readonly Entry[], isAnswered: boolean): Entry[] {
  const failed: Entry[] = [];
  return entries.map((entry, index) => {
    const { status, isAid } = entry.verdict;
    const fault = isAnswered || status !== 'right' ? undefined : lostBound(entry, entries);
    const fails =
      !!fault ||
      (!isAnswered &&
        (status === 'partial'
          ? !isMadeUp(entry, entries)
          : !!isAid && status === 'right' && isMisplacedAid(entry)));
    const follows =
      entry.follows ||
      (fails && entry.isWorked) ||
      (fails && failed.some(({ verdict }) => verdict.status === status)) ||
      (fails && !!isAid && entries.slice(0, index).some(isWrongSlope));
    if (fails) failed.push(entry);
    const isRejected = status === 'partial' && entry.verdict.kept?.length === 0;
    const verdict: Verdict = {
      ...entry.verdict,
      ...(fault && { fault }),
      status: fails ? 'wrong' : isRejected ? 'unchecked' : status === 'partial' ? 'right' : status,
    };
    return { ...entry, verdict, follows };
  });
}

function markOf(
  { pieces, error }: Line,
  index: number,
  entries: readonly Entry[],
  problem: Solved,
): LineMark {
  const own = entries.filter(({ line }) => line === index);
  const isSlip = (entry: Entry): boolean => entry.verdict.status === 'wrong' && !entry.follows;
  const slip = own.find(isSlip);
  if (slip)
    return {
      status: 'wrong',
      pieces,
      ...safely<Partial<Explanation>>(() => explain(slip, slip.earlier, problem), {}),
    };
  if (own.some((entry) => entry.follows))
    return {
      status: 'follows',
      pieces,
      from: entries.filter((entry) => entry.line < index && isSlip(entry)).at(-1)?.line,
    };
  // A stray number or word beside a right statement takes nothing from it.
  const counted = own.filter(
    ({ claim, verdict }) => verdict.status === 'right' || (claim.kind !== 'value' && claim.kind !== 'word'),
  );
  const isRight = counted.length > 0 && counted.every(({ verdict }) => verdict.status === 'right');
  return {
    status: isRight ? 'right' : 'unchecked',
    pieces,
    says: error && error.cause !== 'empty' ? explainReadError(error) : undefined,
  };
}

/** Marks each line of a student's working against the problem, by whatever route. Never throws. */
export function checkWorking(problemText: string, texts: readonly string[]): Checked {
  const lines = readAll(texts.slice(0, MOST_LINES));
  const refused = (refusal: Text): Checked => ({
    marks: texts.map((text, index) => ({ status: 'unchecked', pieces: lines[index]?.pieces ?? [text] })),
    finished: false,
    refusal,
    hint: () => undefined,
  });
  if (texts.length > MOST_LINES) return refused(REFUSALS.tooLong);
  const problem = safely(() => solved(problemText), undefined);
  if (!problem || problem.parts.length === 0) return refused(REFUSALS.unsolved);

  const judged = judgeAll(problem, lines);
  const progress = safely(() => progressOf(problem, judged), []);
  const open = progress.filter(({ stated, wanted }) => stated < wanted);
  const isAnswered = progress.length === problem.results.length && open.length === 0;
  // An answer that is then rewritten wrongly is not the one that would be handed in.
  const lastLine = judged.filter(({ verdict }) => verdict.status !== 'unchecked').at(-1)?.line;
  const finished =
    isAnswered && !judged.some(({ line, verdict }) => line === lastLine && verdict.status === 'wrong');
  const entries = safely(() => settled(judged, isAnswered), judged);
  const marks = lines.map((line, index) => markOf(line, index, entries, problem));
  return {
    marks,
    finished,
    missing: missingFrom(open),
    hint: () => safely(() => hintFor(problemText, open[0], entries), undefined),
  };
}
