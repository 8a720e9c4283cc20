import { useMemo, type ReactElement } from 'react';
import { figureOf, readProblem, solveProblem } from '../solver';
import { Rows } from './rows/Rows';

/** The rows of a problem on their own, for a page that keeps the text itself. */
export default function ProblemEditor({
  text,
  onChange,
}: {
  readonly text: string;
  readonly onChange: (text: string) => void;
}): ReactElement {
  const stated = useMemo(() => {
    const problem = readProblem(text);
    return { problem, figure: figureOf(problem), errors: solveProblem(text).errors };
  }, [text]);
  return <Rows text={text} {...stated} onChange={onChange} />;
}
