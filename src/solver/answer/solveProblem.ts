import type { Expression } from '../../algebra/expression';
import { Beyond, BUDGET, withinBudget } from '../../algebra/letters/budget';
import type { Query } from '../../derivation/ask';
import type { Text } from '../../i18n/language';
import type { RealPoint } from '../../math/surdPoint';
import { realPointIn, type Placing } from '../model/figure';
import { isFixed } from '../model/things';
import { Fault, type RowError } from '../statement/faults';
import { errorAt, readProblem, type Problem } from '../statement/problem';
import type { Asking } from '../statement/statement';
import { answerLines, finalAsk } from '../working/answer';
import { ONLY_APPROACHED } from '../working/conclusion';
import type { OtherWay, SolverStep } from '../working/sheet';
import { withWorking } from '../working/working';
import { resultOf, type Reason, type Result } from './result';
import { freedomsOf, lastingFault } from './scope';
import { valueOfInterval, valueOfThing, type Value } from './values';

export interface Answer {
  readonly row: number;
  readonly status: 'solved' | 'none' | 'unsolved';
  /** Why it is not solved. */
  readonly reason?: Reason;
  /** The reason in words, or a warning about a solved answer. */
  readonly message?: Text;
  readonly values: readonly Value[];
  /** The answer as it is printed. A word has no line. */
  readonly lines: readonly Expression[];
  /** These two are made when they are first read. */
  readonly steps: readonly SolverStep[];
  readonly otherWay?: OtherWay;
  /** Asks for the final answer, if it is solved. The last step asks the same. */
  readonly ask?: () => Query;
  /** Where the unknowns stand in each solution, or where an extreme is reached. */
  readonly solutions: readonly Placing[];
  /** The points that a locus leaves out. */
  readonly leftOut?: readonly RealPoint[];
}

const MESSAGES: Readonly<Record<Reason, Text>> = {
  tooFew: {
    en: 'There are too few conditions to fix this. Add one, or ask for its range or its path.',
    zh: '条件不足，结果不能确定。请补充条件，或改求取值范围、轨迹。',
  },
  contradictory: {
    en: 'The conditions contradict each other: nothing meets them all. Check them against your book.',
    zh: '条件互相矛盾，不可能同时成立。请对照原题检查。',
  },
  nothing: { en: 'There is no such thing in this figure.', zh: '所求的对象不存在。' },
  unbounded: {
    en: 'There is no such value: whichever you take, another goes further. Ask for the range instead.',
    zh: '这个最值不存在。可以改求取值范围。',
  },
  beyond: {
    en: 'This is beyond the methods of this page. You can still explore the figure.',
    zh: '这道题超出了本页的方法。你仍然可以拖动图形来探索。',
  },
  budget: {
    en: `This takes more algebra than the page allows (${BUDGET.seconds} seconds at most), so it has stopped. You can still explore the figure.`,
    zh: `这道题的计算量超过了本页的上限（最多 ${BUDGET.seconds} 秒），已停止计算。你仍然可以拖动图形来探索。`,
  },
  broken: {
    en: 'A row that this may depend on has an error. Mend that row first.',
    zh: '与这一问有关的某一行有错误，请先改正。',
  },
};

const ONLY_PART: Text = {
  en: 'The point keeps to this curve, but reaches only a part of it.',
  zh: '动点始终在这条曲线上，但轨迹只是它的一部分。',
};

const IN_GENERAL: Text = {
  en: 'Nothing fixes the letters, so the answer is in terms of them. Special values, such as 0, need a look of their own.',
  zh: '字母的值不能确定，结果用它们表示。字母取 0 等特殊值时需单独讨论。',
};

function warningFor({ isOnlyApproached, traced, things }: Result): Text | undefined {
  if (isOnlyApproached) return ONLY_APPROACHED;
  if (traced?.isPartial) return ONLY_PART;
  return things.every(isFixed) ? undefined : IN_GENERAL;
}

