import type { ReactElement } from 'react';
import type { Text } from '../i18n/language';
import { Formula } from './Formula';
import { useSay } from './language';

/**
 * Our own sentences, with math between dollar signs; never a user's text. Each run of words has
 * its own element, because a browser's translator replaces bare text nodes behind React's back.
 */
export function Prose({ text }: { readonly text: Text }): ReactElement {
  const parts = useSay()(text).split('$');
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? <Formula key={index} tex={part} /> : <span key={index}>{part}</span>,
      )}
    </>
  );
}
