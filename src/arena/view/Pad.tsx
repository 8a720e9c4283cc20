import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import type { FloatPoint } from '../../math/vector';
import { Shield } from '../../stage/art/castle';
import { Flame } from '../../stage/art/dungeon';
import { useSay } from '../../reader/language';
import type { Controls, Spell } from '../controls';
import { FIREBALL, SHIELD } from '../game/rules';
import { shifted } from '../game/shapes';
import { STILL } from '../game/state';
import { useArena } from '../store';
import { nameOf } from '../words';

/** How far the thumb moves for full speed, and how far it can rest from the middle and mean nothing. */
const THROW_PX = 32;
const DEAD_PX = 5;

/** Chrome takes a flick of the stick for a fling, and would spend the next tap on stopping it. */
function claimTouches(stick: HTMLElement | null): void {
  stick?.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}

/** The stick's middle is wherever the thumb lands, since the eyes are on the board. */
function Stick({ controls }: { readonly controls: Controls }): ReactElement {
  const say = useSay();
  const grip = useRef<{ id: number; middle: FloatPoint }>(undefined);
  const [tilt, setTilt] = useState(STILL);
  useEffect(() => () => controls.tilt(STILL), [controls]);

  function lean(to: FloatPoint): void {
    controls.tilt(to);
    setTilt(to);
  }

  function press(event: PointerEvent): void {
    if (grip.current || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { id: event.pointerId, middle: { x: event.clientX, y: -event.clientY } };
  }

  function move(event: PointerEvent): void {
    if (grip.current?.id !== event.pointerId) return;
    const offset = shifted({ x: event.clientX, y: -event.clientY }, grip.current.middle, -1);
    const length = Math.hypot(offset.x, offset.y);
    lean(length < DEAD_PX ? STILL : shifted(STILL, offset, 1 / Math.max(length, THROW_PX)));
  }

  function release(event: PointerEvent): void {
    if (grip.current?.id !== event.pointerId) return;
    grip.current = undefined;
    lean(STILL);
  }

  return (
    <div
      ref={claimTouches}
      className="arena-stick"
      role="img"
      aria-label={say({ en: 'Stick: drag to steer', zh: '摇杆：拖动来控制方向' })}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <svg viewBox="-64 -64 128 128">
        <circle className="well" r="62" />
        <path d="M-6-47l6-6 6 6M-6 47l6 6 6-6M-47-6l-6 6 6 6M47-6l6 6-6 6" />
        <circle className="knob" cx={tilt.x * THROW_PX} cy={-tilt.y * THROW_PX} r="27" />
      </svg>
    </div>
  );
}

/** The ring fills in this many steps, so that it is not drawn anew on every frame. */
const RING_STEPS = 24;

function SpellButton({
  spell,
  controls,
}: {
  readonly spell: Spell;
  readonly controls: Controls;
}): ReactElement {
  const say = useSay();
  const charge = useArena(({ game: { tick, castAt, shieldAt } }) => {
    const share =
      spell === 'fireball' ? (tick - castAt) / FIREBALL.recharge : (tick - shieldAt) / SHIELD.recharge;
    return Math.floor(Math.min(share, 1) * RING_STEPS);
  });
  return (
    <button
      type="button"
      className="arena-spell"
      data-spell={spell}
      aria-disabled={charge < RING_STEPS}
      // A second finger makes no click, and the first is on the stick.
      onPointerDown={() => controls.cast(spell)}
      onClick={(event) => event.detail === 0 && controls.cast(spell)}
      // The focus stays on the board, so that the keys go on working.
      onMouseDown={(event) => event.preventDefault()}
    >
      <svg viewBox="-36 -36 72 72" aria-hidden="true">
        <circle className="well" r="33" />
        <circle
          className="charge"
          r="33"
          pathLength={RING_STEPS}
          strokeDasharray={`${charge} ${RING_STEPS}`}
        />
        <g className="art" transform={spell === 'fireball' ? 'translate(0 3)' : 'scale(1.3)'}>
          {spell === 'fireball' ? <Flame /> : <Shield />}
        </g>
      </svg>
      <span>{say(nameOf({ kind: spell, number: 1 }))}</span>
    </button>
  );
}

export function Pad({ controls }: { readonly controls: Controls }): ReactElement {
  return (
    <div className="arena-pad">
      <Stick controls={controls} />
      <div className="arena-spells">
        <SpellButton spell="shield" controls={controls} />
        <SpellButton spell="fireball" controls={controls} />
      </div>
    </div>
  );
}
