import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Text } from '../../i18n/language';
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

const LABEL: Text = {
  en: 'Three halls, one above another. The hero starts at the bottom left and the treasure is at the top right.',
  zh: '上下排列的三个大厅。勇者从左下角出发，宝箱在右上角。',
};

function Ground(): ReactElement {
  const { width, height, solids } = useArena(
    useShallow(({ game: { width, height, solids } }) => ({ width, height, solids })),
  );
  return (
    <>
      <Floor width={width} height={height} />
      <Scenery solids={solids} />
    </>
  );
}

function World(): ReactElement {
  const { game, phase, xray, chosen } = useArena();
  return (
    <>
      {phase !== 'playing' && <Ground />}
      <Cast game={game} />
      {phase === 'paused' && <Grips game={game} chosen={chosen} />}
      {(xray || chosen) && <Xray game={game} all={xray} chosen={chosen} isPlaying={phase === 'playing'} />}
    </>
  );
}

/** Only `World` follows the ticks: the stage and the plane stay as they are during play. */
export function Board(): ReactElement {
  const phase = useArena((state) => state.phase);
  const isPaused = phase === 'paused';
  const width = useArena(({ game }) => game.width);
  const height = useArena(({ game }) => game.height);
  const content = box(TRIM * width, TRIM * height, (1 - TRIM) * width, (1 - TRIM) * height);
  return (
    <>
      {/* A browser paints all of an SVG again when any of it moves, so in play the ground has its own. */}
      {phase === 'playing' && (
        <div className="arena-ground" aria-hidden="true">
          <Stage label={LABEL}>
            <Plane content={content} grid={false}>
              <Ground />
            </Plane>
          </Stage>
        </div>
      )}
      <Stage label={LABEL} snap={isPaused ? SNAP : undefined} slop={SLOP_PX} framing={Number(isPaused)}>
        <Plane content={content} grid={false}>
          <World />
        </Plane>
      </Stage>
    </>
  );
}
