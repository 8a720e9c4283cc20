import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import { Later } from '../../browser/Later';
import type { Text } from '../../i18n/language';
import type { Solved } from '../../lesson/lesson';
import { stepsFor } from '../../lesson/path';
import { exact } from '../../math/fraction';
import { spokenProse } from '../../notation/plain';
import { useSay } from '../../reader/language';
import { useLetters } from '../../reader/letters';
import { Focused } from '../../stage/view/Focused';
import { ForegroundContext, OverlayContext, type Focus } from '../../stage/view/context';
import { Plane } from '../../stage/view/Plane';
import { Stage } from '../../stage/view/Stage';
import { boxAround } from '../../stage/view/viewport';
import { AskMarks, pointsShown, WrongAnswer } from '../ask/AskMarks';
import type { Attempt } from '../ask/useAttempt';
import { isMoving } from '../session/pace';
import { useEveryMove, useLessonState, useSession } from '../session/session';
import { useUnhurried } from '../session/Unhurried';

const SETTLE_MS = 450;
/** With so little in the figure, there is room to write it large. */
const MAGNIFY = 1.15;

/** Says the figure in words, once it has stopped changing. */
function Description({ id, text }: { readonly id: string; readonly text: () => Text }): ReactElement {
  const [say, letters] = [useSay(), useLetters()];
  const [said, setSaid] = useState(() => spokenProse(text(), letters));
  const { en, zh } = useLessonState(isMoving) ? said : spokenProse(text(), letters);
  useEffect(() => {
    const timer = setTimeout(() => setSaid({ en, zh }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [en, zh]);
  return (
    <p id={id} className="visually-hidden" role="status">
      {say(said)}
    </p>
  );
}

interface Props {
  readonly solution: Solved;
  /** The step whose construction is drawn. Without one, there are only the shapes. */
  readonly step?: string;
  readonly focus: Focus;
  readonly snap?: number;
  readonly isDiagram?: boolean;
  readonly concealed: boolean;
  readonly attempt: Attempt;
  readonly describe: () => Text;
  readonly art?: ReactNode;
}

/** The lesson's own figure, with only what the task needs, and with the ask's marks on it. */
export function LearnFigure({
  solution,
  step,
  focus,
  snap = 1,
  isDiagram,
  concealed,
  attempt,
  describe,
  art,
}: Props): ReactElement {
  const { lesson, entry } = useSession();
  const { playing, framing: loads, edit, setGesture } = useEveryMove();
  // A wrong answer may have pulled the view far out, so it fits again once that is gone.
  const isMended = attempt.isClosed && attempt.misses > 0;
  const framing = 2 * loads + Number(isMended);
  const id = useId();
  const [snapStep] = useState(exact(snap));
  const earlier = useUnhurried(solution);
  const names = step ? stepsFor(lesson, earlier).map(({ name }) => name) : [];
  const reached = names.slice(0, names.indexOf(step ?? '') + 1);
  const room = [...(focus.room ?? []), ...pointsShown(attempt)];
  const overlay = (
    <>
      {art && <Focused>{art}</Focused>}
      <AskMarks attempt={attempt} drawsWrong={isDiagram === true} />
    </>
  );
  return (
    <>
      <Stage
        label={{ en: `Figure: ${entry.title.en}`, zh: `图：${entry.title.zh}` }}
        describedBy={id}
        snap={snapStep}
        magnify={MAGNIFY}
        framing={framing}
        playing={playing}
        onGesture={setGesture}
      >
        {isDiagram ? (
          <Plane content={boxAround(...room)} grid={false}>
            {overlay}
          </Plane>
        ) : (
          <Focused {...focus} room={room}>
            <OverlayContext value={overlay}>
              <ForegroundContext value={<WrongAnswer attempt={attempt} />}>
                <lesson.Figure
                  solution={solution}
                  step={step}
                  reached={(name) => reached.includes(name)}
                  concealed={concealed}
                  edit={edit}
                />
              </ForegroundContext>
            </OverlayContext>
          </Focused>
        )}
      </Stage>
      <Later>
        <Description id={id} text={describe} />
      </Later>
    </>
  );
}
