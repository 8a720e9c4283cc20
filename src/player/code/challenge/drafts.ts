import * as v from 'valibot';
import { createSaved } from '../../../browser/saved';
import type { Listing } from '../../../lesson/code/listing';

export const LONGEST_DRAFT = 20_000;

const DraftsSchema = v.object({
  drafts: v.record(v.string(), v.string()),
  replaced: v.optional(
    v.record(
      v.string(),
      v.union([
        v.array(v.string()),
        // Version 1 kept one, and '' for none.
        v.pipe(
          v.string(),
          v.transform((code) => (code ? [code] : [])),
        ),
      ]),
    ),
    {},
  ),
});

const { useData, update } = createSaved({
  key: 'circle-lab.drafts',
  version: 2,
  schema: DraftsSchema,
  empty: { drafts: {}, replaced: {} },
});

/** The student's own code for a lesson. It comes from this device alone, never from a link. */
export const useDraft = (slug: string): string | undefined => useData(({ drafts }) => drafts[slug]);

export function saveDraft(slug: string, code: string): void {
  update((data) => ({ ...data, drafts: { ...data.drafts, [slug]: code } }));
}

/** All of the student's own code that a fresh start took the place of, newest first. */
export const useReplaced = (slug: string): readonly string[] =>
  useData(({ replaced }) => replaced[slug]) ?? [];

/** Puts `start` in the editor, and keeps what was there if it is the student's own. */
export function replaceDraft(slug: string, start: string, isOwn: (code: string) => boolean): void {
  update(({ drafts, replaced }) => {
    const kept = new Set([drafts[slug] ?? '', ...(replaced[slug] ?? [])].filter(isOwn));
    kept.delete(start);
    return { drafts: { ...drafts, [slug]: start }, replaced: { ...replaced, [slug]: [...kept] } };
  });
}

/** The task as a comment, over a function with nothing in it yet. */
export function emptyFunction(listing: Listing, task: string): string {
  const comment = task.split('\n').map((line) => `// ${line}\n`);
  return `${comment.join('')}${listing.sources.javascript.split('\n')[0]}\n  return false;\n}\n`;
}
