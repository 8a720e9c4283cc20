import { memo, useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { followerOf } from './pace';
import { PaceContext, useSession } from './session';

interface Props {
  readonly children: ReactNode;
}

const Held = memo(
  ({ children }: Props & { readonly isBehind: boolean }): ReactNode => children,
  (_, next) => next.isBehind,
);

function useIsBehind(): boolean {
  const { store } = useSession();
  const isBehind = useCallback(() => followerOf(store).getState() !== store.getState(), [store]);
  // Only the answer is watched, so the moves between two beats render nothing here.
  useStore(followerOf(store), isBehind);
  return useStore(store, isBehind);
}

/** The value as it was on the last move that `Unhurried` took. */
export function useUnhurried<Value extends object>(value: Value): Value {
  const [held, setHeld] = useState(value);
  if (useIsBehind() || held === value) return held;
  setHeld(value);
  return value;
}

/** For what stands beside a figure. It sits out most moves of a drag, and so leaves those frames to the figure. */
export function Unhurried({ children }: Props): ReactElement {
  const [follower, isBehind] = [followerOf(useSession().store), useIsBehind()];
  return (
    <PaceContext value={follower}>
      <Held isBehind={isBehind}>{children}</Held>
    </PaceContext>
  );
}
