import { memo, type ReactElement } from 'react';
import { readWording } from '../../notation/wording';
import { Formula } from './Formula';

/** A user's own words. `x^2` and `$…$` are read and printed afresh, and all the rest stays text. */
export const UserText = memo(function UserText({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {readWording(text).map((part, index) =>
        typeof part === 'string' ? (
          <span key={index}>{part}</span>
        ) : (
          <span key={index} className="inline-math">
            <Formula math={part} />
          </span>
        ),
      )}
    </>
  );
});
