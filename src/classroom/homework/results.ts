import { sameAnswer, type Answer } from '../../derivation/answer';
import type { Query } from '../../derivation/ask';
import type { Text } from '../../i18n/language';
import { assessMarked, type Assessment, type Miss } from '../../practice/assess';
import { isTried, NO_EFFORT, type Effort } from '../../practice/effort';
import type { Marking } from '../../practice/marking';
import { markResponse, type Response } from '../../practice/response';
import { fingerprintOf, type Homework } from './assignment';
import { findCodes, type HandIn } from './handIn';
import type { Task } from '../tasks/tasks';

export interface Student extends HandIn {
  /** The name, with a number where several have it. */
  readonly label: string;
  /** All that they handed in, the earliest first. Only the last is marked. */
  readonly codes: readonly string[];
  /** One for each task. A finished lesson is `first`. */
  readonly marks: readonly Assessment[];
}

/** A class gives few different answers to a question, so each is marked once. */
const markings = new WeakMap<Query, Map<string, Marking>>();

function markOnce(ask: Query, response: Response): Marking {
  const known = markings.get(ask) ?? new Map<string, Marking>();
  const key = response.join('\n');
  const marking = known.get(key) ?? markResponse(ask, response);
  markings.set(ask, known.set(key, marking));
  return marking;
}

export function assessTask(task: Task, effort: Effort = NO_EFFORT): Assessment {
  if (task.kind === 'question')
    return assessMarked(
      effort,
      effort.answers.map((response) => markOnce(task.ask, response)),
    );
  const isOver = task.kind === 'lesson' && isTried(effort);
  return { result: isOver ? 'first' : 'notDone', misses: [], isOver };
}

function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Item, ...Item[]][] {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const byName = new Intl.Collator('zh', { numeric: true }).compare;

/** Marks each student's latest hand-in. */
export function markClass(homework: Homework, tasks: readonly Task[]): Student[] {
  const fingerprint = fingerprintOf(homework);
  const handIns = findCodes([...new Set(homework.codes)].join('\n')).flatMap(({ code, handIn }) =>
    handIn?.assignment === fingerprint ? { ...handIn, code } : [],
  );
  const students = grouped(handIns, ({ student }) => student).map((own) => {
    const last = own.sort((a, b) => a.time - b.time).at(-1) ?? own[0];
    const marks = tasks.map((task, index) => assessTask(task, last.efforts[index]));
    return { ...last, codes: own.map(({ code }) => code), marks };
  });
  return grouped(students, ({ name }) => name.replace(/\s/g, '').toLowerCase())
    .flatMap((namesakes) =>
      namesakes.map((one, index) => ({
        ...one,
        label: namesakes.length > 1 ? `${one.name} (${index + 1})` : one.name,
      })),
    )
    .sort((a, b) => byName(a.label, b.label));
}

/** How many questions, leaving out lessons, came to this result. */
export const countOf = (
  tasks: readonly Task[],
  { marks }: Pick<Student, 'marks'>,
  result: Assessment['result'],
): number =>
  marks.filter((mark, index) => mark.result === result && tasks[index]?.kind === 'question').length;

const missesAt = (students: readonly Student[], task: number): (Miss & { student: number; task: number })[] =>
  students.flatMap(
    ({ student, marks }) => marks[task]?.misses.map((miss) => ({ ...miss, student, task })) ?? [],
  );

const headCount = (misses: readonly { student: number }[]): number =>
  new Set(misses.map(({ student }) => student)).size;

const mostFirst = <Item extends { count: number }>(items: Item[]): Item[] =>
  items.sort((a, b) => b.count - a.count);

export interface CommonMistake {
  readonly name: string;
  readonly says: Text;
  /** How many students made it. */
  readonly count: number;
  /** Where it was made most. */
  readonly task: number;
  readonly isElsewhereToo: boolean;
}

/** Mistakes that are explained in the same words are one mistake, whichever question they were made in. */
export function commonMistakes(tasks: readonly Task[], students: readonly Student[]): CommonMistake[] {
  const named = tasks
    .flatMap((_, task) => missesAt(students, task))
    .flatMap(({ mistake, student, task }) =>
      mistake ? { name: mistake.name, says: mistake.says, student, task } : [],
    );
  return mostFirst(
    grouped(named, ({ says }) => says.en).map((all) => {
      const [worst] = grouped(all, ({ task }) => task).sort((a, b) => headCount(b) - headCount(a));
      const { name, says, task } = worst?.[0] ?? all[0];
      return {
        name,
        says,
        task,
        isElsewhereToo: all.some((one) => one.task !== task),
        count: headCount(all),
      };
    }),
  );
}

export interface HardQuestion {
  readonly task: number;
  /** How many did not get it right first time, of those who tried. */
  readonly count: number;
  readonly tried: number;
}

export function hardestQuestions(tasks: readonly Task[], students: readonly Student[]): HardQuestion[] {
  const all = tasks.map((_, task) => {
    const results = students.map(({ marks }) => marks[task]?.result).filter((result) => result !== 'notDone');
    return { task, count: results.filter((result) => result !== 'first').length, tried: results.length };
  });
  return mostFirst(all.filter(({ count }) => count > 0));
}

export interface WrongAnswer {
  readonly given: Answer;
  readonly mistake: Miss['mistake'];
  readonly count: number;
}

/** The different wrong answers to one question, however each was written. No name goes with them. */
export function wrongAnswers(students: readonly Student[], task: number): WrongAnswer[] {
  const seen: Answer[] = [];
  const misses = missesAt(students, task).flatMap((miss) =>
    miss.given ? { ...miss, given: miss.given } : [],
  );
  const groups = grouped(misses, ({ given }) => {
    const index = seen.findIndex((other) => sameAnswer(other, given));
    return index < 0 ? seen.push(given) - 1 : index;
  });
  return mostFirst(
    groups.map((same) => ({ given: same[0].given, mistake: same[0].mistake, count: headCount(same) })),
  );
}
