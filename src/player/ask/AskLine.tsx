import type { ReactElement } from 'react';
import { replacing, type Expression } from '../../algebra/expression';
import { Formula } from '../../ui/formula/Formula';

/** The line with nothing in its blanks. */
export function withBoxes(line: Expression): Expression {
  let count = 0;
  return replacing(line, (part) => (part.kind === 'blank' ? { kind: 'box', number: count++ } : undefined));
}

/** An ask's line. Statements that stand side by side move to the next row whole. */
export function AskLine({ line }: { readonly line: Expression }): ReactElement {
  if (line.kind !== 'row' || line.signs.some((sign) => sign !== 'gap')) return <Formula math={line} />;
  return (
    <>
      {line.parts.map((part, index) => (
        <span key={index} className="statement">
          <Formula math={part} />
        </span>
      ))}
    </>
  );
}
