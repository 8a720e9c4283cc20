import type { ReactElement } from 'react';
import { ConcealButton } from '../../player/teach/ConcealButton';
import { useWorking } from '../../player/session/session';
import { Derivation } from '../../player/steps/Derivation';

/** Every step after the statement, which the rows make. The one that is chosen draws its construction. */
export function WorkingTab(): ReactElement {
  return useWorking().concealed ? <ConcealButton /> : <Derivation from={1} />;
}
