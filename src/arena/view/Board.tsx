import type { ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { Plane } from '../../stage/view/Plane';
import { Stage } from '../../stage/view/Stage';
import { box } from '../../stage/view/viewport';
import { useArena } from '../store';
import { Cast } from './Cast';
import { Grips } from './Grips';
import { Floor, Scenery } from './Scenery';
import { Xray } from './Xray';

const SNAP = exact(0.1);

/** Here a tap chooses and a drag costs the record, so a tap may slip further than in a lesson. */
const SLOP_PX = 12;

/** A plane leaves a margin around what it fits. The level is to fill it, so a little less is asked for. */
const TRIM = 0.055;

function World(): ReactElement {
  const { game, phase, xray, chosen } = useArena();
  return (
    <>
      <Floor width={game.width} height={game.height} />
      <Scenery solids={game.solids} />
      <Cast game={game} />
      {phase === 'paused' && <Grips game={game} chosen={chosen} />}
      {(xray || chosen) && <Xray game={game} all={xray} chosen={chosen} />}
    </>
  );
}

/** Only `World` follows the ticks: the stage and the plane stay as they are during play. */
export function Board(): ReactElement {
  const isPaused = useArena(({ phase }) => phase === 'paused');
  const width = useArena(({ game }) => game.width);
  const height = useArena(({ game }) => game.height);
  return (
    <Stage
      label={{
        en: 'Three halls, one above another. The hero starts at the bottom left and the treasure is at the top right.',
        zh: '上下排列的三个大厅。勇者从左下角出发，宝箱在右上角。',
      }}
      snap={isPaused ? SNAP : undefined}
      slop={SLOP_PX}
      framing={Number(isPaused)}
    >
      <Plane content={box(TRIM * width, TRIM * height, (1 - TRIM) * width, (1 - TRIM) * height)} grid={false}>
        <World />
      </Plane>
    </Stage>
  );
}
