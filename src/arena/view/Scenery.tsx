import { memo, type ReactElement } from 'react';
import { Crate, Rock } from '../../stage/art/quarry';
import { useViewport } from '../../stage/view/context';
import { multiplesBetween } from '../../stage/view/Grid';
import { pathThrough } from '../../stage/marks/marks';
import { cornersOf, type Size } from '../game/shapes';
import type { Solid } from '../game/state';
import { idOf, shapeOf } from '../game/things';
import { Cannon, Piece } from './art';

export const Floor = memo(function Floor({ width, height }: Size): ReactElement {
  const { toPixel } = useViewport();
  const line = (x1: number, y1: number, x2: number, y2: number): string =>
    pathThrough([toPixel({ x: x1, y: y1 }), toPixel({ x: x2, y: y2 })]);
  const lines = [
    ...multiplesBetween(1, 0, width).map((x) => line(x, 0, x, height)),
    ...multiplesBetween(1, 0, height).map((y) => line(0, y, width, y)),
  ];
  const edge = `${pathThrough(cornersOf({ kind: 'rect', x: 0, y: 0, width, height }).map(toPixel))}Z`;
  return (
    <>
      <path className="arena-floor" d={edge} />
      <path className="grid-lines" d={lines.join('')} />
      <path className="mark" data-term="shape" d={edge} />
    </>
  );
});

const SolidView = memo(function SolidView({ solid }: { readonly solid: Solid }): ReactElement {
  const { toPixel } = useViewport();
  if (solid.kind === 'turret') {
    return (
      <Piece at={solid} degrees={solid.degrees} grab={idOf(solid)}>
        <Cannon />
      </Piece>
    );
  }
  const corners = cornersOf(shapeOf(solid));
  return (
    <>
      <path
        className={`mark thin arena-${solid.kind}`}
        data-term="shape"
        data-grab={idOf(solid)}
        d={`${pathThrough(corners.map(toPixel))}Z`}
      />
      {solid.kind === 'rock' && <Rock outline={corners} />}
      {solid.kind === 'crate' && (
        <Crate middle={solid} size={{ x: solid.width, y: solid.height }} degrees={solid.degrees} />
      )}
    </>
  );
});

/** What stands still is drawn once, and not again on each frame. */
export const Scenery = memo(function Scenery({
  solids,
}: {
  readonly solids: readonly Solid[];
}): ReactElement {
  return (
    <g>
      {solids.map((solid) => (
        <SolidView key={idOf(solid)} solid={solid} />
      ))}
    </g>
  );
});
