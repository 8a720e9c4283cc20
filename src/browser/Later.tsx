import { useDeferredValue, type ReactNode } from 'react';

interface Props {
  /** Keeps their room in the meantime. */
  readonly instead?: ReactNode;
  readonly children: ReactNode;
}

/** On arrival, leaves its children for a second pass, so that the figure can be dragged while they are on their way. */
export function Later({ instead, children }: Props): ReactNode {
  return useDeferredValue(true, false) ? children : instead;
}
