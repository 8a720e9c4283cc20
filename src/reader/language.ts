import { create } from 'zustand';
import { isLanguage, preferredLanguage, type Language, type Text } from '../i18n/language';
import { editQuery, useVisit } from '../browser/address';
import { setPreference, useProfile } from './profile';

const usualLanguage = (): Language =>
  useProfile.getState().language ?? preferredLanguage(navigator.languages);

const useLanguageStore = create<{ language: Language }>(() => ({ language: usualLanguage() }));

export const currentLanguage = (): Language => useLanguageStore.getState().language;

/** A link's language holds from page to page, but only the switch changes the saved preference. */
function followAddress(): void {
  const { lang } = useVisit.getState().address.query;
  if (isLanguage(lang)) useLanguageStore.setState({ language: lang });
  else if (currentLanguage() !== usualLanguage())
    editQuery((query) => ({ ...query, lang: currentLanguage() }));
}

followAddress();
useVisit.subscribe(followAddress);

export function chooseLanguage(language: Language): void {
  useLanguageStore.setState({ language });
  setPreference({ language });
  editQuery((query) => ({ ...query, lang: language }));
}

export const useLanguage = (): Language => useLanguageStore().language;

/** Picks the reader's language out of a text. */
export function useSay(): (text: Text) => string {
  const language = useLanguage();
  return (text) => text[language];
}
