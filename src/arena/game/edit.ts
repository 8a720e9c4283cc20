import { floatDistance, type FloatPoint } from '../../math/vector';
import { HERO, SLIME } from './rules';
import { shifted } from './shapes';
import type { Game, Thing } from './state';
import { idOf, placeOf } from './things';
import { clearSpotNear, keptInside } from './walls';

/** Drags an object of the paused game. Shapes may overlap for now: that is worth a look in a lesson. */
export function moveThing(game: Game, thing: Thing, to: FloatPoint): Game {
  const [from, place] = [placeOf(thing), keptInside(game, to, 0)];
  if (floatDistance(from, place) === 0) return game;
  // The shield goes where the hero goes.
  const id = idOf(thing.kind === 'shield' ? game.hero : thing);
  const move = <Item extends Thing>(item: Item): Item =>
    idOf(item) === id ? { ...item, ...shifted(place, shifted(item, from, -1)) } : item;
  const hero = move(game.hero);
  return {
    ...game,
    hero: { ...hero, ...keptInside(game, hero, 0) },
    solids: game.solids.map(move),
    lasers: game.lasers.map(move),
    guards: game.guards.map(move),
    slimes: game.slimes.map(move),
    bolts: game.bolts.map(move),
    fireballs: game.fireballs.map(move),
    gems: game.gems.map(move),
    treasure: move(game.treasure),
    edited: true,
  };
}

/** Before play goes on, whoever was left in a wall steps out of it. */
export function untangle(game: Game): Game {
  return {
    ...game,
    hero: { ...game.hero, ...clearSpotNear(game, game.hero, HERO.r) },
    slimes: game.slimes.map((slime) => ({ ...slime, ...clearSpotNear(game, slime, SLIME.r) })),
  };
}
