import type { ReactElement } from 'react';
import { polar, type PointLike } from '../../math/vector';
import { useIsLabeled, useObstacle, useViewport } from '../view/context';
import { squareAround } from '../labels/labelLayout';
import { arcPoints, Path } from './marks';
import { translate } from '../view/viewport';

interface Props {
  readonly vertex: PointLike;
  /** In radians, counterclockwise. */
  readonly from: number;
  readonly size: number;
  readonly pixels?: number;
  readonly letter?: string;
}

/** A shaded angle. Its letter stays on the bisector: a Label might move aside, into another angle. */
export function AngleArc({ vertex, from, size, pixels = 32, letter }: Props): ReactElement {
  const { scale, toPixel } = useViewport();
  // With √r pieces to a radian, each stays within an eighth of a pixel of the arc.
  const arc = arcPoints(vertex, pixels / scale, from, from + size, Math.sqrt(pixels));
  const place = toPixel(polar(vertex, (pixels + 10) / scale, from + size / 2));
  const isNamed = useIsLabeled('angle') && letter;
  useObstacle(isNamed ? squareAround(place, 7) : undefined);
  return (
    <>
      <Path points={[vertex, ...arc]} closed filled term="angle" weight="guide" className="wash" />
      <Path points={arc} term="angle" weight="thin" />
      {isNamed && (
        <text className="label math" transform={translate(place)} y={4} data-term="angle" aria-hidden="true">
          <tspan className="variable">{letter}</tspan>
        </text>
      )}
    </>
  );
}