/** To a question, these are answers rather than errors. */
const ABSENCES = ['noCommonPoint', 'noChord', 'noTangent', 'parallel', 'vertical'];

const isQuestion = (line: string): boolean => /^\s*((find|min|max|range|locus)\b|求)/i.test(line);

function unanswered(row: number, reason: Reason): Answer {
  const status = ['contradictory', 'nothing', 'unbounded'].includes(reason) ? 'none' : 'unsolved';
  return { row, status, reason, message: MESSAGES[reason], values: [], lines: [], steps: [], solutions: [] };
}

function answerTo(problem: Problem, row: number, asking: Asking, errors: readonly RowError[]): Answer {
  // A row that cannot be read may have been meant as a condition, and a broken condition may have been meant for this.
  const doubts = errors.filter(
    (error) =>
      error.row < row &&
      !['object', 'question'].includes(problem.rows[error.row]?.statement?.kind ?? '') &&
      !isQuestion(problem.rows[error.row]?.text ?? '') &&
      freedomsOf(problem, row).length > 0,
  );
  if ([...doubts, ...errors.filter((error) => error.row === row)].some(({ cause }) => cause === 'beyond'))
    return unanswered(row, 'beyond');
  if (doubts.length > 0) return unanswered(row, 'broken');
  const result = withinBudget(() =>
    resultOf(problem, row, asking, new Set(errors.map((error) => error.row))),
  );
  if (result.reason) {
    const answer = unanswered(row, result.reason);
    return answer.status === 'none' ? withWorking(result, answer) : answer;
  }
  const placings = result.solutions.map((trial) => [...result.aside, trial].map(({ model }) => model));
  return withWorking(result, {
    row,
    status: 'solved' as const,
    message: warningFor(result),
    values: [...result.things.map(valueOfThing), ...result.intervals.map(valueOfInterval)],
    lines: answerLines(result),
    ask: () => finalAsk(result),
    solutions: placings
      .map((models) => ({
        values: Object.assign({}, ...models.map(({ values }) => values)),
        choices: Object.assign({}, ...models.map(({ choices }) => choices)),
      }))
      .filter((placing, index, all) => index === all.findIndex((other) => keyOf(other) === keyOf(placing))),
    leftOut: result.traced?.leftOut.map(realPointIn),
  });
}

export const askOf = (answer: Answer): Query | undefined => answer.ask?.();

const keyOf = ({ values, choices = {} }: Placing): string =>
  [
    ...Object.values(values).map((value) => Number(value).toFixed(8)),
    ...Object.keys(choices).filter((key) => choices[key] && !key.startsWith('zero')),
  ].join();

export function errorsOf(problem: Problem): RowError[] {
  return problem.rows.flatMap(({ statement, error }, row) => {
    if (!statement) return error ?? [];
    try {
      const fault = withinBudget(() => lastingFault(problem, row), 0.1);
      return fault && !(statement.kind === 'question' && ABSENCES.includes(fault.reason))
        ? errorAt(row, fault)
        : [];
    } catch {
      return errorAt(row, new Fault('beyond'));
    }
  });
}

/** Reads a problem, one row a line, and answers its questions. Never throws. */
export function solveProblem(text: string): { errors: RowError[]; answers: Answer[] } {
  const problem = readProblem(text);
  const tooMany = problem.rows.at(-1)?.error;
  if (tooMany?.cause === 'tooManyRows') return { errors: [tooMany], answers: [] };
  return withinBudget(() => {
    const errors = errorsOf(problem);
    const answers = problem.rows.flatMap(({ statement, text: line }, row): Answer | [] => {
      if (!statement) return isQuestion(line) ? unanswered(row, 'broken') : [];
      if (statement.kind !== 'question') return [];
      try {
        return answerTo(problem, row, statement.word, errors);
      } catch (error) {
        return unanswered(row, error instanceof Beyond && error.reason === 'budget' ? 'budget' : 'beyond');
      }
    });
    return { errors, answers };
  }, 4);
}
