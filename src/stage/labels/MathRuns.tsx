import type { ReactElement } from 'react';
import type { mathRuns } from './mathText';

/** An italic letter leans into a bracket after it, whose halo would turn P( into F(. */
const LEAN_PX = 3;

/** The inside of a `<text>` that holds math. */
export function MathRuns({ runs }: { readonly runs: ReturnType<typeof mathRuns> }): ReactElement {
  return (
    <>
      {runs.map((run, index) => (
        <tspan
          key={index}
          className={run.style}
          dx={run.text.startsWith('(') && runs[index - 1]?.style === 'variable' ? LEAN_PX : undefined}
          dy={run.drop || undefined}
        >
          {run.text}
        </tspan>
      ))}
    </>
  );
}
