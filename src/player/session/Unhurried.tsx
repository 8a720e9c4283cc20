import { memo, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { followerOf } from './pace';
import { PaceContext, useSession } from './session';

interface Props {
  /** What cannot wait: when it changes, the children are drawn at once. */
  readonly except?: string;
  readonly children: ReactNode;
}

const Held = memo(
  ({ children }: Props & { readonly isBehind: boolean }): ReactNode => children,
  (before, next) => next.isBehind && next.except === before.except,
);

function useIsBehind(): boolean {
  const { store } = useSession();
  return useStore(followerOf(store)) !== useStore(store);
}

/** The value as it was on the last move that `Unhurried` took. */
export function useUnhurried<Value extends object>(value: Value): Value {
  const [held, setHeld] = useState(value);
  if (useIsBehind() || held === value) return held;
  setHeld(value);
  return value;
}

/** For what stands beside a figure. It sits out most moves of a drag, and so leaves those frames to the figure. */
export function Unhurried({ except, children }: Props): ReactElement {
  const [follower, isBehind] = [followerOf(useSession().store), useIsBehind()];
  return (
    <PaceContext value={follower}>
      <Held isBehind={isBehind} except={except}>
        {children}
      </Held>
    </PaceContext>
  );
}
