import { useEffect, useState, type ReactElement } from 'react';
import { sentences, type Text } from '../../i18n/language';
import { plainProse } from '../../notation/plain';
import { useLanguage } from '../../reader/language';
import type { Lesson } from '../../lesson/lesson';
import { useSession } from '../session/session';
import type { LessonState } from '../session/store';
import { spokenState, unadjusted, workAt, type Adjustment } from '../../lesson/working';

const SETTLE_MS = 450;

function announcement(lesson: Lesson, state: LessonState, stepChanged: boolean, adjust: Adjustment): Text {
  const working = workAt(lesson, state);
  const [number, title] = [working.index + 1, plainProse(working.step.title)];
  const heading = { en: `Step ${number}: ${title.en}.`, zh: `第 ${number} 步：${title.zh}。` };
  return sentences(stepChanged ? heading : undefined, spokenState(lesson, adjust(working)));
}

interface Props {
  readonly id: string;
  readonly adjust?: Adjustment;
}

/** The figure in words. It is the figure's description and its live region, and changes once things settle. */
export function Announcer({ id, adjust = unadjusted }: Props): ReactElement {
  const { lesson, store } = useSession();
  const language = useLanguage();
  const [text, setText] = useState(() => announcement(lesson, store.getState(), false, adjust));
  const [adjusted, setAdjusted] = useState(() => adjust);
  if (adjusted !== adjust) {
    setAdjusted(() => adjust);
    setText(announcement(lesson, store.getState(), true, adjust));
  }

  useEffect(() => {
    let spoken = store.getState();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function speak(state: LessonState): void {
      setText(announcement(lesson, state, state.step !== spoken.step, adjust));
      spoken = state;
    }
    const unsubscribe = store.subscribe((state) => {
      clearTimeout(timer);
      const changed = state.scene !== spoken.scene || state.step !== spoken.step;
      // Hiding cannot wait: a lesson in motion never settles.
      if (state.concealed !== spoken.concealed) speak(state);
      else if (changed && !state.gestureFrom && !state.playing)
        timer = setTimeout(() => speak(state), SETTLE_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [lesson, store, adjust]);

  return (
    <p id={id} className="visually-hidden" role="status">
      {text[language]}
    </p>
  );
}
