import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Prose } from '../../ui/formula/Prose';
import type { Narrative } from '../../lesson/lesson';
import { useLessonState, useSession } from '../session/session';
import { narrativeOf } from '../../lesson/working';

/** The question, story or takeaway that goes with the current scene. */
export function Narration({ part }: { readonly part: keyof Narrative }): ReactElement {
  const { lesson } = useSession();
  return <Prose text={useLessonState(useShallow((state) => narrativeOf(lesson, state.scene)[part]))} />;
}
