import type { ReactElement } from 'react';
import type { PointLike } from '../../math/vector';
import { useViewport } from '../../stage/view/context';
import { still } from '../../stage/view/still';
import { brief, midpoint, translate } from '../../stage/view/viewport';
import './art.css';

// This art is the shape itself, so it is sized in world units.

/** The stripes of a hula hoop, to lie on a circle's outline. */
export function HoopStripes({
  center,
  radius,
}: {
  readonly center: PointLike;
  readonly radius: number;
}): ReactElement {
  const view = useViewport();
  const { left, top } = view.toPixel(center);
  return (
    <circle
      className="hoop-stripes"
      cx={brief(left)}
      cy={brief(top)}
      r={radius * view.scale}
      pathLength={96}
    />
  );
}

/** A rug's border and pattern, inside a rectangle. Nothing sticks out, so that touching looks like touching. */
export const RugPattern = still(function RugPattern({
  min,
  max,
}: {
  readonly min: PointLike;
  readonly max: PointLike;
}): ReactElement | null {
  const { toPixel } = useViewport();
  const [a, b] = [toPixel(min), toPixel(max)];
  const [x, y] = [Math.abs(b.left - a.left) / 2, Math.abs(b.top - a.top) / 2];
  if (Math.min(x, y) < 18 || Math.max(x, y) > 4000) return null;
  const diamond = (share: number): string => {
    const [across, up] = [(x - 16) * share, (y - 11) * share];
    return `M${-across} 0L0 ${up}L${across} 0L0 ${-up}Z`;
  };
  return (
    <g className="rug" transform={translate(midpoint(a, b))}>
      <path className="fringe" d={`M${4 - x} ${3 - y}V${y - 2}M${x - 4} ${3 - y}V${y - 2}`} />
      <rect x={11 - x} y={6 - y} width={2 * x - 22} height={2 * y - 12} rx={2} />
      <path d={diamond(0.85) + diamond(0.4)} />
    </g>
  );
});
