import { isSpent, withinBudget } from '../../algebra/letters/budget';
import { isSettled, whenSettled } from '../../browser/settle';
import { solveProblem, type Placing } from '../../solver';

type Solved = ReturnType<typeof solveProblem>;

/** A problem that takes longer than this is solved again only when the drag ends. */
const SPARE_MS = 12;
/** The page itself spends only this share of one question's budget. What needs more goes to a worker. */
const PAGE_SHARE = 0.15;

export interface Answers extends Solved {
  /** Every placing of the unknowns that answers a question. */
  readonly solutions: readonly Placing[];
  /** The true ones are on their way. */
  readonly isPending: boolean;
}

const watchers = new Set<() => void>();
let last: { readonly text: string; answers: Answers; readonly took: number } | undefined;

export function watchAnswers(onNews: () => void): () => void {
  watchers.add(onNews);
  return () => watchers.delete(onNews);
}

const announce = (): void => watchers.forEach((onNews) => onNews());

function withSolutions(solved: Solved, text: string): Answers {
  // The places on a path are only samples.
  const fixing = solved.answers.filter(({ row }) => !/^\s*locus/i.test(text.split('\n')[row] ?? ''));
  const solutions = fixing
    .flatMap((answer) => answer.solutions)
    .filter(({ values }) => Object.keys(values).length > 0);
  return { ...solved, solutions, isPending: false };
}

function solveBriefly(text: string): { readonly solved: Solved; readonly isWhole: boolean } {
  return withinBudget(() => ({ solved: solveProblem(text), isWhole: !isSpent() }), PAGE_SHARE);
}

async function solveAtLength(text: string, brief: Solved): Promise<void> {
  // Where no worker may run, the brief try stands, with its word that it has stopped.
  const solved = await import('./inWorker')
    .then(({ solveInWorker }) => solveInWorker(text))
    .catch(() => brief);
  if (last?.text !== text) return;
  last.answers = withSolutions(solved, text);
  announce();
}

/** Never holds the page up for long: see `isPending`. */
export function answersTo(text: string): Answers {
  if (last?.text === text) return last.answers;
  if (last && last.took > SPARE_MS && !isSettled()) {
    whenSettled(watchers, announce);
    return { ...last.answers, isPending: true };
  }
  const start = performance.now();
  const { solved, isWhole } = solveBriefly(text);
  const answers = isWhole
    ? withSolutions(solved, text)
    : { errors: [], answers: [], solutions: [], isPending: true };
  last = { text, answers, took: performance.now() - start };
  if (!isWhole) void solveAtLength(text, solved);
  return answers;
}
