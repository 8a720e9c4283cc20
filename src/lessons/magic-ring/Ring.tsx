import { useId, type MouseEvent, type ReactElement } from 'react';
import type { PointLike } from '../../math/vector';
import { Shield } from '../../stage/art/castle';
import { Rune, Spark } from './art';
import { useGrab, useViewport } from '../../stage/view/context';
import { pathThrough } from '../../stage/marks/marks';
import { between } from '../../stage/view/viewport';
import { layoutOf, upTo } from './layout';
import type { Solution } from './solve';

interface StrokesProps {
  readonly strokes: readonly (readonly PointLike[])[];
  readonly className: string;
  readonly term: 'along' | 'angle' | 'shape';
}

/** Any number of lines as one element, which labels may cross. */
export function Strokes({ strokes, className, term }: StrokesProps): ReactElement {
  const { toPixel } = useViewport();
  const d = strokes.map((points) => pathThrough(points.map(toPixel))).join('');
  return <path className={`mark ${className}`} data-term={term} d={d} />;
}

const ART = { circle: <Rune />, aura: <Spark />, shield: <Shield /> };
const ART_WIDTH_PX = 27;
/** Smaller than this, art would be a smudge that is slow to paint. */
const LEAST_ART_SCALE = 0.4;

interface Props {
  readonly solution: Solution;
  /** Plain dots in place of the art. */
  readonly bare: boolean;
  readonly onPick: (index: number) => void;
}

/** The points are the markers of one path, so a move rewrites one attribute however many there are. */
export function Ring({ solution, bare, onPick }: Props): ReactElement {
  const { scene, count } = solution;
  const { toPixel, scale, area } = useViewport();
  const canPick = useGrab('point') !== undefined;
  const markerId = useId();
  const { pointAt, indexAt } = layoutOf(solution);
  const [middle, radius] = [toPixel(scene.center), Number(scene.r) * scale];
  const room = (2 * Math.PI * radius) / count;
  const size = Math.min(room / ART_WIDTH_PX, between(area.height / 480, 0.75, 1.1));
  // A marker turns with its two sides, so the path runs one point past each end. Clockwise, art stands outward.
  const around = upTo(count + 2).map((place) => toPixel(pointAt(-place)));

  function pick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onPick(indexAt(Math.atan2(top + height / 2 - clientY, clientX - left - width / 2)));
  }

  return (
    <>
      <marker id={markerId} markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
        {bare || size < LEAST_ART_SCALE ? (
          <circle className={`bead ${scene.spell}`} r={between(room * 0.3, 1, 3.5)} />
        ) : (
          <g className="art" transform={`scale(${size})`}>
            {ART[scene.spell]}
          </g>
        )}
      </marker>
      <path d={pathThrough(around)} fill="none" markerMid={`url(#${markerId})`} pointerEvents="none" />
      {/* The keyboard picks with the chosen point's handle. A press here must not start to pan the stage. */}
      {canPick && (
        <circle
          className="grab-area ring-picker"
          cx={middle.left}
          cy={middle.top}
          r={radius}
          aria-hidden="true"
          onPointerDownCapture={(event) => event.stopPropagation()}
          onClick={pick}
        />
      )}
    </>
  );
}
