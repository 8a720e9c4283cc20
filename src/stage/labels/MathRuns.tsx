import type { ReactElement } from 'react';
import type { mathRuns } from './mathText';

/** The inside of a `<text>` that holds math. */
export function MathRuns({ runs }: { readonly runs: ReturnType<typeof mathRuns> }): ReactElement {
  return (
    <>
      {runs.map((run, index) => (
        <tspan key={index} className={run.style} dy={run.drop || undefined}>
          {run.text}
        </tspan>
      ))}
    </>
  );
}
