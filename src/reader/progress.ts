import { updateProfile, type Profile } from './profile';

export type PathProgress = NonNullable<Profile['paths'][string]>;

export const NOT_STARTED: PathProgress = { answered: {}, isDone: false };

/** Also notes the lesson as the one to come back to. */
export function recordPath(slug: string, change: (progress: PathProgress) => Partial<PathProgress>): void {
  updateProfile((profile) => {
    const progress = profile.paths[slug] ?? NOT_STARTED;
    return {
      ...profile,
      lastLesson: slug,
      paths: { ...profile.paths, [slug]: { ...progress, ...change(progress) } },
    };
  });
}
