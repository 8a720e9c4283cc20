import type { ReactElement } from 'react';
import { Formula } from './Formula';

interface Props {
  readonly lines: readonly string[];
  readonly className?: string;
}

/** Lines of working. One that starts with a relation continues the line above. */
export function FormulaLines({ lines, className = '' }: Props): ReactElement {
  return (
    <div className={`formula-lines ${className}`}>
      {lines.map((line, index) => (
        <div key={index} className={/^(=|\\approx)/.test(line) ? 'formula-line continued' : 'formula-line'}>
          <Formula tex={line} />
        </div>
      ))}
    </div>
  );
}
