import type { ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { useLessonState, useSession } from '../session/session';
import { StepShow } from './StepShow';

const PracticeShow = onDemand(() => import('./PracticeShow'));

/** Presents what the page was showing: a practice question, or else the steps. */
export default function Presenter(): ReactElement {
  const { entry } = useSession();
  const isPractice = useLessonState((state) => state.tab === 'practice');
  return isPractice && entry.loadQuestions ? <PracticeShow /> : <StepShow />;
}
