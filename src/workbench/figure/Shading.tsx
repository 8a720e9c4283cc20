import type { ReactElement } from 'react';
import { polar, toFloats, type FloatPoint } from '../../math/vector';
import type { Term } from '../../notation/terms';
import type { Shape } from '../../solver';
import { arcPoints, pathThrough } from '../../stage/marks/marks';
import { stretchInView } from '../../stage/marks/StraightLine';
import { useViewport } from '../../stage/view/context';
import type { Box, Viewport } from '../../stage/view/viewport';

type Region = Extract<Shape, { kind: 'region' }>;
type Test = (point: FloatPoint) => boolean;

const [BANDS, SAMPLES, HALVINGS] = [200, 60, 5];

const corners = ({ minX, minY, maxX, maxY }: Box): FloatPoint[] => [
  { x: minX, y: minY },
  { x: maxX, y: minY },
  { x: maxX, y: maxY },
  { x: minX, y: maxY },
];

/** For any other edge: thin strips, each cut where it leaves the region. */
function strips(isIn: Test, { minX, minY, maxX, maxY }: Box): FloatPoint[][] {
  const [across, up] = [(maxX - minX) / SAMPLES, (maxY - minY) / BANDS];
  return Array.from({ length: BANDS }, (_, band) => minY + band * up).flatMap((low) => {
    const y = low + up / 2;
    const cuts: number[] = [];
    for (let sample = 0; sample <= SAMPLES; sample++) {
      let x = minX + sample * across;
      const isInside = isIn({ x, y });
      if (isInside === (cuts.length % 2 === 1)) continue;
      for (let halving = 1; halving <= HALVINGS; halving++)
        if (isIn({ x: x - across / 2 ** halving, y }) === isInside) x -= across / 2 ** halving;
      cuts.push(x);
    }
    return cuts.flatMap((x, index) =>
      index % 2 ? [] : [corners({ minX: x, minY: low, maxX: cuts[index + 1] ?? maxX, maxY: low + up })],
    );
  });
}

/** Outlines that enclose the region by the even-odd rule. */
function outlines({ edge, sign, at }: Region, view: Viewport): (readonly FloatPoint[])[] {
  const isIn: Test = ({ x, y }) =>
    sign === '≠' || (sign === '<' || sign === '≤' ? at(x, y) < 0 : at(x, y) > 0);
  const { visible } = view;
  if (edge.kind === 'circle' && !edge.side) {
    const rim = arcPoints(edge.center, Number(edge.radius), 0, 2 * Math.PI).map(toFloats);
    return isIn(toFloats(edge.center)) ? [rim] : [rim, corners(visible)];
  }
  if (edge.kind !== 'line') return strips(isIn, visible);
  const middle = stretchInView(edge, view)(0.5);
  const reach =
    2 * Math.hypot(visible.maxX - visible.minX, visible.maxY - visible.minY) +
    Math.hypot(middle.x - visible.minX, middle.y - visible.minY);
  const normal = Math.atan2(Number(edge.b), Number(edge.a));
  const inward = isIn(polar(middle, reach, normal)) ? normal : normal + Math.PI;
  return [[-1, 0, 1].map((turn) => polar(middle, 2 * reach, inward + (turn * Math.PI) / 2))];
}

export function Shading({ region, term }: { readonly region: Region; readonly term?: Term }): ReactElement {
  const view = useViewport();
  const path = outlines(region, view).map((outline) => `${pathThrough(outline.map(view.toPixel))}Z`);
  return <path className="mark filled wash shading" data-term={term} d={path.join('')} />;
}
