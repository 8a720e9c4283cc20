import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { sentences } from '../../i18n/language';
import { Prose } from '../../ui/formula/Prose';
import type { Narrative } from '../../lesson/lesson';
import { useLessonState, useSession } from '../session/session';
import { narrativeOf } from '../../lesson/working';

interface Props {
  readonly part: Exclude<keyof Narrative, 'invitation'>;
  readonly isOnPaper?: boolean;
}

/** The question, story or takeaway that goes with the current scene. */
export function Narration({ part, isOnPaper }: Props): ReactElement {
  const { lesson } = useSession();
  const text = useLessonState(
    useShallow(({ scene }) => {
      const narrative = narrativeOf(lesson, scene);
      return sentences(narrative[part], part === 'story' && !isOnPaper ? narrative.invitation : undefined);
    }),
  );
  return <Prose text={text} />;
}
