import type { ReactElement } from 'react';
import type { Cause, ReadError } from '../../algebra';
import { formatAddress } from '../../scene/link';
import { toSolve } from '../../scene/solveLink';
import { Button } from '../controls/Button';

/** What a lesson refuses and the Solve page takes. */
export const suitsSolve = ({ cause }: ReadError): boolean =>
  (['unknownLetter', 'inequality'] as Cause[]).includes(cause);

export function OfferSolve({ text }: { readonly text: string }): ReactElement {
  return (
    <Button
      label={{ en: 'Open it in Solve', zh: '在“解题”中打开' }}
      icon="forward"
      className="offer-solve"
      action={formatAddress(toSolve([text.trim()]))}
    />
  );
}
