import type { Text } from '../../i18n/language';
import { explainReadError } from '../../notation/readError';
import { explain, type Explanation } from './explain/explain';
import { solved, type Solved } from './figure/parts';
import { hintFor, missingFrom, type Hint } from './hint';
import { senseOf } from './judge/meanings';
import type { Verdict } from './judge/verdict';
import { judgeLines, safely, type Entry } from './judgeLines';
import { isMadeUp, lostBound, progressOf } from './progress';
import { lettersOf, linksOf } from './read/claim';
import { readLine, type Line, type Piece } from './read/readLine';
import { isMisplacedAid } from './explain/knownSlips';

export const MOST_LINES = 60;

export interface LineMark extends Partial<Explanation> {
  readonly status: 'right' | 'wrong' | 'follows' | 'unchecked';
  /** The line as it is typeset. */
  readonly pieces: readonly Piece[];
  /** Why it could not be read. This quotes the student, so it is plain text and never prose. */
  readonly unread?: Text;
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
    unread: error && error.cause !== 'empty' ? explainReadError(error) : undefined,
  };
}

/** Marks each line of a student's working against the problem, by whatever route. Never throws. */
export function checkWorking(problemText: string, texts: readonly string[]): Checked {
  const refused = (refusal: Text): Checked => ({
    marks: texts.map((text, index) => ({
      status: 'unchecked',
      pieces: index < MOST_LINES ? safely(() => readLine(text).pieces, [text]) : [text],
    })),
    finished: false,
    refusal,
    hint: () => undefined,
  });
  if (texts.length > MOST_LINES) return refused(REFUSALS.tooLong);
  const problem = safely(() => solved(problemText), undefined);
  if (!problem || problem.parts.length === 0) return refused(REFUSALS.unsolved);

  const lines = judgeLines(texts, problem);
  const judged = lines.flatMap(({ entries }) => entries);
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
    hint: () => safely(() => hintFor(problemText, open[0] ?? progress[0], entries), undefined),
  };
}
