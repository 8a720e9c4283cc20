import type { ReactElement } from 'react';
import { Prose } from '../../ui/Prose';
import { useLoaded } from '../../ui/useLoaded';
import { useLessonState, useWorking } from '../session';
import { CodeView } from './CodeView';
import type { CodeOf } from './listing';

export default function CodeTab({ load }: { readonly load: () => Promise<CodeOf> }): ReactElement | null {
  const codeOf = useLoaded(load);
  const { solution, step, index } = useWorking();
  const concealed = useLessonState((state) => state.concealed);
  if (!codeOf) return null;
  const code = codeOf(solution, step.name);
  return (
    <>
      <h2 className="code-step" aria-current="step">
        <span className="step-number">{index + 1}</span>
        <span>
          <Prose text={step.title} />
        </span>
      </h2>
      <CodeView code={code} lit={code.lit[step.name] ?? []} concealed={concealed} />
    </>
  );
}
