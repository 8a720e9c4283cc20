export const LANGUAGES = ['en', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** A text in every language, so that a missing translation fails the type check. */
export type Text = Readonly<Record<Language, string>>;

/** For the `lang` attribute, which picks the fonts and the screen reader's voice. */
export const LANGUAGE_TAGS: Text = { en: 'en', zh: 'zh-Hans' };

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** The first of the browser's languages that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en';
}

/** Whole sentences, one after another. Chinese puts no space between them. */
export function sentences(...parts: readonly (Text | undefined)[]): Text {
  const present = parts.filter((part) => part !== undefined);
  return { en: present.map((part) => part.en).join(' '), zh: present.map((part) => part.zh).join('') };
}

/** For what reads the same in every language, such as a number. */
export const universal = (text: string): Text => ({ en: text, zh: text });
