import * as v from 'valibot';
import type { Text } from '../i18n/language';
import { inserted } from '../math/list';
import { SEQUENCE_LIMITS, SequenceSchema, type Sequence } from '../scene/sequence';
import { createSaved } from '../browser/saved';

const ShelfSchema = v.object({ sequences: v.array(v.object({ id: v.string(), ...SequenceSchema.entries })) });

type Shelf = v.InferOutput<typeof ShelfSchema>;

export type SavedSequence = Shelf['sequences'][number];

const {
  useData: useShelf,
  useIsSaved,
  update,
} = createSaved<Shelf>({
  key: 'circle-lab.sequences',
  version: 1,
  schema: ShelfSchema,
  empty: { sequences: [] },
});

/** My lessons, as kept on this device. */
export const useSequences = (): readonly SavedSequence[] => useShelf((shelf) => shelf.sequences);

const NOT_SAVED: Text = {
  en: 'Not saved: this browser cannot store your latest changes to My lessons. To keep a lesson, use its “Save to a file” before you reload or close this tab.',
  zh: '未保存：这个浏览器无法存储“我的课件”的最新更改。要留住课件，请在刷新或关闭此标签页之前，使用课件里的“保存为文件”。',
};

/** What to say, for as long as My lessons holds changes that storage has refused. */
export const useUnsavedWarning = (): Text | undefined => (useIsSaved() ? undefined : NOT_SAVED);

export const nameOf = ({ name }: Sequence): Text => ({
  en: name.trim() || 'Untitled',
  zh: name.trim() || '未命名',
});

/** Puts a sequence on the shelf, at the end unless it is going back to its place. Returns its id. */
export function addSequence(sequence: Sequence & { readonly id?: string }, index = Infinity): string {
  // Not `randomUUID`, which plain HTTP lacks.
  const { id = Math.random().toString(36).slice(2, 10), name, scenes } = sequence;
  update(({ sequences }) => ({
    sequences: inserted(
      sequences.filter((other) => other.id !== id),
      index,
      { id, name, scenes },
    ),
  }));
  return id;
}

export function changeSequence(id: string, change: (sequence: Sequence) => Partial<Sequence>): void {
  update(({ sequences }) => ({
    sequences: sequences.map((sequence) =>
      sequence.id === id ? { ...sequence, ...change(sequence) } : sequence,
    ),
  }));
}

export const isFull = ({ scenes }: Sequence): boolean => scenes.length >= SEQUENCE_LIMITS.scenes;

/** Adds a scene, at the end unless it is going back to its place. Where the sequence is full or gone, it starts a new one. */
export function insertScene(id: string, scene: Sequence['scenes'][number], index = Infinity): void {
  const target = useShelf.getState().sequences.find((sequence) => sequence.id === id);
  if (!target || isFull(target)) addSequence({ name: target?.name ?? '', scenes: [scene] });
  else
    changeSequence(id, (sequence) =>
      isFull(sequence) ? {} : { scenes: inserted(sequence.scenes, index, scene) },
    );
}

/** Gives a scene a new link. Another tab may have moved it, or taken it away: says whether it was found. */
export function relinkScene(
  id: string,
  index: number,
  old: Sequence['scenes'][number],
  link: string,
): boolean {
  let isFound = false;
  changeSequence(id, ({ scenes }) => {
    const found = [scenes[index], ...scenes].find(
      (scene) => scene?.link === old.link && scene.caption === old.caption,
    );
    isFound = found !== undefined;
    return { scenes: scenes.map((scene) => (scene === found ? { ...scene, link } : scene)) };
  });
  return isFound;
}

export function removeSequence(id: string): void {
  update(({ sequences }) => ({ sequences: sequences.filter((sequence) => sequence.id !== id) }));
}
