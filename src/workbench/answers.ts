import { isSettled, whenSettled } from '../browser/settle';
import { solveProblem, type Answer, type Placing, type RowError } from '../solver';

/** A problem that takes longer than this is solved again only when the drag ends. */
const SPARE_MS = 12;

export interface Answers {
  readonly errors: readonly RowError[];
  readonly answers: readonly Answer[];
  /** Every placing of the unknowns that answers a question. */
  readonly solutions: readonly Placing[];
  /** These are for earlier numbers, and the new ones are on their way. */
  readonly isPending: boolean;
}

const watchers = new Set<() => void>();
let last: { readonly text: string; readonly answers: Answers; readonly took: number } | undefined;

export function watchAnswers(onNews: () => void): () => void {
  watchers.add(onNews);
  return () => watchers.delete(onNews);
}

const announce = (): void => watchers.forEach((onNews) => onNews());

export function answersTo(text: string): Answers {
  if (last?.text === text) return last.answers;
  if (last && last.took > SPARE_MS && !isSettled()) {
    whenSettled(watchers, announce);
    return { ...last.answers, isPending: true };
  }
  const start = performance.now();
  const { errors, answers } = solveProblem(text);
  const isPath = ({ row }: Answer): boolean => /^\s*locus/i.test(text.split('\n')[row] ?? '');
  const solutions = answers
    .flatMap((answer) => (isPath(answer) ? [] : answer.solutions))
    .filter(({ values }) => Object.keys(values).length > 0);
  last = { text, answers: { errors, answers, solutions, isPending: false }, took: performance.now() - start };
  return last.answers;
}
