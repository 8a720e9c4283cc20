import * as v from 'valibot';
import { textUpTo, type DocumentFormat } from './document';
import { MOST_CAPTION } from './link';

export const SEQUENCE_LIMITS = { name: 80, caption: MOST_CAPTION, scenes: 60, link: 4000 } as const;

export const SequenceSchema = v.object({
  name: textUpTo(SEQUENCE_LIMITS.name),
  scenes: v.pipe(
    v.array(
      v.object({
        /** A lesson's link, from the `#` on. The link format keeps its meaning, so this one need not. */
        link: v.pipe(textUpTo(SEQUENCE_LIMITS.link), v.startsWith('#/')),
        caption: textUpTo(SEQUENCE_LIMITS.caption),
      }),
    ),
    v.maxLength(SEQUENCE_LIMITS.scenes),
  ),
});

/** A teacher's own lesson: scenes from any lessons, in order. */
export type Sequence = v.InferOutput<typeof SequenceSchema>;

export const SEQUENCE_FILE: DocumentFormat<Sequence> = {
  kind: 'circle-lab.sequence',
  version: 1,
  mostBytes: 500_000,
  schema: SequenceSchema,
};
