import type { ReactElement, ReactNode } from 'react';
import { ORIGIN, type PointLike } from '../../math/vector';
import type { Query } from '../../derivation/ask';
import { extremesOf, type Mark } from '../../derivation/marks';
import { Plane } from '../../stage/view/Plane';
import { box, boxAround, type Box } from '../../stage/view/viewport';

const FRAME_STEP = 5;
const MARGINS = [3, 5, 7];

/**
 * The view must not hint at the answer. It fits the givens where they already hold the answer,
 * and is otherwise a square about the origin, which favors no quadrant.
 */
function frameOf({ givens = [], reveals = [], draw, answer }: Query): Box {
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
  readonly question: Query;
  /** What else must be in view. */
  readonly including?: readonly PointLike[];
  readonly children?: ReactNode;
}

/** A grid that fits a question. */
export function Sketch({ question, including = [], children }: Props): ReactElement {
  const { minX, minY, maxX, maxY } = frameOf(question);
  const content = boxAround({ x: minX, y: minY }, { x: maxX, y: maxY }, ...including);
  return <Plane content={content}>{children}</Plane>;
}
