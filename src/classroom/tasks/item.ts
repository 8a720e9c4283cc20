import * as v from 'valibot';
import { LEVELS } from '../../practice/seed';
import { textUpTo } from '../../scene/document';
import { numberField } from '../../scene/fields';

export const LIMITS = { items: 40, count: 40, problem: 2000, wording: 600 } as const;

export const COUNT = numberField({ en: 'Questions', zh: '题数' }, 6, {
  range: { min: 1, max: LIMITS.count, whole: true },
});

const name = textUpTo(40);

const ItemSchema = v.variant('kind', [
  v.object({ kind: v.literal('lesson'), lesson: name }),
  v.object({
    kind: v.literal('questions'),
    lesson: name,
    /** Without one, the lesson's types take turns. */
    type: v.optional(name),
    level: v.picklist(LEVELS),
    count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.count)),
    wording: v.optional(textUpTo(LIMITS.wording)),
  }),
  v.object({
    kind: v.literal('problem'),
    problem: textUpTo(LIMITS.problem),
    wording: v.optional(textUpTo(LIMITS.wording)),
  }),
]);

export const ItemsSchema = v.pipe(v.array(ItemSchema), v.maxLength(LIMITS.items));

/** One thing that a teacher sets. It gives one or more tasks. */
export type Item = v.InferOutput<typeof ItemSchema>;

/** Items, and the seed of their questions. */
export interface ItemSet {
  readonly set: string;
  readonly items: readonly Item[];
}
