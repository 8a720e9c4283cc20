import type { ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { setPreference, useProfile } from '../../reader/profile';
import { CODE_LANGUAGES } from '../../lesson/code/listing';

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
