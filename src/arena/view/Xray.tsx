import { memo, type ReactElement } from 'react';
import { floatDistance, type FloatPoint } from '../../math/vector';
import { useViewport } from '../../stage/view/context';
import { pathThrough } from '../../stage/marks/marks';
import { between, translate, type Pixel } from '../../stage/view/viewport';
import { measure, verdictOfLine } from '../game/inspect';
import type { Game } from '../game/state';
import { idOf, isHarmless, shapeOf, thingsOf } from '../game/things';
import { distanceText } from '../words';
import { labelsKeptApart } from './labelsKeptApart';

/** Objects that miss by more than this are left out, or the lines would hide the game. */
const NEAR = 3;

/** In play a length is written afresh ten times a second, as the timer is, and whenever its verdict changes. */
const TICKS_TO_READ = 10;

const Reading = memo(
  function Reading({
    distance,
    reach,
    isHit,
  }: {
    readonly distance: number;
    readonly reach: number;
    readonly isHit: boolean;
    readonly beat?: number;
  }): ReactElement {
    return (
      <text className={isHit ? 'label is-hit' : 'label'} y={4}>
        {distance === 0 ? '0' : `≈${distanceText(distance, reach)}`}
      </text>
    );
  },
  (before, next) => next.beat !== undefined && next.beat === before.beat && next.isHit === before.isHit,
);

interface Props {
  readonly game: Game;
  /** Whether to measure everything near, and not only the chosen object. */
  readonly all: boolean;
  readonly chosen: string | undefined;
  readonly isPlaying: boolean;
}

/** Each test as the game sees it: a line to the closest point, and that line's length. */
export function Xray({ game, all, chosen, isPlaying }: Props): ReactElement {
  const { toPixel, scale, area } = useViewport();
  const lines = thingsOf(game)
    .flatMap((thing) => {
      const isChosen = idOf(thing) === chosen;
      const isLive = !isHarmless(thing, game.tick);
      const line = isChosen || (all && isLive) ? measure(game, thing) : undefined;
      if (!line) return [];
      const distance = floatDistance(line.from, line.to);
      const margin = isChosen ? -Infinity : distance - line.reach;
      const isHit = isLive && verdictOfLine(line) !== 'apart';
      return margin < NEAR ? { ...line, thing, distance, margin, isHit } : [];
    })
    .sort((a, b) => a.margin - b.margin);

  const ring = (center: FloatPoint, r: number): string => {
    const [{ left, top }, size] = [toPixel(center), r * scale];
    return `M${left - size} ${top}a${size} ${size} 0 1 0 ${2 * size} 0a${size} ${size} 0 1 0 ${-2 * size} 0`;
  };
  const rings = lines.map(({ thing, from, reach }) => {
    if (thing.kind === 'fireball') return ring(from, reach);
    const shape = shapeOf(thing, game.tick);
    return shape.kind === 'circle' ? ring(shape, shape.r) : '';
  });
  const half = between(scale / 7, 4, 6);
  const diamond = ({ left, top }: Pixel): string =>
    `M${left} ${top - half}l${half} ${half} ${-half} ${half} ${-half} ${-half}z`;
  const draw = (isHit: boolean): ReactElement => {
    const ends = lines
      .filter((line) => line.isHit === isHit)
      .map(({ from, to }) => [toPixel(from), toPixel(to)] as const);
    return (
      <g className={isHit ? 'is-hit' : undefined}>
        <path className="mark thin" d={ends.map(pathThrough).join('')} />
        <path className="dot" d={ends.map(([, to]) => diamond(to)).join('')} />
      </g>
    );
  };

  return (
    <g className="arena-xray" aria-hidden="true">
      <path className="mark hairline" d={rings.join('')} />
      {draw(false)}
      {draw(true)}
      {labelsKeptApart(lines, toPixel, area).map(({ line, ...place }) => (
        // The group is what moves: moving the text itself would lay it out again.
        <g key={idOf(line.thing)} transform={translate(place)}>
          <Reading {...line} beat={isPlaying ? Math.floor(game.tick / TICKS_TO_READ) : undefined} />
        </g>
      ))}
    </g>
  );
}
