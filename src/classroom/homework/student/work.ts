import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createSaved } from '../../../browser/saved';
import { EffortSchema } from '../../../practice/effort';

const WorkSchema = v.object({
  /** The assignment's fingerprint, and the address and title that lead back to it. */
  assignment: v.number(),
  slug: v.string(),
  title: v.string(),
  student: v.number(),
  name: v.string(),
  /** By the task's number. */
  efforts: v.record(v.string(), EffortSchema),
  /** The latest hand-in. */
  code: v.optional(v.string()),
});

const WorksSchema = v.object({ works: v.array(WorkSchema) });

/** One student's work on one assignment. A device may be shared, and the latest to work comes first. */
export type Work = v.InferOutput<typeof WorkSchema>;

type Works = v.InferOutput<typeof WorksSchema>;

export interface Notebook {
  readonly useData: UseBoundStore<StoreApi<Works>>;
  readonly update: (change: (works: Works) => Works) => void;
}

export const savedNotebook: Notebook = createSaved<Works>({
  key: 'circle-lab.student-work',
  version: 1,
  schema: WorksSchema,
  empty: { works: [] },
});

const usePreviews = create<Works>(() => ({ works: [] }));

/** A teacher's preview, which is not kept. */
export const previewNotebook: Notebook = { useData: usePreviews, update: usePreviews.setState };

const others = (works: readonly Work[], { student }: Work): Work[] =>
  works.filter((other) => other.student !== student);

/** Applies to the work as it is stored now, which another tab may have added to. */
export function putWork({ update }: Notebook, work: Work, change?: (work: Work) => Partial<Work>): void {
  update(({ works }) => {
    const stored = works.find(({ student }) => student === work.student) ?? work;
    return { works: [{ ...stored, ...change?.(stored) }, ...others(works, work)] };
  });
}

export function removeWork({ update }: Notebook, work: Work): void {
  update(({ works }) => ({ works: others(works, work) }));
}
