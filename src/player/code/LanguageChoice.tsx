import type { ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { Button } from '../../ui/Button';
import { setPreference, useProfile } from '../../ui/profile';
import { CODE_LANGUAGES } from './listing';

const NAMES = { python: 'Python', javascript: 'JavaScript', typescript: 'TypeScript' } as const;

export function LanguageChoice(): ReactElement {
  const language = useProfile((profile) => profile.codeLanguage);
  return (
    <div className="language-choice">
      {CODE_LANGUAGES.map((option) => (
        <Button
          key={option}
          label={universal(NAMES[option])}
          look="quiet"
          pressed={option === language}
          action={() => setPreference({ codeLanguage: option })}
        />
      ))}
    </div>
  );
}
