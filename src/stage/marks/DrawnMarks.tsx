import type { ReactElement } from 'react';
import type { Mark } from '../../derivation/marks';
import { ORIGIN, polar } from '../../math/vector';
import { Label } from '../labels/Label';
import { Arrow, Disc, Dot, EndlessLine, Path, RightAngle } from './marks';

// Draws marks that come as data: from a step, an ask or a question.

function MarkView({ mark }: { readonly mark: Mark }): ReactElement | null {
  const { term, dashed } = mark;
  switch (mark.kind) {
    case 'circle':
      return <Disc center={mark.center} radius={mark.radius} term={term} dashed={dashed} filled={!dashed} />;
    case 'dot':
      return <Dot at={mark.at} term={term} shape={dashed ? 'ghost' : 'round'} />;
    case 'label':
      return null;
    case 'line':
      return <EndlessLine from={mark.points[0]} to={mark.points[1]} term={term} dashed={dashed} />;
    case 'arrow':
      return <Arrow from={mark.points[0]} to={mark.points[1]} term={term} dashed={dashed} />;
    case 'rightAngle':
      return <RightAngle corner={mark.points[0]} arms={[mark.points[1], mark.points[2]]} />;
    default: {
      const closed = mark.kind === 'outline';
      return (
        <Path points={mark.points} closed={closed} filled={closed && !dashed} term={term} dashed={dashed} />
      );
    }
  }
}

/** Where a mark's label goes. A circle's is on top, unless it is to be `below`. */
export function labelPlace(mark: Mark, below = false): Parameters<typeof Label>[0]['at'] {
  if ('at' in mark) return mark.at;
  if (mark.kind === 'circle') return polar(mark.center, mark.radius, (below ? -Math.PI : Math.PI) / 2);
  const [first = ORIGIN, second = first] = mark.points;
  return [first, second];
}

export function Marks({ marks }: { readonly marks: readonly Mark[] }): ReactElement {
  return (
    <>
      {marks.map((mark, index) => (
        <g key={index}>
          <MarkView mark={mark} />
          {mark.label !== undefined && mark.label !== '' && (
            <Label
              at={labelPlace(mark)}
              math={mark.label}
              term={mark.term}
              awayFrom={mark.awayFrom}
              isCentered={mark.kind === 'label'}
            />
          )}
        </g>
      ))}
    </>
  );
}
