import type { ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { useSession } from '../session/session';

/** Few scenes have a caption, so a lesson does not wait for the reader of typed math. */
export const CaptionText = onDemand(async () => ({
  default: (await import('../../ui/formula/UserText')).UserText,
}));

/** The teacher's words for the open scene, if there are any. */
export function Caption(): ReactElement | null {
  const { caption } = useSession();
  return caption ? (
    <p className="scene-caption">
      <CaptionText text={caption} />
    </p>
  ) : null;
}
