import type { ReactElement } from 'react';
import { polar } from '../../math/vector';

const POINTS = [0, 3, 6, 2, 5, 1, 4].map((index) =>
  polar({ x: 80, y: 50 }, 38, Math.PI * ((2 * index) / 7 - 0.5)),
);

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled thin" data-term="center" cx="80" cy="50" r="38" />
      <polygon
        className="mark thin"
        data-term="along"
        points={POINTS.map(({ x, y }) => `${x},${y}`).join(' ')}
      />
      {POINTS.map(({ x, y }, index) => (
        <circle key={index} className="dot" data-term="angle" cx={x} cy={y} r="4.5" />
      ))}
    </>
  );
}
