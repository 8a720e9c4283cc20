import { memo, type ReactElement, type ReactNode } from 'react';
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

/** For what stands beside a figure. It sits out most moves of a drag, and so leaves those frames to the figure. */
export function Unhurried({ except, children }: Props): ReactElement {
  const { store } = useSession();
  const follower = followerOf(store);
  const isBehind = useStore(follower) !== useStore(store);
  return (
    <PaceContext value={follower}>
      <Held isBehind={isBehind} except={except}>
        {children}
      </Held>
    </PaceContext>
  );
}
