import type { ReactElement } from 'react';
import { bearing, polar, type PointLike } from '../../math/vector';
import { useViewport } from '../../stage/view/context';
import { arcPoints, pathThrough } from '../../stage/marks/marks';
import './art.css';

/** How deep the broken edge runs, from one end of the shard to the other. */
const BREAK = [0.35, 0.75, 0.62, 1, 0.8, 0.95, 0.6, 0.7, 0.3];
const TURN = 2 * Math.PI;

/** The shortest arc that holds all the directions, as its start and its sweep. */
function arcOver(directions: readonly number[]): { start: number; sweep: number } {
  const arcs = directions.map((start) => ({
    start,
    sweep: Math.max(...directions.map((direction) => (direction - start + TURN) % TURN)),
  }));
  return arcs.reduce((best, arc) => (arc.sweep < best.sweep ? arc : best));
}

interface Props {
  readonly center: PointLike;
  readonly radius: number;
  /** The points of the rim that the piece must hold. */
  readonly rim: readonly PointLike[];
}

/** A piece of a broken plate, with a painted band. */
export function Shard({ center, radius, rim }: Props): ReactElement {
  const { toPixel } = useViewport();
  const { start, sweep } = arcOver(rim.map((point) => bearing(center, point)));
  const [from, to] = [start - sweep * 0.07, start + sweep * 1.07];
  const depth = radius * Math.min(0.42, sweep * 0.25);
  const broken = BREAK.map((share, index) =>
    polar(center, radius - depth * share, to - ((to - from) * (index + 0.25)) / (BREAK.length - 0.5)),
  );
  const band = arcPoints(center, radius - depth * 0.2, from + sweep * 0.03, to - sweep * 0.03);
  return (
    <g className="art shard">
      <path
        className="sand"
        d={`${pathThrough([...arcPoints(center, radius, from, to), ...broken].map(toPixel))}Z`}
      />
      <path className="painted" d={pathThrough(band.map(toPixel))} />
    </g>
  );
}
