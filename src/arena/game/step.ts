import { fireTurrets, moveGuards, moveSlimes } from './enemies';
import { castSpells, meetHazards, moveHero, takeGems, touchesHero } from './hero';
import { FLASH, HERO, TICKS_A_SECOND } from './rules';
import { moveBolts, moveFireballs } from './shots';
import type { Draft, Game, Input } from './state';

/** The game one tick later. Nothing is random, so the same inputs always play the same game. */
export function step(before: Game, input: Input): Game {
  if (before.result) return before;
  const game: Draft = { ...before, tick: before.tick + 1 };
  game.flashes = game.flashes.filter(({ tick }) => game.tick - tick < FLASH);
  moveHero(game, input);
  castSpells(game, input);
  moveGuards(game);
  moveSlimes(game);
  fireTurrets(game);
  moveFireballs(game);
  moveBolts(game);
  meetHazards(game);
  takeGems(game);
  if (game.hearts <= 0) game.result = 'lost';
  else if (touchesHero(game, game.treasure)) game.result = 'won';
  return game;
}

export const STARS = ['gems', 'unnoticed', 'quick'] as const;

export type Star = (typeof STARS)[number];

export function starsOf({ result, edited, gems, seen, hearts, tick, par }: Game): Star[] {
  const earned = {
    gems: gems.length === 0,
    unnoticed: !seen && hearts === HERO.hearts,
    quick: tick <= par * TICKS_A_SECOND,
  };
  return result === 'won' && !edited ? STARS.filter((star) => earned[star]) : [];
}
