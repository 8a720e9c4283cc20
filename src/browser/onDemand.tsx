import type { ComponentType, ReactElement } from 'react';
import { useLoaded } from './useLoaded';

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactElement | null {
    const loaded = useLoaded(load);
    return loaded ? <loaded.default {...props} /> : null;
  };
}
