import type { ReactElement } from 'react';
import { LANGUAGE_TAGS } from '../../i18n/language';
import { chooseLanguage, useLanguage } from '../../reader/language';

/** Offers the other language, in that language. */
export function LanguageButton(): ReactElement {
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  return (
    <button
      type="button"
      className="button quiet"
      lang={LANGUAGE_TAGS[other]}
      onClick={() => chooseLanguage(other)}
    >
      {other === 'zh' ? '中文' : 'EN'}
    </button>
  );
}
