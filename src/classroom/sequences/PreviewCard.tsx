import type { ReactElement, ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';

export const PICTURE_SIZE = { width: 420, height: 280 };

interface Props {
  readonly title: Text;
  readonly about: Text;
  /** The picture. */
  readonly children: ReactNode;
}

export function PreviewCard({ title, about, children }: Props): ReactElement {
  return (
    <>
      <div className="scene-picture" aria-hidden="true">
        {children}
      </div>
      <span>
        <strong>{useSay()(title)}</strong>
        <span className="soft">
          <Prose text={about} />
        </span>
      </span>
    </>
  );
}
