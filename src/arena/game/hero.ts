import { guardSees } from '../../listings/guardSees';
import { floatDistance, type FloatPoint } from '../../math/vector';
import { FIREBALL, HERO, SHIELD, TICK } from './rules';
import { closestPoint, direction, hits, shifted } from './shapes';
import { flash, STILL, type Draft, type Game, type Hazard, type Input, type Thing } from './state';
import { isHarmless, shapeOf } from './things';
import { slide } from './walls';

export function moveHero(game: Draft, { steer }: Input): void {
  const { hero } = game;
  const push = Math.hypot(steer.x, steer.y);
  const wanted = shifted(STILL, steer, HERO.speed / Math.max(push, 1));
  const grip = game.tick - game.hurtAt < HERO.reeling ? 0 : HERO.grip;
  const velocity = shifted(hero.velocity, shifted(wanted, hero.velocity, -1), grip);
  game.hero = {
    ...hero,
    ...slide(game, hero, HERO.r, shifted(STILL, velocity, TICK)),
    velocity,
    facing: push > 0 ? direction(STILL, steer) : hero.facing,
  };
}

/** Keys point only eight ways, so the hero aims at the nearest slime in a cone ahead, as a guard would see it. */
export function aimOf({ hero, slimes }: Game): FloatPoint {
  const range = FIREBALL.speed * FIREBALL.life * TICK;
  const [target] = slimes
    .filter(({ x, y }) => guardSees(hero.x, hero.y, hero.facing.x, hero.facing.y, x, y, range, FIREBALL.aim))
    .sort((a, b) => floatDistance(a, hero) - floatDistance(b, hero));
  return target ? direction(hero, target) : hero.facing;
}

export function castSpells(game: Draft, input: Input): void {
  const { hero, tick } = game;
  if (input.shield && tick - game.shieldAt >= SHIELD.recharge) game.shieldAt = tick;
  if (input.fireball && tick - game.castAt >= FIREBALL.recharge) {
    const velocity = shifted(STILL, aimOf(game), FIREBALL.speed);
    game.castAt = tick;
    game.fireballs = [{ kind: 'fireball', number: 1, x: hero.x, y: hero.y, velocity, life: FIREBALL.life }];
  }
}

export const touchesHero = ({ hero, tick }: Game, thing: Thing): boolean =>
  hits(hero, HERO.r, shapeOf(thing, tick));

/** Takes a heart, and throws the hero back from the closest point of what hit. */
export function hurt(game: Draft, by: Thing & { readonly kind: Hazard }): void {
  const { hero, tick } = game;
  if (tick - game.hurtAt < HERO.mercy) return;
  const closest = closestPoint(hero, shapeOf(by, tick));
  game.hero = { ...hero, velocity: shifted(STILL, direction(closest, hero), HERO.knockback) };
  game.hearts -= 1;
  game.hurtAt = tick;
  game.hurtBy = by;
  game.news = { kind: 'hurt', tick };
  flash(game, 'hurt', closest, 1);
}

export function meetHazards(game: Draft): void {
  const beams = game.lasers.filter((laser) => !isHarmless(laser, game.tick));
  const hazard = [...beams, ...game.slimes, ...game.guards].find((thing) => touchesHero(game, thing));
  if (hazard) hurt(game, hazard);
}

export function takeGems(game: Draft): void {
  const gem = game.gems.find((thing) => touchesHero(game, thing));
  if (!gem) return;
  game.gems = game.gems.filter((other) => other !== gem);
  game.gemsTaken += 1;
  game.news = { kind: 'gem', tick: game.tick };
  flash(game, 'gem', gem, 0.9);
}
