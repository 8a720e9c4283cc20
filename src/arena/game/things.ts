import { guardSenses } from '../../listings/guardSenses';
import { pointOnCircle } from '../../listings/pointOnCircle';
import type { FloatPoint } from '../../math/vector';
import { BOLT, FIREBALL, GEM, GUARD, HERO, SHIELD, SLIME, TICK, TREASURE, TURRET, WARNING } from './rules';
import { shifted, type Shape } from './shapes';
import type { Game, Guard, Laser, Thing } from './state';

/** A guard's t at the end of his beat, and after a whole lap. The listing fixes them. */
export const [LEG, LAP] = [5, 10];

const RADII = {
  hero: HERO.r,
  turret: TURRET.r,
  guard: GUARD.r,
  slime: SLIME.r,
  bolt: BOLT.r,
  fireball: FIREBALL.r,
  shield: SHIELD.r,
  gem: GEM.r,
  treasure: TREASURE.r,
} as const;

export const idOf = ({ kind, number }: Thing): string => `${kind}-${number}`;

export function around(center: FloatPoint, r: number, degrees: number): FloatPoint {
  const [x, y] = pointOnCircle(center.x, center.y, r, degrees);
  return { x, y };
}

/** Where an object is seen, and grabbed. */
export const placeOf = (thing: Thing): FloatPoint =>
  thing.kind === 'guard' ? shifted(thing, thing.beat, Math.min(thing.t, LAP - thing.t) / LEG) : thing;

export const senses = ({ t, x, y, beat }: Guard, point: FloatPoint): boolean =>
  guardSenses(t, x, y, x + beat.x, y + beat.y, point.x, point.y, GUARD.range);

export const laserDegrees = ({ degrees, spin }: Laser, tick: number): number => degrees + spin * tick * TICK;

export function laserState({ rest }: Laser, tick: number): 'on' | 'off' | 'warning' {
  if (!rest) return 'on';
  const left = rest.ticks - ((tick + rest.period - rest.from) % rest.period);
  return left <= 0 ? 'on' : left <= WARNING ? 'warning' : 'off';
}

/** The game does not test a beam that is off, or a shot that the shield has turned away. */
export const isHarmless = (thing: Thing, tick: number): boolean =>
  thing.kind === 'laser' ? laserState(thing, tick) !== 'on' : thing.kind === 'bolt' && thing.spent === true;

/** An object's body. Only a laser's depends on the time. */
export function shapeOf(thing: Thing, tick = 0): Shape {
  const { x, y } = placeOf(thing);
  switch (thing.kind) {
    case 'wall': {
      const { width, height } = thing;
      return { kind: 'rect', x: x - width / 2, y: y - height / 2, width, height };
    }
    case 'crate':
      return { kind: 'rotatedRect', x, y, width: thing.width, height: thing.height, degrees: thing.degrees };
    case 'rock':
      return { kind: 'polygon', vertices: thing.outline.map((vertex) => shifted(thing, vertex)) };
    case 'laser': {
      const [half, degrees] = [thing.length / 2, laserDegrees(thing, tick)];
      return { kind: 'segment', from: around(thing, -half, degrees), to: around(thing, half, degrees) };
    }
    default:
      return { kind: 'circle', x, y, r: RADII[thing.kind] };
  }
}

const shieldIsUp = ({ tick, shieldAt }: Game): boolean => tick - shieldAt < SHIELD.life;

export const shieldDegrees = ({ tick }: Game): number => (SHIELD.spin * tick * TICK) % 360;

export const orbsOf = (game: Game): FloatPoint[] =>
  Array.from({ length: shieldIsUp(game) ? SHIELD.orbs : 0 }, (_, index) =>
    around(game.hero, SHIELD.orbit, shieldDegrees(game) + (360 * index) / SHIELD.orbs),
  );

/** Everything that can be chosen. The shield is stood for by its first orb. */
export function thingsOf(game: Game): Thing[] {
  const [orb] = orbsOf(game);
  return [
    game.hero,
    ...(orb ? [{ kind: 'shield', number: 1, ...orb } as const] : []),
    ...game.fireballs,
    ...game.solids,
    ...game.lasers,
    ...game.guards,
    ...game.slimes,
    ...game.bolts,
    ...game.gems,
    game.treasure,
  ];
}
