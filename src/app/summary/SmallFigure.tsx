import { useId, useState, type ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { Announcer } from '../../player/figure/Announcer';
import type { LessonEntry } from '../../lesson/entry';
import type { Lesson } from '../../lesson/lesson';
import { positionFromQuery } from '../../player/session/position';
import { SessionContext, useSession, useWorking, type Session } from '../../player/session/session';
import { createLessonStore } from '../../player/session/store';
import { VerdictBadge } from '../../player/figure/VerdictBadge';
import type { Query } from '../../scene/link';
import { Stage } from '../../stage/view/Stage';
import { useLoaded } from '../../browser/useLoaded';
import '../../player/figure/liveFigure.css';

const SNAP = exact(0.5);

/** A fixed drawing, scaled to its card, looks the same on paper as on the screen. */
const SIZE = { width: 360, height: 260 };

interface Props {
  readonly entry: LessonEntry;
  readonly query: Query;
}

function Drawing(): ReactElement {
  const { entry, lesson, store } = useSession();
  const { solution, step, reached, outcome } = useWorking();
  const { edit, setGesture } = store.getState();
  const descriptionId = useId();
  return (
    <>
      <div className="drawing">
        <Stage label={entry.title} describedBy={descriptionId} snap={SNAP} size={SIZE} onGesture={setGesture}>
          <lesson.Figure
            solution={solution}
            step={step.name}
            reached={reached}
            concealed={false}
            edit={edit}
          />
        </Stage>
      </div>
      {outcome && <VerdictBadge outcome={outcome} />}
      <Announcer id={descriptionId} />
    </>
  );
}

/** The lesson is open as on its own page, except that its scene stays out of the address. */
function Opened({ entry, query, lesson }: Props & { readonly lesson: Lesson }): ReactElement {
  const [session] = useState((): Session => ({
    entry,
    lesson,
    store: createLessonStore(lesson, positionFromQuery(lesson, query).position),
  }));
  return (
    <SessionContext value={session}>
      <Drawing />
    </SessionContext>
  );
}

/** A lesson's own figure, draggable, with its verdict. It holds its place while the lesson is fetched. */
export function SmallFigure(props: Props): ReactElement {
  const lesson = useLoaded(props.entry.load);
  return (
    <div className="small-figure">
      {lesson ? <Opened {...props} lesson={lesson} /> : <div className="drawing" />}
    </div>
  );
}
