import * as v from 'valibot';
import type { Text } from '../../i18n/language';
import { seededRandom } from '../../math/random';
import { textUpTo, type DocumentFormat } from '../../scene/document';
import { ItemsSchema } from '../tasks/item';

export const LIMITS = { title: 80, name: 40, codes: 2000 } as const;

const AssignmentSchema = v.object({
  title: textUpTo(LIMITS.title),
  /** Seeds the questions, and tells this assignment from another with the same items. */
  set: textUpTo(40),
  items: ItemsSchema,
});

export const HomeworkSchema = v.object({
  ...AssignmentSchema.entries,
  /** Every hand-in that was taken in, as it came. Marks are worked out from these, and never kept. */
  codes: v.optional(v.pipe(v.array(v.string()), v.maxLength(LIMITS.codes)), []),
});

export type Assignment = v.InferOutput<typeof AssignmentSchema>;
export type Homework = v.InferOutput<typeof HomeworkSchema>;

const FORMAT = { kind: 'circle-lab.homework', version: 1, mostBytes: 5_000_000 };

/** What students get. It has no place for results, so no name can slip into a link. */
export const ASSIGNMENT_FILE: DocumentFormat<Assignment> = { ...FORMAT, schema: AssignmentSchema };

/** The same, with its results. */
export const HOMEWORK_FILE: DocumentFormat<Homework> = { ...FORMAT, schema: HomeworkSchema };

export const ID_BITS = 30;

export const digestOf = (text: string): number => seededRandom(text).whole(0, 2 ** ID_BITS - 1);

/** Stands for the questions in a hand-in. The title and the wording may change, since no mark depends on them. */
export function fingerprintOf({ set, items }: Assignment): number {
  const asked = items.map((item) =>
    item.kind === 'questions'
      ? [item.lesson, item.type ?? '', item.level, item.count]
      : [item.kind, item.kind === 'lesson' ? item.lesson : item.problem],
  );
  return digestOf(JSON.stringify([set, asked]));
}

export const titleOf = ({ title }: Pick<Assignment, 'title'>): Text => ({
  en: title.trim() || 'Untitled homework',
  zh: title.trim() || '未命名作业',
});
