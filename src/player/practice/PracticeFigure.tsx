import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { coordinates } from '../../notation/old/arithmetic';
import { plain } from '../../notation/plain';
import type { Answer } from '../../derivation/answer';
import type { Question } from '../../practice/question';
import { extremesOf, type Mark } from '../../derivation/marks';
import { Label } from '../../stage/labels/Label';
import { labelPlace, Marks } from '../../stage/marks/DrawnMarks';
import { Disc } from '../../stage/marks/marks';
import { PointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { Stage } from '../../stage/view/Stage';
import type { Placed } from './placed';
import { Sketch } from './Sketch';

/** A wrong answer farther out than this would shrink the right one to a speck. */
const FARTHEST_SHOWN = 60;

const YOURS: Text = { en: 'Yours', zh: '你的答案' };
const RIGHT: Text = { en: 'Correct', zh: '正确答案' };

interface Placing {
  readonly placed: Placed;
  readonly onPlace: (changes: Partial<Placed>) => void;
}

function Movable({
  isCircle,
  placed: { at, r },
  onPlace,
}: Placing & { readonly isCircle: boolean }): ReactElement {
  const [name, term] = isCircle ? (['center', 'center'] as const) : (['answer', 'point'] as const);
  const place = plain(coordinates(at));
  return (
    <>
      {isCircle && <Disc center={at} radius={r} filled term="center" grab="center" />}
      {isCircle && <RadiusHandle center={at} radius={r} onChange={(to) => onPlace({ r: to })} />}
      <Label at={at} side="below" math={coordinates(at)} term={term} />
      <PointHandle
        name={name}
        term={term}
        label={
          isCircle
            ? { en: `Center ${place}`, zh: `圆心 ${place}` }
            : { en: `Your point ${place}`, zh: `你的点 ${place}` }
        }
        at={at}
        onMove={(to) => onPlace({ at: to })}
      />
    </>
  );
}

function Drawn({
  marks,
  isRight,
}: {
  readonly marks: readonly Mark[];
  readonly isRight: boolean;
}): ReactElement {
  const [first] = marks;
  return (
    <g className={isRight ? 'right-answer appear' : 'wrong-answer appear'}>
      <Marks marks={marks.map((mark) => ({ ...mark, term: undefined, dashed: !isRight || mark.dashed }))} />
      {first && (
        <Label
          at={labelPlace(first, !isRight)}
          side={isRight ? 'above' : 'below'}
          text={isRight ? RIGHT : YOURS}
        />
      )}
    </g>
  );
}

interface Props {
  readonly question: Question;
  /** Until the student commits, only the givens are drawn. */
  readonly committed: boolean;
  readonly wrong?: Answer;
  /** Present while the answer can be dragged. */
  readonly placing?: Placing;
}

export function PracticeFigure({ question, committed, wrong, placing }: Props): ReactElement {
  const wrongMarks = wrong ? question.draw(wrong) : [];
  const isNear = wrongMarks
    .flatMap(extremesOf)
    .every(({ x, y }) => Math.hypot(Number(x), Number(y)) < FARTHEST_SHOWN);
  return (
    <Stage
      label={{ en: 'The question on a grid', zh: '题目的图形' }}
      snap={placing && exact(question.dragBy ?? 1)}
      framing={Number(committed)}
    >
      <Sketch question={question} including={isNear ? wrongMarks : []}>
        {committed && <Marks marks={question.reveals ?? []} />}
        {committed && <Drawn marks={question.draw(question.answer)} isRight />}
        {wrong && <Drawn marks={wrongMarks} isRight={false} />}
        {placing && <Movable isCircle={question.answer.kind === 'equation'} {...placing} />}
      </Sketch>
    </Stage>
  );
}
