import type { ReactElement } from 'react';
import type { Expression } from '../../algebra/expression';
import { Formula } from './Formula';

interface Props {
  readonly lines: readonly Expression[];
  readonly className?: string;
}

const continues = (line: Expression): boolean => 'parts' in line && line.parts[0]?.kind === 'nothing';

/** Lines of working. One that starts with a relation continues the line above. */
export function FormulaLines({ lines, className = '' }: Props): ReactElement {
  return (
    <div className={`formula-lines ${className}`}>
      {lines.map((line, index) => (
        <div key={index} className={continues(line) ? 'formula-line continued' : 'formula-line'}>
          <Formula math={line} />
        </div>
      ))}
    </div>
  );
}
