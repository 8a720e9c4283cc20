import type { ReactElement } from 'react';
import { extremesOf } from '../../derivation/marks';
import type { PointLike } from '../../math/vector';
import type { LineMark } from '../../solver';
import { Marks } from '../../stage/marks/DrawnMarks';
import { Focused } from '../../stage/view/Focused';
import { isNear, Wrong } from '../ask/AskMarks';
import { lineName } from './MarkedLine';

interface Props {
  readonly marks: readonly LineMark[];
  /** Which of them to draw. */
  readonly line: number;
}

/** What the view must hold to show a wrong line. */
export function pointsOfSlip({ drawn = [], breaks = [] }: Partial<LineMark> = {}): PointLike[] {
  const points = [...drawn, ...breaks].flatMap(extremesOf);
  return isNear(points) ? points : [];
}

/** What a wrong line would draw, and the point that it misses. */
export function SlipMarks({ marks, line }: Props): ReactElement {
  const { drawn = [], breaks = [] } = marks[line] ?? {};
  return (
    <Focused>
      <Wrong marks={drawn} name={lineName(line)} />
      <Marks marks={breaks} />
    </Focused>
  );
}
