import * as v from 'valibot';
import { createSaved } from '../../ui/saved';
import type { Listing } from '../code/listing';

export const LONGEST_DRAFT = 20_000;

const CodeByLesson = v.record(v.string(), v.string());
const DraftsSchema = v.object({ drafts: CodeByLesson, replaced: v.optional(CodeByLesson, {}) });

const { useData, update } = createSaved({
  key: 'circle-lab.drafts',
  version: 1,
  schema: DraftsSchema,
  empty: { drafts: {}, replaced: {} },
});

/** The student's own code for a lesson. It comes from this device alone, never from a link. */
export const useDraft = (slug: string): string | undefined => useData(({ drafts }) => drafts[slug]);

export function saveDraft(slug: string, code: string): void {
  update((data) => ({ ...data, drafts: { ...data.drafts, [slug]: code } }));
}

/** The student's own code that a fresh start last took the place of. */
export const useReplaced = (slug: string): string | undefined => useData(({ replaced }) => replaced[slug]);

export function saveReplaced(slug: string, code: string): void {
  update((data) => ({ ...data, replaced: { ...data.replaced, [slug]: code } }));
}

/** Listings use no other types than these. */
export function asJavaScript({ sources }: Listing): string {
  const untyped = sources.typescript.replace(/: (?:\[number, number\]\[\]|number|boolean)/g, '');
  return `${untyped.replace(/\(\n([^)]*),\n\)/g, (_, names: string) => `(${names.trim().replace(/\s+/g, ' ')})`)}\n`;
}

/** The task as a comment, over a function with nothing in it yet. */
export function emptyFunction(listing: Listing, task: string): string {
  const comment = task.split('\n').map((line) => `// ${line}\n`);
  return `${comment.join('')}${asJavaScript(listing).split('\n')[0]}\n  return false;\n}\n`;
}
