import type { ReactElement } from 'react';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { Caption } from '../steps/Caption';
import { Narration } from '../steps/Narration';
import { useLessonState, useSession } from '../session/session';
import { StillFigure } from '../figure/StillFigure';
import { VerdictBadge } from '../figure/VerdictBadge';
import { WorkedSteps } from '../steps/WorkedSteps';
import { ALL_STEPS, workAt } from '../../lesson/working';
import './handout.css';

const FIGURE_SIZE = { width: 760, height: 330 };

/** The lesson on paper: the current scene with every construction, and all the steps. */
export function Handout(): ReactElement {
  const { lesson, entry, caption } = useSession();
  const say = useSay();
  const concealed = useLessonState((state) => state.concealed);
  const scene = useLessonState((state) => state.scene);
  const tab = useLessonState((state) => state.tab);
  const working = workAt(lesson, { scene, step: ALL_STEPS, tab, concealed });
  // A problem's givens go above its figure, and are not a step of the working.
  const posing = working.steps.find(({ Answers }) => Answers);
  return (
    <article className="handout">
      <p className="soft">{`Circle Lab · ${say(entry.title)}`}</p>
      <h1>
        <Narration part="question" />
      </h1>
      {caption ? (
        <Caption />
      ) : (
        <p>
          <Narration part="story" isOnPaper />
        </p>
      )}
      {posing && (
        <p>
          <Prose text={posing.why} />
        </p>
      )}
      <figure>
        <StillFigure lesson={lesson} working={working} size={FIGURE_SIZE} />
      </figure>
      {working.outcome && <VerdictBadge outcome={working.outcome} />}
      <WorkedSteps steps={working.steps.filter((step) => step !== posing)} isOnPaper />
      {!concealed && (
        <p className="takeaway">
          <strong>{say({ en: 'Takeaway', zh: '小结' })}</strong>
          <Narration part="takeaway" />
        </p>
      )}
    </article>
  );
}
