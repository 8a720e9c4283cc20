import { create } from 'zustand';
import { editQuery, useVisit } from '../browser/address';
import type { CenterLetters } from '../notation/formulaText';
import type { Query } from '../scene/link';
import { CENTER_LETTERS, setPreference, useProfile, type Profile } from './profile';

/** Like its language, a link's letters hold from page to page, and leave the saved preference alone. */
const useLinked = create<{ linked?: CenterLetters }>(() => ({}));

export const currentLetters = (): CenterLetters =>
  useLinked.getState().linked ?? useProfile.getState().letters;

// Every label reads this on every move, and a new selector would cost each of them an effect.
const preferredIn = ({ letters }: Profile): CenterLetters => letters;

/** The center as (a, b) or as (h, k). */
export function useLetters(): CenterLetters {
  const preferred = useProfile(preferredIn);
  return useLinked().linked ?? preferred;
}

/** What a link needs to open with the letters in use. Nothing, where no one has chosen any. */
export function lettersQuery(): Query {
  const letters = currentLetters();
  return letters === 'ab' && !useLinked.getState().linked ? {} : { letters };
}

function followAddress(): void {
  const linked = CENTER_LETTERS.find((letters) => letters === useVisit.getState().address.query.letters);
  if (linked) useLinked.setState({ linked });
  else if (useLinked.getState().linked) editQuery((query) => ({ ...query, ...lettersQuery() }));
}

followAddress();
useVisit.subscribe(followAddress);

export function chooseLetters(letters: CenterLetters): void {
  useLinked.setState({ linked: undefined });
  setPreference({ letters });
  editQuery(({ letters: _replaced, ...query }) => ({ ...query, ...lettersQuery() }));
}
