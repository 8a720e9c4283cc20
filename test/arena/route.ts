import { LEVEL } from '../../src/arena/game/level';
import { newGame, STILL } from '../../src/arena/game/state';
import { step } from '../../src/arena/game/step';

/** A run for three stars: a compass direction, the ticks to hold it, and any spell to cast first. */
export const ROUTE = [
  ['E', 200],
  ['NE', 75],
  ['E', 25],
  ['E', 25, 'fireball'],
  ['NE', 100],
  ['NE', 25, 'fireball'],
  ['SW', 175],
  ['NW', 200],
  ['NE', 50],
  ['NW', 50],
  ['W', 150],
  ['N', 50],
  ['N', 25, 'fireball'],
  ['NE', 50],
  ['E', 125],
  ['SE', 25, 'shield'],
  ['E', 100],
  ['NE', 25],
];

export const steerOf = (compass) => ({
  x: compass.includes('E') - compass.includes('W'),
  y: compass.includes('N') - compass.includes('S'),
});

/** The game after each tick of a route. */
export function replay(route, game = newGame(LEVEL)) {
  return route.flatMap(([compass, ticks, spell]) =>
    Array.from({ length: ticks }, (_, tick) => {
      game = step(game, { steer: steerOf(compass), ...(spell && { [spell]: tick === 0 }) });
      return game;
    }),
  );
}

/** The default level, with the hero elsewhere. */
export const startingAt = (x, y, changes = {}) => ({ ...newGame({ ...LEVEL, start: { x, y } }), ...changes });

export const wait = (game, ticks) => replay([['', ticks]], game).at(-1);

/** Holds a random direction, at any strength, for a random while, and casts now and then. */
export function randomPlayer(random) {
  let steer = STILL;
  return () => {
    if (random.float() < 0.03) steer = { x: 4 * random.float() - 2, y: 4 * random.float() - 2 };
    return { steer, fireball: random.float() < 0.02, shield: random.float() < 0.01 };
  };
}
