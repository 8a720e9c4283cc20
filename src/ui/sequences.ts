import * as v from 'valibot';
import { SequenceSchema, type Sequence } from '../scene/sequence';
import { createSaved } from './saved';

const ShelfSchema = v.object({ sequences: v.array(v.object({ id: v.string(), ...SequenceSchema.entries })) });

type Shelf = v.InferOutput<typeof ShelfSchema>;

export type SavedSequence = Shelf['sequences'][number];

const { useData: useShelf, update } = createSaved<Shelf>({
  key: 'circle-lab.sequences',
  version: 1,
  schema: ShelfSchema,
  empty: { sequences: [] },
});

/** My lessons, as kept on this device. */
export const useSequences = (): readonly SavedSequence[] => useShelf((shelf) => shelf.sequences);

/** Puts a sequence on the shelf, at the end unless it is going back to its place. Returns its id. */
export function addSequence(sequence: Sequence & { readonly id?: string }, index = Infinity): string {
  // Not `randomUUID`, which plain HTTP lacks.
  const { id = Math.random().toString(36).slice(2, 10), name, scenes } = sequence;
  update(({ sequences }) => ({
    sequences: sequences.filter((other) => other.id !== id).toSpliced(index, 0, { id, name, scenes }),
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

export function removeSequence(id: string): void {
  update(({ sequences }) => ({ sequences: sequences.filter((sequence) => sequence.id !== id) }));
}
