import * as v from 'valibot';
import { LANGUAGES } from '../i18n/language';
import { EffortSchema } from '../practice/effort';
import { createSaved } from '../browser/saved';

export const SNAP_STEPS = ['1', '0.5', '0.1'] as const;

export const CENTER_LETTERS = ['ab', 'hk'] as const;

const ProfileSchema = v.object({
  language: v.optional(v.picklist(LANGUAGES)),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  letters: v.optional(v.picklist(CENTER_LETTERS), 'ab'),
  snap: v.optional(v.picklist(SNAP_STEPS), '0.5'),
  codeLanguage: v.optional(v.picklist(['python', 'javascript', 'typescript']), 'python'),
  letterKeys: v.optional(v.boolean(), true),
  /** Whether the presenter draws a story's characters. */
  characters: v.optional(v.boolean(), true),
  /** Where students can open the app, for links made on localhost or from a file. */
  publicAddress: v.optional(v.string()),
  /** The names of the Try it goals that were met, by lesson. */
  goals: v.optional(v.record(v.string(), v.array(v.string())), {}),
  /** How many practice questions were answered, and how many rightly at the first try, by lesson. */
  practice: v.optional(v.record(v.string(), v.object({ tried: v.number(), right: v.number() })), {}),
  /** By lesson: the latest run of practice questions, the place in each run, and what was done on each question. */
  rounds: v.optional(
    v.record(
      v.string(),
      v.object({
        run: v.optional(v.string()),
        places: v.record(
          v.string(),
          v.object({
            number: v.pipe(v.number(), v.integer(), v.minValue(1)),
            retry: v.optional(v.number()),
            isOver: v.optional(v.boolean()),
          }),
        ),
        efforts: v.record(v.string(), EffortSchema),
      }),
    ),
    {},
  ),
  /** By lesson: where the learner stands on its path of `count` tasks, and how each that they have ended went. */
  paths: v.optional(
    v.record(
      v.string(),
      v.object({
        at: v.optional(v.string()),
        count: v.optional(v.number()),
        answered: v.record(v.string(), v.picklist(['right', 'shown'])),
        isDone: v.boolean(),
      }),
    ),
    {},
  ),
  lastLesson: v.optional(v.string()),
});

/** Preferences and progress: all that the app remembers about its user. */
export type Profile = v.InferOutput<typeof ProfileSchema>;

export const { useData: useProfile, update: updateProfile } = createSaved<Profile>({
  key: 'circle-lab.profile',
  version: 2,
  schema: ProfileSchema,
  empty: v.parse(ProfileSchema, {}),
});

export function setPreference(changes: Partial<Profile>): void {
  updateProfile((profile) => ({ ...profile, ...changes }));
}

export function recordGoal(slug: string, name: string): void {
  updateProfile((profile) => ({
    ...profile,
    goals: { ...profile.goals, [slug]: [...new Set([...(profile.goals[slug] ?? []), name])] },
  }));
}
