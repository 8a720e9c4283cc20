import { useMemo, type ReactElement, type ReactNode } from 'react';
import { toFloats } from '../../math/vector';
import { FocusContext, type Focus } from './context';

/** Every mark reads the focus, so it stays the same object for as long as it says the same. */
export function Focused({ children, room, ...rest }: Focus & { readonly children: ReactNode }): ReactElement {
  const text = JSON.stringify({ ...rest, room: room?.map(toFloats) });
  return <FocusContext value={useMemo(() => JSON.parse(text) as Focus, [text])}>{children}</FocusContext>;
}
