import { useEffect, useMemo, useState } from 'react';
import { assess, type Assessment } from '../../practice/assess';
import { NO_EFFORT, type Effort } from '../../practice/effort';
import type { QuestionType } from '../../practice/question';
import { dealRound, type Turn } from '../../practice/round';
import { formatSeed, newSet, parseSeed, type Seed } from '../../practice/seed';
import { NO_ROUNDS, recordPlace, runOf, type Place, type Rounds } from '../../reader/practiceProgress';
import { useProfile } from '../../reader/profile';
import { useLessonState, useSession } from '../session/session';

export interface Round {
  readonly seed: Seed;
  readonly place: Place;
  readonly turns: readonly (Turn & Assessment & { readonly effort: Effort })[];
  readonly goTo: (place: Place) => void;
  /** To another level or type, where the learner left it. */
  readonly switchTo: (changes: Pick<Seed, 'level' | 'type'>) => void;
}

const resumed = ({ places }: Rounds, seed: Seed): Seed => ({
  ...seed,
  number: places[runOf(seed)]?.number ?? 1,
});

export const isMissed = ({ result }: Assessment): boolean => result === 'helped' || result === 'wrong';

/** The round that the link names, or else the one that the learner left. */
export function useRound(types: readonly QuestionType[]): Round {
  const { entry, store } = useSession();
  const rounds = useProfile((profile) => profile.rounds[entry.slug] ?? NO_ROUNDS);
  const linked = useLessonState((state) => state.seed);
  const [left] = useState(() =>
    resumed(rounds, parseSeed(rounds.run ?? '') ?? { set: newSet(), level: 1, number: 1 }),
  );
  const seed = useMemo(() => parseSeed(linked ?? '') ?? left, [linked, left]);

  // Another tab may move on in the same set, and that must not turn this one's page.
  const storedPlace = (at: Seed): Place => {
    const stored = rounds.places[runOf(at)];
    return stored?.number === at.number ? stored : { number: at.number };
  };
  const [place, setPlace] = useState(() => storedPlace(seed));

  // In the address from the start, so that a reload or a shared link asks the same.
  useEffect(() => store.getState().show({ seed: formatSeed(seed) }), [store, seed]);
  useEffect(() => recordPlace(entry.slug, seed, place), [entry, seed, place]);

  const dealt = useMemo(() => {
    const efforts = useProfile.getState().rounds[entry.slug]?.efforts;
    return dealRound(types, seed, place.retry ?? 0, ({ question, key }) =>
      isMissed(assess(question, efforts?.[key])),
    );
  }, [types, entry, seed, place.retry]);

  function show(to: Seed, at: Place): void {
    setPlace(at);
    store.getState().show({ seed: formatSeed(to) });
  }

  return {
    seed,
    place,
    turns: dealt.map((turn) => {
      const effort = rounds.efforts[turn.key] ?? NO_EFFORT;
      return { ...turn, ...assess(turn.question, effort), effort };
    }),
    goTo: (to) => show({ ...seed, number: to.number }, to),
    switchTo(changes) {
      const to = resumed(rounds, { ...seed, ...changes });
      show(to, storedPlace(to));
    },
  };
}
