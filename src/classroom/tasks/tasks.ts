import type { Query } from '../../derivation/ask';
import type { Text } from '../../i18n/language';
import type { LessonEntry } from '../../lesson/entry';
import { findLesson } from '../../lessons/catalog';
import type { Posed } from '../../player/practice/Exercise';
import { dealType, drawQuestion, drawUnseen, typesAt } from '../../practice/deal';
import { excerpt } from '../../scene/problemText';
import type { Item, ItemSet } from './item';

export interface QuestionTask {
  readonly kind: 'question';
  readonly title: Text;
  readonly ask: Query;
  readonly wording?: string;
  /** Loads its working, which marking has no use for. */
  readonly pose: () => Promise<Posed>;
}

type Bare =
  | QuestionTask
  | { readonly kind: 'lesson'; readonly title: Text; readonly entry: LessonEntry }
  // It keeps its place, so that the others keep their numbers.
  | { readonly kind: 'faulty'; readonly title: Text; readonly fault: Text };

/** One line of the student's list. `item` says which of the assignment's items it comes from. */
export type Task = Bare & { readonly item: number };

const OWN_PROBLEM: Text = { en: 'Teacher’s problem', zh: '老师出的题' };

const unknown = (name: string): Bare => ({
  kind: 'faulty',
  title: { en: 'Not available', zh: '无法显示' },
  fault: {
    en: `This Circle Lab has no “${excerpt(name)}”. It may need updating.`,
    zh: `当前版本里没有“${excerpt(name)}”，可能需要更新。`,
  },
});

/** Loads what an item needs. Dealing waits, since it must go in order to avoid repeats. */
async function dealerOf(item: Item, set: string): Promise<(seen: Set<string>) => Bare[]> {
  if (item.kind === 'problem') {
    const questions = (await import('./problems')).questionsIn(item.problem);
    return () =>
      questions.map((question) =>
        question.fault
          ? { kind: 'faulty', title: OWN_PROBLEM, fault: question.fault }
          : { kind: 'question', title: OWN_PROBLEM, wording: item.wording, ...question },
      );
  }
  const entry = findLesson(item.lesson);
  if (item.kind === 'lesson')
    return () => [entry ? { kind: 'lesson', title: entry.title, entry } : unknown(item.lesson)];
  const { level, count, wording } = item;
  const types = typesAt((await entry?.loadQuestions?.()) ?? [], level).filter(
    ({ name }) => name === (item.type ?? name),
  );
  return (seen) =>
    Array.from({ length: count }, (_, index): Bare => {
      if (!entry || types.length === 0) return unknown([item.lesson, item.type].filter(Boolean).join(': '));
      const seed = { set, level, number: index + 1 };
      const type = dealType(types, seed);
      const ask = drawUnseen(type, seed, seen) ?? drawQuestion(type, seed);
      const pose = async (): Promise<Posed> =>
        (await import('../../player/practice/pose')).pose(await entry.load(), ask);
      return { kind: 'question', title: type.title, ask, wording, pose };
    });
}

/** The fixed list that items stand for. It is the same on every device, and in every release. */
export async function loadTasks({ set, items }: ItemSet): Promise<Task[]> {
  const dealers = await Promise.all(items.map((item, index) => dealerOf(item, `${set}-${index}`)));
  const seen = new Set<string>();
  return dealers.flatMap((deal, item) => deal(seen).map((task) => ({ ...task, item })));
}
