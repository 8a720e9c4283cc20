import type { ReactElement, ReactNode } from 'react';
import { ORIGIN, polar } from '../../math/vector';
import type { Question } from '../../practice/question';
import { extremesOf, type Mark } from '../../practice/sketch';
import { Label } from '../../stage/Label';
import { Disc, Dot, EndlessLine, Path } from '../../stage/marks';
import { Plane } from '../../stage/Plane';
import { box, boxAround, type Box } from '../../stage/viewport';

const FRAME_STEP = 5;
const MARGINS = [3, 5, 7];

function MarkView({ mark }: { readonly mark: Mark }): ReactElement {
  const { term, dashed } = mark;
  switch (mark.kind) {
    case 'circle':
      return <Disc center={mark.center} radius={mark.radius} term={term} dashed={dashed} filled={!dashed} />;
    case 'dot':
      return <Dot at={mark.at} term={term} shape={dashed ? 'ghost' : 'round'} />;
    case 'line':
      return <EndlessLine from={mark.points[0]} to={mark.points[1]} term={term} dashed={dashed} />;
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
  if (mark.kind === 'dot') return mark.at;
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
          {mark.label && <Label at={labelPlace(mark)} tex={mark.label} term={mark.term} />}
        </g>
      ))}
    </>
  );
}

/**
 * The view must not hint at the answer. It fits the givens where they already hold the answer,
 * and is otherwise a square about the origin, which favors no quadrant.
 */
function frameOf({ givens = [], reveals = [], draw, answer }: Question): Box {
  const around = (marks: readonly Mark[]): Box => boxAround(ORIGIN, ...marks.flatMap(extremesOf));
  const [given, whole] = [around(givens), around([...givens, ...reveals, ...draw(answer)])];
  const room = MARGINS.map((margin) =>
    box(given.minX - margin, given.minY - margin, given.maxX + margin, given.maxY + margin),
  ).find(
    ({ minX, minY, maxX, maxY }) =>
      minX <= whole.minX && whole.maxX <= maxX && minY <= whole.minY && whole.maxY <= maxY,
  );
  if (givens.length > 0 && room) return room;
  const reach =
    Math.max(2, Math.ceil(Math.max(...Object.values(whole).map(Math.abs)) / FRAME_STEP)) * FRAME_STEP;
  return box(-reach, -reach, reach, reach);
}

interface Props {
  readonly question: Question;
  /** What else must be in view. */
  readonly including?: readonly Mark[];
  readonly children?: ReactNode;
}

/** The grid with a question's givens on it. */
export function Sketch({ question, including = [], children }: Props): ReactElement {
  const { minX, minY, maxX, maxY } = frameOf(question);
  const content = boxAround({ x: minX, y: minY }, { x: maxX, y: maxY }, ...including.flatMap(extremesOf));
  return (
    <Plane content={content}>
      <Marks marks={question.givens ?? []} />
      {children}
    </Plane>
  );
}
