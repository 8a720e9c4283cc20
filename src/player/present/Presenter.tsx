import { useState, type ReactElement } from 'react';
import { onDemand } from '../../browser/onDemand';
import { useLoaded } from '../../browser/useLoaded';
import { loadAsks } from '../../lesson/lateAsks';
import { useLessonState, useSession } from '../session/session';
import { StepShow } from './StepShow';

const PracticeShow = onDemand(() => import('./PracticeShow'));

/** Presents what the page was showing: a practice question, or else the steps. */
export default function Presenter(): ReactElement | null {
  const { entry, store } = useSession();
  // Only a show that opens on a step's question waits for the asks.
  const [load] = useState(() => (store.getState().asksFirst ? () => loadAsks().then(() => true) : undefined));
  const isReady = useLoaded(load) ?? !load;
  const isPractice = useLessonState((state) => state.tab === 'practice');
  if (!isReady) return null;
  return isPractice && entry.loadQuestions ? <PracticeShow /> : <StepShow />;
}
