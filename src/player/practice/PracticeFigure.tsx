import type { ReactElement } from 'react';
import type { Query } from '../../derivation/ask';
import { extremesOf, type Mark } from '../../derivation/marks';
import { exact } from '../../math/fraction';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Stage } from '../../stage/view/Stage';
import { AskMarks, pointsShown } from '../ask/AskMarks';
import type { Attempt } from '../ask/useAttempt';
import { Sketch } from './Sketch';

/** Whether the grid would have anything on it. Once an answer has been drawn, it stays for the next. */
export function hasPicture(question: Query, attempt: Attempt, marks: readonly Mark[] = []): boolean {
  const { ask, misses, isClosed } = attempt;
  const hasDrawn = ask.kind !== 'do' && (misses > 0 || isClosed) && ask.draw(ask.answer).length > 0;
  return (
    hasDrawn ||
    ask.kind === 'place' ||
    (question.givens?.length ?? 0) + marks.length + pointsShown(attempt).length > 0
  );
}

interface Props {
  readonly question: Query;
  /** At the question, or at a step on the way to it. */
  readonly attempt: Attempt;
  /** What the steps so far have drawn. */
  readonly marks?: readonly Mark[];
  readonly magnify?: number;
}

/** A question on a grid of its own. */
export function PracticeFigure({ question, attempt, marks = [], magnify }: Props): ReactElement {
  const { ask, isClosed, misses } = attempt;
  const dragBy = ask.kind === 'place' && !isClosed ? ask.dragBy : undefined;
  const under = ask === question ? marks : [...(question.givens ?? []), ...marks];
  return (
    <Stage
      label={{ en: 'The question on a grid', zh: '题目的图形' }}
      snap={dragBy ? exact(dragBy) : undefined}
      magnify={magnify}
      framing={misses + marks.length}
    >
      <Sketch question={question} including={[...marks.flatMap(extremesOf), ...pointsShown(attempt)]}>
        <Marks marks={withoutRepeats(under, ask.givens ?? [])} />
        <AskMarks attempt={attempt} />
      </Sketch>
    </Stage>
  );
}

/** A step often draws again what the question gave, and two labels would stand on one point. */
function withoutRepeats(marks: readonly Mark[], above: readonly Mark[]): Mark[] {
  const placeOf = (mark: Mark): string =>
    [mark.kind, ...extremesOf(mark).map(({ x, y }) => `${Number(x)},${Number(y)}`)].join();
  const places = [...above, ...marks].map(placeOf);
  return marks.filter((mark, index) => places.indexOf(placeOf(mark)) === above.length + index);
}
