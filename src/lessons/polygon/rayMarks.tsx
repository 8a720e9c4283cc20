import type { ReactElement } from 'react';
import { cornersOf } from '../../derivation/marks';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Appear, Arrow, Dot, Line, Path } from '../../stage/marks/marks';
import type { Props } from './edgeMarks';

/** With more crossings than this, only the last carries its number. */
const MOST_NUMBERED = 8;

/** The ray, its crossings, and the stretches of it that lie in the rock. */
export function Ray({ solution: { scene, rock, crossed }, step, concealed }: Props): ReactElement {
  const { center } = scene;
  const { crossings } = rock;
  const { visible, scale } = useViewport();
  const tip = { x: Math.max(visible.maxX - 6 / scale, Number(center.x)), y: center.y };
  // Counted back from the far end, which is outside, every other stretch is inside.
  const inside = crossings.flatMap((to, index) =>
    (crossings.length - index) % 2 === 1 ? { from: crossings[index - 1] ?? center, to } : [],
  );
  return (
    <>
      <Appear when={step === 'ray' && !concealed}>
        {inside.map((stretch, index) => (
          <Line key={index} {...stretch} term="along" weight="band" />
        ))}
      </Appear>
      <Appear when={step === 'crossing'}>
        {rock.edges.map(
          ({ index, edge, crossing }) =>
            crossing && (
              <Line
                key={index}
                {...edge}
                term="along"
                weight={index === crossed?.index ? 'band' : undefined}
              />
            ),
        )}
      </Appear>
      <Arrow from={center} to={tip} term="along" weight="thin" />
      {crossings.map((crossing, index) => (
        <g key={index}>
          <Dot at={crossing} term="along" />
          {(crossings.length <= MOST_NUMBERED || index === crossings.length - 1) && (
            <Label at={crossing} gap={8} math={index + 1} term="along" />
          )}
        </g>
      ))}
    </>
  );
}

/** Shades all that is higher than the center, so that an edge with one end in it stands out. */
export function AboveTheRay({ solution: { scene } }: Props): ReactElement {
  const { visible, scale } = useViewport();
  const level = Number(scene.center.y);
  const corners = cornersOf(
    { x: visible.minX, y: level },
    { x: visible.maxX, y: Math.max(visible.maxY, level) },
  );
  return (
    <>
      <Path points={corners} closed filled weight="guide" term="along" className="wash" />
      <Label
        at={{ x: visible.minX + 40 / scale, y: Math.max(level, visible.maxY - 110 / scale) }}
        side="right"
        text={{ en: 'Above the ray', zh: '射线上方' }}
        term="along"
      />
    </>
  );
}
