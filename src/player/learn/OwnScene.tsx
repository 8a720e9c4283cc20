import { useMemo, type ReactElement } from 'react';
import { navigate } from '../../browser/address';
import { ALL_STEPS } from '../../lesson/working';
import { sceneToQuery, type Address, type Query } from '../../scene/link';
import LinkNotice from '../session/LinkNotice';
import { useOpenLesson } from '../session/useOpenLesson';
import { Guide, useGuidance } from '../ask/Guide';
import { EquationFields } from '../fields/Equations';
import { SessionContext, useLessonState, useSession, type Session } from '../session/session';
import { Frame } from './Frame';
import { LearnFigure } from './LearnFigure';

function GuidedScene(): ReactElement {
  const { lesson, entry } = useSession();
  const scene = useLessonState((state) => state.scene);
  const solution = useMemo(() => lesson.solve(scene), [lesson, scene]);
  const steps = lesson.steps(solution);
  // A drag changes the numbers of the question. Another list of steps is another question.
  const guidance = useGuidance(steps, steps.map(({ name }) => name).join());
  const { told, index, attempt } = guidance;
  const inSandbox = (step: string): Address => ({
    slug: entry.slug,
    query: { ...sceneToQuery(scene), step },
  });
  const figure = (
    <LearnFigure
      solution={solution}
      step={told.at(-1)?.name}
      focus={attempt.ask.kind === 'place' && !attempt.isClosed ? { handles: [] } : {}}
      concealed={told.length < steps.length}
      attempt={attempt}
      describe={() => lesson.describe(solution, told.at(-1)?.name ?? steps[0].name)}
    />
  );
  return (
    <Frame passed={index} count={steps.length} figure={figure} explore={() => inSandbox(guidance.step.name)}>
      <div className="learn-scroll">
        <EquationFields />
        <Guide
          guidance={guidance}
          isHeading
          finish={{ en: 'See it all', zh: '查看完整过程' }}
          onFinish={() => navigate(inSandbox(ALL_STEPS))}
        />
      </div>
    </Frame>
  );
}

/** Guides through the lesson's steps on a scene of the learner's own, such as an equation from their book. */
export default function OwnScene({
  query,
  ...about
}: Omit<Session, 'store'> & { readonly query: Query }): ReactElement {
  const { session, problems } = useOpenLesson(about, query);
  return (
    <SessionContext value={session}>
      <LinkNotice problems={problems} />
      <GuidedScene />
    </SessionContext>
  );
}
