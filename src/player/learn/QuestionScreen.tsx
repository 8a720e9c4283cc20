import { useMemo, type ReactElement } from 'react';
import { useLoaded } from '../../browser/useLoaded';
import type { Path } from '../../lesson/path';
import { presetScene } from '../../lesson/working';
import { assess, type Assessment } from '../../practice/assess';
import { drawNamed } from '../../practice/deal';
import { NO_EFFORT, type Effort } from '../../practice/effort';
import type { Question } from '../../practice/question';
import { recordEffort } from '../../reader/practiceProgress';
import { useProfile } from '../../reader/profile';
import { sceneToQuery } from '../../scene/link';
import { SHOW_ME } from '../ask/AskCard';
import { Exercise } from '../practice/Exercise';
import { pose } from '../practice/pose';
import { useSession } from '../session/session';
import { Frame } from './Frame';
import { Help, type Stop } from './Stop';

interface Props {
  readonly question: Question;
  /** What its effort is kept under. */
  readonly name: string;
  readonly stop: Stop;
}

function Asked({ question, name, stop }: Props): ReactElement {
  const { lesson, entry } = useSession();
  const posed = useMemo(() => pose(lesson, question), [lesson, question]);
  const kept = useProfile((profile) => profile.rounds[entry.slug]?.efforts[name]) ?? NO_EFFORT;
  // The path has the last word on whether it is done: it may have been started again.
  const isAgreed = assess(question, kept).isOver === (stop.ending !== undefined);
  const effort: Effort = isAgreed ? kept : { answers: [], help: stop.ending && 'working' };

  function keep(changed: Effort, { isOver }: Assessment): void {
    recordEffort(entry.slug, name, changed);
    if (isOver) stop.onEnd(changed.help === 'guide' || changed.help === 'working' ? 'shown' : 'right');
  }

  return (
    <Exercise
      posed={posed}
      effort={effort}
      onEffort={keep}
      isHeading
      shortcut={SHOW_ME}
      back={<Help stop={stop} />}
      onNext={stop.onNext}
    >
      {(figure, task) => (
        <Frame
          {...stop}
          figure={figure}
          explore={() => ({ slug: entry.slug, query: sceneToQuery(presetScene(lesson, question.working)) })}
        >
          {task}
        </Frame>
      )}
    </Exercise>
  );
}

/** One of the questions from Practice that end a path. */
export default function QuestionScreen({
  asked,
  stop,
}: {
  readonly asked: Path['questions'][number];
  readonly stop: Stop;
}): ReactElement | null {
  const types = useLoaded(useSession().entry.loadQuestions);
  const question = useMemo(
    () => types && drawNamed(types, asked[0], { set: 'learn', level: asked[1], number: 1 }),
    [types, asked],
  );
  return question ? <Asked question={question} name={`path ${asked.join(' ')}`} stop={stop} /> : null;
}
