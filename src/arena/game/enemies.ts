import { clamp } from '../../listings/clamp';
import { inCircle } from '../../listings/inCircle';
import type { FloatPoint } from '../../math/vector';
import { BOLT, GUARD, SLIME, TICK, TURRET } from './rules';
import { direction, shareAlong, shifted } from './shapes';
import { STILL, type Draft, type Guard, type Slime } from './state';
import { around, LAP, LEG, placeOf, senses } from './things';
import { slide } from './walls';

/** The bolt starts just clear of a shooter of radius `r`. */
function shoot(game: Draft, from: FloatPoint, r: number, aim: FloatPoint): void {
  game.boltsFired += 1;
  const muzzle = shifted(from, aim, r + BOLT.r);
  const velocity = shifted(STILL, aim, BOLT.speed);
  game.bolts = [
    ...game.bolts,
    { kind: 'bolt', number: game.boltsFired, ...muzzle, velocity, life: BOLT.life },
  ];
}

export function fireTurrets(game: Draft): void {
  if (game.tick % TURRET.reload !== 1) return;
  for (const solid of game.solids)
    if (solid.kind === 'turret') shoot(game, solid, TURRET.r, around(STILL, 1, solid.degrees));
}

/** A guard never leaves his beat, but hurries to its closest point to the hero. */
function pursue(guard: Guard, hero: FloatPoint): number {
  const walked = Math.min(guard.t, LAP - guard.t);
  const stride = guard.pace * GUARD.hurry * TICK;
  const next = clamp(LEG * shareAlong(hero, guard, guard.beat), walked - stride, walked + stride);
  return guard.t > LEG ? LAP - next : next;
}

function moveGuard(game: Draft, guard: Guard): Guard {
  const { hero } = game;
  const alert = senses(guard, hero) ? GUARD.memory : Math.max(guard.alert - 1, 0);
  if (alert === 0) return { ...guard, alert, t: (guard.t + guard.pace * TICK) % LAP };
  if (guard.alert === 0) {
    game.seen = true;
    game.news = { kind: 'seen', tick: game.tick };
    return { ...guard, alert, reload: GUARD.aiming };
  }
  const post = placeOf(guard);
  if (guard.reload === 0) shoot(game, post, GUARD.r, direction(post, hero));
  return { ...guard, alert, reload: (guard.reload || GUARD.reload) - 1, t: pursue(guard, hero) };
}

export function moveGuards(game: Draft): void {
  game.guards = game.guards.map((guard) => moveGuard(game, guard));
}

/** How far through its hop a slime is: from 0 to 1 in the air, and more at rest. They hop out of step. */
export const hopOf = ({ number }: Slime, tick: number): number =>
  ((tick + number * 23) % SLIME.hop) / SLIME.aloft;

export function moveSlimes(game: Draft): void {
  const { hero, tick } = game;
  game.slimes = game.slimes.map((slime) => {
    if (!slime.awake)
      return inCircle(hero.x, hero.y, slime.x, slime.y, SLIME.wakes) ? { ...slime, awake: true } : slime;
    if (hopOf(slime, tick) >= 1) return slime;
    const stride = shifted(STILL, direction(slime, hero), SLIME.speed * TICK);
    return { ...slime, ...slide(game, slime, SLIME.r, stride) };
  });
}
