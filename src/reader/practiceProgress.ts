import { isTried, NO_EFFORT, type Effort } from '../practice/effort';
import { formatSeed, type Seed } from '../practice/seed';
import { updateProfile, type Profile } from './profile';

export type Rounds = NonNullable<Profile['rounds'][string]>;

export type Place = NonNullable<Rounds['places'][string]>;

export const NO_ROUNDS: Rounds = { places: {}, efforts: {} };

/** Of a lesson's efforts and places, only the latest are kept. */
const MOST_KEPT = 200;

const withLatest = <Value>(all: Record<string, Value>, key: string, value: Value): Record<string, Value> =>
  Object.fromEntries(
    [...Object.entries(all).filter(([other]) => other !== key), [key, value]].slice(-MOST_KEPT),
  );

/** A set has a place for each level and each type of question. */
export const runOf = (seed: Seed): string => formatSeed({ ...seed, number: 1 });

function withRounds(profile: Profile, slug: string, change: (rounds: Rounds) => Partial<Rounds>): Profile {
  const rounds = profile.rounds[slug] ?? NO_ROUNDS;
  return { ...profile, rounds: { ...profile.rounds, [slug]: { ...rounds, ...change(rounds) } } };
}

export function recordPlace(slug: string, seed: Seed, place: Place): void {
  updateProfile((profile) =>
    withRounds(profile, slug, ({ places }) => ({
      run: runOf(seed),
      places: withLatest(places, runOf(seed), place),
    })),
  );
}

/** With `isUnaided`, the first try at a question also goes into the lesson's score. */
export function recordEffort(slug: string, key: string, effort: Effort, isUnaided?: boolean): void {
  updateProfile((profile) => {
    const isNew = isTried(effort) && !isTried(profile.rounds[slug]?.efforts[key] ?? NO_EFFORT);
    const kept = withRounds(profile, slug, ({ efforts }) => ({ efforts: withLatest(efforts, key, effort) }));
    if (!isNew || isUnaided === undefined) return kept;
    const { tried = 0, right = 0 } = profile.practice[slug] ?? {};
    const score = { tried: tried + 1, right: right + Number(isUnaided) };
    return { ...kept, practice: { ...profile.practice, [slug]: score } };
  });
}
