import { memo, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Formula } from './Formula';
import { useSay } from '../../reader/language';

/** Punctuation after math, and the end of “x-axis”, stays with it, and never starts a line. */
const STOP = /^(-[a-z]+)?[.,:;?!)。，、：；？！）]*/;

/**
 * Our own sentences, with math between dollar signs; never a user's text. Each run of words has
 * its own element, because a browser's translator replaces bare text nodes behind React's back.
 */
export function Prose({ text }: { readonly text: Text }): ReactElement {
  return <Sentences source={useSay()(text)} />;
}

const Sentences = memo(function Sentences({ source }: { readonly source: string }): ReactElement {
  const parts = source.split('$');
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <span key={index} className="inline-math">
            <Formula math={part} />
            <span>{STOP.exec(parts[index + 1] ?? '')?.[0]}</span>
          </span>
        ) : (
          <span key={index}>{index > 0 ? part.replace(STOP, '') : part}</span>
        ),
      )}
    </>
  );
});
