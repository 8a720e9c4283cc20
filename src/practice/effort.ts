import * as v from 'valibot';

/** The ladder of help, from the bottom. Below it is the named mistake, which comes unasked. */
export const HELPS = ['hint', 'guide', 'working'] as const;

export type Help = (typeof HELPS)[number];

export const EffortSchema = v.object({
  /** Each answer that cost an attempt, as a `Response`. */
  answers: v.pipe(v.array(v.pipe(v.array(v.string()), v.readonly())), v.readonly()),
  /** The highest rung that was taken before the question was answered. */
  help: v.optional(v.picklist(HELPS)),
  /** The learner's own working, one line a line, if they had it checked. */
  lines: v.optional(v.string()),
});

/** All that a learner did on one question. It holds no mark: that is worked out again by `assess`. */
export type Effort = v.InferOutput<typeof EffortSchema>;

export const NO_EFFORT: Effort = { answers: [] };

/** A hint alone is not yet a try. */
export const isTried = ({ answers, help }: Effort): boolean => answers.length > 0 || help === 'working';
