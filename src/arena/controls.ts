import type { FloatPoint } from '../math/vector';
import { shifted } from './game/shapes';
import { STILL, type Input } from './game/state';

export type Spell = 'fireball' | 'shield';

const STEERING = {
  up: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
} as const;

export type Control = keyof typeof STEERING | Spell;

/** By `code`, the key's place, so that WASD is a cluster in any layout and under an input method. */
export const KEYS: Readonly<Record<string, Control>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  Space: 'fireball',
  KeyJ: 'fireball',
  KeyX: 'shield',
  KeyK: 'shield',
};

export interface Controls {
  press(code: string): void;
  release(code: string): void;
  cast(spell: Spell): void;
  tilt(stick: FloatPoint): void;
  /** What is asked for now. A tap that came and went since the last reading counts once. */
  read(): Input;
  letGo(): void;
}

/** Gathers keys, stick and buttons between one frame and the next. */
export function createControls(): Controls {
  const held = new Set<string>();
  const tapped = new Set<Control | undefined>();
  let stick = STILL;
  return {
    press(code) {
      held.add(code);
      tapped.add(KEYS[code]);
    },
    release: (code) => void held.delete(code),
    cast: (spell) => void tapped.add(spell),
    tilt: (to) => void (stick = to),
    read() {
      const active = new Set<string | undefined>([...tapped, ...[...held].map((code) => KEYS[code])]);
      tapped.clear();
      const steer = Object.entries(STEERING).reduce(
        (sum, [name, way]) => (active.has(name) ? shifted(sum, way) : sum),
        stick,
      );
      return { steer, fireball: active.has('fireball'), shield: active.has('shield') };
    },
    letGo() {
      held.clear();
      tapped.clear();
    },
  };
}
