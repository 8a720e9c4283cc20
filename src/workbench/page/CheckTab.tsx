import type { ReactElement } from 'react';
import type { Mark } from '../../derivation/marks';

export function CheckTab(_props: {
  readonly onMarks: (marks: readonly Mark[]) => void;
}): ReactElement | null {
  return null;
}
