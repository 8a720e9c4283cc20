import { useCallback, useState } from 'react';
import { currentAddress, editQuery } from '../../browser/address';

export type Addressed = readonly [value: string | undefined, set: (value?: string) => void];

/** State that stands in the address, so that a reload keeps it. It is not shared or saved with the scene. */
export function useAddressed(key: 'slide' | 'screen'): Addressed {
  const [value, setValue] = useState<string | undefined>(() => currentAddress().query[key]);
  const set = useCallback(
    (to?: string): void => {
      setValue(to);
      if (to !== currentAddress().query[key])
        editQuery(({ [key]: _replaced, ...query }) => (to ? { ...query, [key]: to } : query));
    },
    [key],
  );
  return [value, set];
}
