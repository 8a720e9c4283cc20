import { starLoops } from '../../geometry';
import { realPointOnCircle, type PointOnCircle } from '../../geometry/pointOnCircle';
import { universal } from '../../i18n/language';
import { exact, lesser, wrap, type Fraction } from '../../math/fraction';
import type { Real } from '../../math/real';
import type { RealPoint } from '../../math/surdPoint';
import { ORIGIN } from '../../math/vector';
import type { Motion } from '../../lesson/lesson';
import { choiceField, numberField, pointField, radiusField, type SceneOf } from '../../scene/fields';

export const COUNTS = { min: 3, max: 120, whole: true };

export const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [6, 5], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 4),
  n: numberField({ en: 'Points n', zh: '点数 n' }, 12, { range: COUNTS, slider: 1 }),
  i: numberField(universal('i'), 2, {
    range: { ...COUNTS, min: 0, max: COUNTS.max - 1 },
    picksFrom: 'n',
    term: 'point',
  }),
  k: numberField({ en: 'Jump', zh: '步长' }, 5, { range: { ...COUNTS, min: 1 }, term: 'along' }),
  turn: numberField({ en: 'Turn', zh: '转角' }, 0, { range: { min: 0, max: 360 }, unit: '°', term: 'angle' }),
  spin: numberField({ en: 'Spin', zh: '转速' }, 10, {
    range: { min: -180, max: 180 },
    unit: '°/s',
    slider: 5,
  }),
  spell: choiceField({ en: 'Spell', zh: '法术' }, 'circle', {
    circle: { en: 'magic circle', zh: '魔法阵' },
    aura: { en: 'aura', zh: '光环' },
    shield: { en: 'shield', zh: '护盾' },
  }),
};

export type Scene = SceneOf<typeof fields>;

/** Only the chosen point is worked exactly, so that a ring of 120 costs no more than a ring of 3. */
export interface Solution {
  readonly scene: Scene;
  readonly isMoving: boolean;
  readonly count: number;
  /** The degrees from one point to the next. */
  readonly share: Fraction;
  readonly index: number;
  /** The chosen point's angle, which may be past a whole turn. */
  readonly degrees: Fraction;
  readonly chosen: PointOnCircle<RealPoint>;
  /** Where the star's line from the chosen point ends. */
  readonly target: number;
  readonly loops: readonly (readonly number[])[];
  /** How far a side of the polygon falls short of the circle. */
  readonly gap: Real;
  /** The polygon's perimeter over the circle's diameter. */
  readonly ratio: Real;
}

export type StepName = 'share' | 'angle' | 'place' | 'spin' | 'star' | 'polygon';

/** A ring that shrinks and grows again in one drag gets its chosen point back. */
export const reconcile = (scene: Scene, before: Scene, gestureFrom?: Scene): Scene =>
  gestureFrom && !scene.n.equals(before.n) ? { ...scene, i: lesser(gestureFrom.i, scene.n.sub(1)) } : scene;

export function solve(scene: Scene, isMoving = false): Solution {
  const { center, r, n, i, k, turn } = scene;
  const [count, index] = [Number(n), Number(i)];
  const share = exact(360).div(n);
  const degrees = turn.add(share.mul(index));
  const { x: cos, y: sin } = realPointOnCircle(ORIGIN, r, share.div(2)).unit;
  return {
    scene,
    isMoving,
    count,
    share,
    index,
    degrees,
    chosen: realPointOnCircle(center, r, degrees, isMoving),
    target: (index + Number(k)) % count,
    loops: starLoops(count, Number(k)),
    gap: r.sub(r.mul(cos)),
    ratio: sin.mul(count),
  };
}

export const motion: Motion<Scene> = {
  advance: ({ turn, spin }, seconds) => ({ turn: wrap(turn.add(spin.mul(seconds)), 360) }),
};
