import type { ReactElement } from 'react';
import type { Ask } from '../../derivation/ask';
import { extremesOf, type Mark } from '../../derivation/marks';
import type { Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import type { PointLike } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { plain } from '../../notation/plain';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Label } from '../../stage/labels/Label';
import { labelPlace, Marks } from '../../stage/marks/DrawnMarks';
import { Disc } from '../../stage/marks/marks';
import { useStage, useViewport, StageContext } from '../../stage/view/context';
import { Focused } from '../../stage/view/Focused';
import type { Attempt } from './useAttempt';

/** A wrong answer farther out than this would shrink the question to a speck. */
const FARTHEST_SHOWN = 60;

export const isNear = (points: readonly PointLike[]): boolean =>
  points.every(({ x, y }) => Math.hypot(Number(x), Number(y)) < FARTHEST_SHOWN);

const YOURS: Text = { en: 'Yours', zh: '你的答案' };

function wrongMarks({ ask, marking }: Attempt): readonly Mark[] {
  return ask.kind !== 'do' && marking?.outcome === 'wrong' && marking.given ? ask.draw(marking.given) : [];
}

/** A choice or a blank is pictured only where it is wrong. */
const rightMarks = (ask: Ask): readonly Mark[] =>
  ask.kind === 'write' || ask.kind === 'place' ? ask.draw(ask.answer) : [];

/** Whether it draws anything but a learner's own answer. */
export const hasMarks = (ask: Ask, isClosed: boolean): boolean =>
  [ask.givens ?? [], isClosed ? [ask.reveals ?? [], rightMarks(ask)] : []].flat(2).length > 0;

/** What the view must hold for this ask. The answer is among it only once it is out. */
export function pointsShown(attempt: Attempt): PointLike[] {
  const { ask, isClosed } = attempt;
  const wrong = wrongMarks(attempt).flatMap(extremesOf);
  return [
    ...[...(ask.givens ?? []), ...((isClosed && ask.reveals) || [])].flatMap(extremesOf),
    ...(isNear(wrong) ? wrong : []),
  ];
}

/** The learner's point or circle. A tap anywhere on the grid brings it there. */
function Movable({
  attempt: { placed, place },
  isCircle,
}: {
  readonly attempt: Attempt;
  readonly isCircle: boolean;
}): ReactElement {
  const { at, r } = placed;
  const { left, top, width, height } = useViewport().area;
  const [name, term] = isCircle ? (['center', 'center'] as const) : (['answer', 'point'] as const);
  const where = plain(coordinates(at));
  return (
    <>
      {!isCircle && (
        <rect
          className="tap-area"
          x={left}
          y={top}
          width={width}
          height={height}
          data-grab={name}
          data-jumps=""
        />
      )}
      {isCircle && <Disc center={at} radius={r} filled term="center" grab="center" />}
      {isCircle && <RadiusHandle center={at} radius={r} onChange={(to) => place({ r: to })} />}
      <Label at={at} side="below" math={coordinates(at)} term={term} />
      <PointHandle
        name={name}
        term={term}
        label={
          isCircle
            ? { en: `Center ${where}`, zh: `圆心 ${where}` }
            : { en: `Your point ${where}`, zh: `你的点 ${where}` }
        }
        at={at}
        onMove={(to) => place({ at: to })}
      />
    </>
  );
}

export function Wrong({
  marks,
  name = YOURS,
}: {
  readonly marks: readonly Mark[];
  readonly name?: Text;
}): ReactElement | null {
  const [first] = marks;
  if (!first) return null;
  return (
    <g className="wrong-answer appear">
      <Marks marks={marks.map((mark) => ({ ...mark, term: undefined, dashed: true }))} />
      {marks.every(({ label }) => label === undefined) && (
        <Label at={labelPlace(first, true)} side="below" text={name} />
      )}
    </g>
  );
}

export function WrongAnswer({ attempt }: { readonly attempt: Attempt }): ReactElement {
  return (
    <Focused>
      <Wrong marks={wrongMarks(attempt)} />
    </Focused>
  );
}

interface Props {
  readonly attempt: Attempt;
  /** False where `WrongAnswer` is drawn apart, on top of a figure. */
  readonly drawsWrong?: boolean;
}

/** What an ask draws on a plane: its givens, the learner's answer, and the right one once it is out. */
export function AskMarks({ attempt, drawsWrong = true }: Props): ReactElement {
  const { ask, isClosed } = attempt;
  const stage = useStage();
  return (
    <Focused>
      <Marks
        marks={(ask.givens ?? []).map((mark) =>
          isClosed && mark.isAsked ? { ...mark, label: undefined } : mark,
        )}
      />
      {isClosed && (
        <g className="appear">
          <Marks marks={ask.reveals ?? []} />
          <g className="right-answer">
            <Marks marks={rightMarks(ask).map((mark) => ({ ...mark, term: undefined }))} />
          </g>
        </g>
      )}
      {drawsWrong && <WrongAnswer attempt={attempt} />}
      {ask.kind === 'place' && !isClosed && (
        <StageContext value={{ ...stage, snap: stage.snap && exact(ask.dragBy ?? 1) }}>
          <Movable attempt={attempt} isCircle={ask.answer.kind === 'equation'} />
        </StageContext>
      )}
    </Focused>
  );
}
