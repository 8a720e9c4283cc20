import { useDeferredValue, type ReactNode } from 'react';

/** On arrival, leaves its children for a second pass, so that the figure can be dragged while they are on their way. */
export function Later({ children }: { readonly children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
