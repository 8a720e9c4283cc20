import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { onDemand } from '../../browser/onDemand';
import { Prose } from '../../ui/formula/Prose';
import { useLoaded } from '../../browser/useLoaded';
import { useLessonState, useSession, useWorking } from '../session/session';
import { CodeView } from './CodeView';
import type { CodeOf } from '../../lesson/code/listing';

const BugHunt = onDemand(() => import('./challenge/BugHunt'));
const WriteIt = onDemand(() => import('./challenge/WriteIt'));

const ACTIVITIES: Readonly<Record<string, Text>> = {
  code: { en: 'Read it', zh: '读代码' },
  bug: { en: 'Find the bug', zh: '找错误' },
  write: { en: 'Write it yourself', zh: '自己写' },
};

function StepCode({ codeOf }: { readonly codeOf: CodeOf }): ReactElement {
  const { solution, step, index, concealed } = useWorking();
  const code = codeOf(solution, step.name);

  // Only where the panel scrolls by itself: a phone would scroll the figure away.
  useEffect(() => {
    if (step.name) document.querySelector('.roomy .code-line.lit')?.scrollIntoView({ block: 'nearest' });
  }, [step.name]);

  return (
    <>
      <h2 className="code-step" aria-current="step">
        <span className="step-number">{index + 1}</span>
        <span>
          <Prose text={step.title} />
        </span>
      </h2>
      <CodeView code={code} lit={concealed ? [] : (code.lit[step.name] ?? [])} concealed={concealed} />
    </>
  );
}

export default function CodeTab({
  onOverlay,
}: {
  readonly onOverlay: (marks: ReactNode) => void;
}): ReactElement | null {
  const { entry, store } = useSession();
  const tab = useLessonState((state) => (entry.loadChallenge ? state.tab : 'code'));
  const codeOf = useLoaded(entry.loadCode);
  const challenge = useLoaded(entry.loadChallenge);
  if (!codeOf) return null;
  return (
    <>
      {entry.loadChallenge && (
        <div className="activities">
          {Object.entries(ACTIVITIES).map(([name, label]) => (
            <Button
              key={name}
              label={label}
              look="quiet"
              pressed={name === tab}
              action={() => store.getState().show({ tab: name })}
            />
          ))}
        </div>
      )}
      {tab === 'code' && <StepCode codeOf={codeOf} />}
      {tab === 'bug' && challenge && <BugHunt challenge={challenge} codeOf={codeOf} onOverlay={onOverlay} />}
      {tab === 'write' && challenge && <WriteIt challenge={challenge} codeOf={codeOf} />}
    </>
  );
}
