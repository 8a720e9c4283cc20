import type { ReactElement } from 'react';
import { exact, ONE, snapTo, wrap, type Fraction } from '../../math/fraction';
import { bearing, polar, toDegrees } from '../../math/vector';
import { useStage, useViewport } from '../../stage/view/context';
import { Handle, TARGET_RADIUS_PX } from '../../stage/handles/Handle';
import { arcPoints, Arrow, Line, Path } from '../../stage/marks/marks';
import { degreeStep } from '../../stage/handles/TurnHandle';
import { radiansOf } from './frame';
import type { Scene } from './solve';

const STANDOFF_PX = 24;
const ARROW_PX = 24;

/** The same turn, above −180° and up to 180°. */
const principal = (degrees: Fraction): Fraction => exact(180).sub(wrap(exact(180).sub(degrees), 360));

/** A knob off the crate's end that swings it about its middle. */
export function TurnHandle({
  scene,
  onTurn,
}: {
  readonly scene: Scene;
  readonly onTurn: (angle: Fraction) => void;
}): ReactElement {
  const { middle, size, angle } = scene;
  const { scale } = useViewport();
  const { snap = ONE } = useStage();
  const radians = radiansOf(scene);
  const reach = Math.max(Number(size.x) / 2 + STANDOFF_PX / scale, (2 * TARGET_RADIUS_PX) / scale);
  const sweep = ARROW_PX / scale / reach;
  const at = (share: number): ReturnType<typeof polar> => polar(middle, reach, radians + sweep * share);
  return (
    <>
      <Line from={polar(middle, Number(size.x) / 2, radians)} to={at(0)} term="angle" weight="thin" />
      <Path points={arcPoints(middle, reach, radians - sweep, radians + sweep)} term="angle" weight="thin" />
      {[-1, 1].map((way) => (
        <Arrow key={way} from={at(0.75 * way)} to={at(way)} term="angle" weight="thin" />
      ))}
      <Handle
        name="angle"
        label={{ en: 'Knob that turns the crate', zh: '旋转木箱的手柄' }}
        term="angle"
        small
        at={at(0)}
        onDrag={(to) => onTurn(principal(snapTo(toDegrees(bearing(middle, to)), degreeStep(snap))))}
        onNudge={({ x, y }) => onTurn(principal(angle.add(x.add(y).div(snap).mul(degreeStep(snap)))))}
      />
    </>
  );
}
