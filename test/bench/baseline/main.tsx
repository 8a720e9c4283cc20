import katex from 'katex';
import { Circle, Coordinates, Line, Mafs, Point, Polygon, useMovablePoint } from 'mafs';
import { useLayoutEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import 'katex/dist/katex.min.css';
import 'mafs/core.css';

// The rectangle lesson as a React developer would write it with Mafs and KaTeX.

const [LEFT, RIGHT, BOTTOM, TOP, RADIUS] = [5, 9, 1, 3, 2.5];

const clamp = (value, min, max) => Math.max(min, Math.min(value, max));
const round = (value, places = 2) => Number(value.toFixed(places));

function Formula({ tex }) {
  const element = useRef(null);
  useLayoutEffect(() => katex.render(tex, element.current, { displayMode: true }), [tex]);
  return <div ref={element} />;
}

function Lesson() {
  const center = useMovablePoint([3, 5], { constrain: ([x, y]) => [round(x, 1), round(y, 1)] });
  const { x, y } = center;
  const [qx, qy] = [clamp(x, LEFT, RIGHT), clamp(y, BOTTOM, TOP)];
  const [dx, dy] = [round(x - qx), round(y - qy)];
  const squared = round(dx * dx + dy * dy);
  const isHit = squared <= RADIUS ** 2;
  const formulas = [
    String.raw`Q_x = \operatorname{clamp}(c_x, r_x, r_x + w) = \operatorname{clamp}(${x}, ${LEFT}, ${RIGHT}) = ${qx}`,
    String.raw`Q_y = \operatorname{clamp}(c_y, r_y, r_y + h) = \operatorname{clamp}(${y}, ${BOTTOM}, ${TOP}) = ${qy}`,
    String.raw`dx = ${x} - ${qx} = ${dx} \qquad dy = ${y} - ${qy} = ${dy}`,
    String.raw`d^2 = dx^2 + dy^2 = (${dx})^2 + (${dy})^2 = ${squared}`,
    String.raw`${squared} ${isHit ? '\\le' : '>'} ${RADIUS}^2 = ${RADIUS ** 2}`,
  ];
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '780px 1fr' }}>
      <Mafs height={600} viewBox={{ x: [-1, 11], y: [-1, 9] }} pan={false}>
        <Coordinates.Cartesian />
        <Polygon
          points={[
            [LEFT, BOTTOM],
            [RIGHT, BOTTOM],
            [RIGHT, TOP],
            [LEFT, TOP],
          ]}
        />
        <Circle center={[x, y]} radius={RADIUS} color={isHit ? 'red' : 'blue'} />
        <Line.Segment point1={[x, y]} point2={[qx, qy]} />
        <Point x={qx} y={qy} />
        {center.element}
      </Mafs>
      <div>
        {formulas.map((tex, index) => (
          <Formula key={index} tex={tex} />
        ))}
      </div>
    </div>
  );
}

createRoot(document.getElementById('root')).render(<Lesson />);
