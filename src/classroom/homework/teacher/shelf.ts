import * as v from 'valibot';
import { createSaved } from '../../../browser/saved';
import type { Text } from '../../../i18n/language';
import { inserted } from '../../../math/list';
import { HomeworkSchema, type Homework } from '../assignment';

const ShelfSchema = v.object({
  assignments: v.array(
    v.object({
      id: v.string(),
      ...HomeworkSchema.entries,
      /** Students may have it, so its questions must no longer change. */
      isSet: v.boolean(),
    }),
  ),
});

type Shelf = v.InferOutput<typeof ShelfSchema>;

export type SavedHomework = Shelf['assignments'][number];

const { useData, useIsSaved, update } = createSaved<Shelf>({
  key: 'circle-lab.homework',
  version: 1,
  schema: ShelfSchema,
  empty: { assignments: [] },
});

export const useAssignments = (): readonly SavedHomework[] => useData((shelf) => shelf.assignments);

const NOT_SAVED: Text = {
  en: 'Not saved: this browser cannot store your latest changes. To keep an assignment and its results, use its “Save to a file” before you reload or close this tab.',
  zh: '未保存：这个浏览器无法存储最新的更改。要留住作业和结果，请在刷新或关闭此标签页之前，使用作业里的“保存为文件”。',
};

export const useUnsavedWarning = (): Text | undefined => (useIsSaved() ? undefined : NOT_SAVED);

/** Not `randomUUID`, which plain HTTP lacks. */
const newId = (): string => Math.random().toString(36).slice(2, 10);

/** Puts one on the shelf, at the top unless it is going back to its place. Returns its id. */
export function addHomework(
  homework: Homework & { readonly id?: string; readonly isSet: boolean },
  index = 0,
): string {
  const { id = newId() } = homework;
  update(({ assignments }) => ({
    assignments: inserted(
      assignments.filter((other) => other.id !== id),
      index,
      { ...homework, id },
    ),
  }));
  return id;
}

/** With new numbers and no results. */
export const addDraft = ({ title, items }: Pick<Homework, 'title' | 'items'>): string =>
  addHomework({ title, items, set: newId(), codes: [], isSet: false });

export function changeHomework(
  id: string,
  change: (homework: SavedHomework) => Partial<SavedHomework>,
): void {
  update(({ assignments }) => ({
    assignments: assignments.map((homework) =>
      homework.id === id ? { ...homework, ...change(homework) } : homework,
    ),
  }));
}

export function addCodes(id: string, added: readonly string[]): void {
  changeHomework(id, ({ codes }) => ({ codes: [...new Set([...codes, ...added])], isSet: true }));
}

export function removeHomework(id: string): void {
  update(({ assignments }) => ({ assignments: assignments.filter((homework) => homework.id !== id) }));
}
