import type { ReactElement } from 'react';
import { useSay } from '../../reader/language';

/** The single file holds the text that the site has beside it. */
const embedded = document.getElementById('licenses')?.textContent;
const ADDRESS = embedded
  ? URL.createObjectURL(new Blob([embedded], { type: 'text/plain;charset=utf-8' }))
  : './licenses.txt';

export function LicensesLink(): ReactElement | null {
  const say = useSay();
  if (import.meta.env.DEV) return null;
  return (
    <p className="soft">
      <a href={ADDRESS} target="_blank">
        {say({ en: 'Third-party licenses', zh: '第三方许可声明' })}
      </a>
    </p>
  );
}
