import { useMemo, type ReactElement } from 'react';
import { useLoaded } from '../../browser/useLoaded';
import type { Path } from '../../lesson/path';
import { presetScene } from '../../lesson/working';
import { drawNamed } from '../../practice/deal';
import type { Question } from '../../practice/question';
import { sceneToQuery } from '../../scene/link';
import { AskCard } from '../ask/AskCard';
import { useAttempt } from '../ask/useAttempt';
import { hasPicture, PracticeFigure } from '../practice/PracticeFigure';
import { workQuestion } from '../practice/workQuestion';
import { useSession } from '../session/session';
import { WorkedSteps } from '../steps/WorkedSteps';
import { Frame } from './Frame';
import { Help, Why, type Stop } from './Stop';

function Asked({ question, stop }: { readonly question: Question; readonly stop: Stop }): ReactElement {
  const { lesson, entry } = useSession();
  const attempt = useAttempt(question, { key: undefined, saved: { ending: stop.ending }, onEnd: stop.onEnd });
  const { isClosed } = attempt;
  return (
    <Frame
      {...stop}
      figure={hasPicture(question) && <PracticeFigure question={question} attempt={attempt} />}
      explore={() => ({ slug: entry.slug, query: sceneToQuery(presetScene(lesson, question.working)) })}
    >
      <AskCard
        attempt={attempt}
        isHeading
        help={<Help stop={stop} onShow={isClosed ? undefined : () => attempt.end('shown')} />}
        onNext={stop.onNext}
      >
        {isClosed && (
          <Why>
            <WorkedSteps steps={workQuestion(lesson, question).steps} />
          </Why>
        )}
      </AskCard>
    </Frame>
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
  return question ? <Asked question={question} stop={stop} /> : null;
}
