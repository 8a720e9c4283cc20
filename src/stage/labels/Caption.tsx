import type { ReactElement } from 'react';
import { plain } from '../../notation/plain';
import type { Term } from '../../notation/terms';
import type { Piece } from '../../notation/math';
import { MathRuns } from './MathRuns';
import { mathRuns, runsWidth } from './mathText';
import { translate, type Pixel } from '../view/viewport';

interface Props {
  readonly at: Pixel;
  readonly math: Piece;
  /** It shrinks to fit this many pixels. */
  readonly width: number;
  readonly size?: number;
  readonly term?: Term;
}

/** Math centered on a pixel, for a panel that holds still beside a plane. */
export function Caption({ at, math, width, size = 1, term }: Props): ReactElement {
  const runs = mathRuns(plain(math));
  const transform = `${translate(at)} scale(${Math.min(size, width / runsWidth(runs))})`;
  return (
    <text className="label math" style={{ stroke: 'none' }} y={5} transform={transform} data-term={term}>
      <MathRuns runs={runs} />
    </text>
  );
}
