import { Fragment, type ReactElement } from 'react';
import type { Expression } from '../../algebra/expression';
import { relation } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { about, placesToCompare } from '../../notation/rounding';
import { useSay } from '../../reader/language';
import { WORD_NAMES, type Answer, type FigureRow, type Row } from '../../solver';
import { Icon } from '../../ui/controls/Icon';
import { Formula } from '../../ui/formula/Formula';

/** How a condition misses: its two numbers, or a line's distance against a radius. */
function shortfall({ statement }: Row, { shapes }: FigureRow): Expression | undefined {
  const [one, other] = shapes;
  if (
    statement?.kind === 'comparison' &&
    shapes.length === 2 &&
    one?.kind === 'number' &&
    other?.kind === 'number'
  ) {
    const places = placesToCompare(one.value, other.value);
    return math`${about(one.value, places)} ${relation(one.value, other.value)} ${about(other.value, places)}`;
  }
  const [line, circle] = [
    shapes.find((shape) => shape.kind === 'line'),
    shapes.find((shape) => shape.kind === 'circle'),
  ];
  if (!line || !circle || circle.side || shapes.length > 2) return undefined;
  const top = line.a.mul(circle.center.x).add(line.b.mul(circle.center.y)).add(line.c);
  return math`d ${relation(top.square(), circle.radiusSquared.mul(line.a.square().add(line.b.square())))} r`;
}

export function ConditionNote({
  row,
  state,
}: {
  readonly row: Row;
  readonly state: FigureRow;
}): ReactElement {
  const say = useSay();
  const gap = !state.holds && shortfall(row, state);
  return state.holds ? (
    <span className="row-note holds">
      <Icon name="check" /> <span>{say({ en: 'holds', zh: '成立' })}</span>
    </span>
  ) : (
    <span className="row-note">
      <span>{say(gap ? { en: 'not yet: ', zh: '尚不成立：' } : { en: 'not yet', zh: '尚不成立' })}</span>
      {gap && <Formula math={gap} />}
    </span>
  );
}

export function AnswerNote({ answer: { values, lines } }: { readonly answer: Answer }): ReactElement {
  const say = useSay();
  const parts = [
    ...values.flatMap((value) => (value.kind === 'word' ? say(WORD_NAMES[value.word]) : [])),
    ...lines,
  ];
  return (
    <span className="row-note answer">
      {parts.map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <span>{say({ en: 'or', zh: '或' })}</span>}
          {typeof part === 'string' ? <strong>{part}</strong> : <Formula math={part} />}
        </Fragment>
      ))}
    </span>
  );
}
