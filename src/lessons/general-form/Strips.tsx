import type { ReactElement } from 'react';
import { Marks } from '../../stage/marks/DrawnMarks';
import { layout } from './tileAsks';

/** The six strips of x² + 6x: all on one side, and then shared between two. */
export function Strips({ isAnswered }: { readonly isAnswered: boolean }): ReactElement {
  return (
    <g key={String(isAnswered)} className="appear">
      <Marks marks={isAnswered ? layout(3, 3) : layout(6, 0)} />
    </g>
  );
}
