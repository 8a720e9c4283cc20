import { afterEach, expect, test, vi } from 'vitest';
import { moveThing, untangle } from '../../src/arena/game/edit';
import { LEVEL } from '../../src/arena/game/level';
import { BOLT, FIREBALL, HERO, SLIME, TICK } from '../../src/arena/game/rules';
import { closestPoint, hits } from '../../src/arena/game/shapes';
import { newGame } from '../../src/arena/game/state';
import { step } from '../../src/arena/game/step';
import { shapeOf, thingsOf } from '../../src/arena/game/things';
import { slide } from '../../src/arena/game/walls';
import { advance, restart, SPEEDS, useArena } from '../../src/arena/store';
import { collide } from '../../src/geometry';
import { seededRandom } from '../../src/math/random';
import { floatDistance } from '../../src/math/vector';
import { startClock } from '../../src/browser/clock';
import { randomPlayer } from './route';

vi.mock('../../src/arena/game/step', { spy: true });
afterEach(() => vi.unstubAllGlobals());

const anywhere = (random) => ({ x: LEVEL.width * random.float(), y: LEVEL.height * random.float() });

/** Tries every solid, without the game's grid. A move shorter than r from a clear place crosses nothing. */
function fault(game, from, to, r) {
  if (Math.min(to.x, to.y, game.width - to.x, game.height - to.y) < r) return 'outside';
  if (floatDistance(from, to) >= r) return 'jumped';
  return game.solids.find((solid) => hits(to, r, shapeOf(solid)));
}

/** The hero, who cannot lose or win, is dropped anywhere. Every other room has its solids strewn about. */
function randomGame(random, strewn) {
  let game = { ...newGame(LEVEL), hearts: Infinity, treasure: { ...LEVEL.treasure, x: -9 } };
  for (const thing of [game.hero, ...(strewn ? game.solids : [])])
    game = moveThing(game, thing, anywhere(random));
  return untangle(game);
}

test.each(SPEEDS)(
  'random play at speed %s, with stalling frames, never enters or crosses a wall',
  (speed) => {
    let onFrame;
    vi.stubGlobal('requestAnimationFrame', (callback) => void (onFrame = callback));
    let knockbacks = 0;
    for (let seed = 0; seed < 8; seed++) {
      const random = seededRandom(`${speed}/${seed}`);
      const player = randomPlayer(random);
      restart();
      useArena.setState({ game: randomGame(random, seed % 2) });
      step.mockClear();
      const stop = startClock((1000 * TICK) / speed, (ticks) => advance(ticks, player()));
      for (
        let now = 0;
        useArena.getState().game.tick < 2500;
        now += random.pick([4, 16, 17, 17, 33, 33, 900])
      )
        onFrame(now);
      stop();

      // Every tick is checked, and not only the last of each frame.
      const faults = step.mock.calls.flatMap(([before], index) => {
        const game = step.mock.results[index].value;
        knockbacks += game.hurtAt === game.tick;
        return [
          fault(game, before.hero, game.hero, HERO.r),
          ...game.slimes.map((slime) => fault(game, slime, slime, SLIME.r)),
        ].filter(Boolean);
      });
      expect(step.mock.calls.length).toBeGreaterThanOrEqual(2500);
      expect(faults, `seed ${seed}`).toEqual([]);
      const { hero, solids } = useArena.getState().game;
      for (const solid of solids)
        expect(collide({ ...hero, r: HERO.r }, shapeOf(solid)).verdict).toBe('apart');
    }
    expect(knockbacks).toBeGreaterThan(5);
  },
);

test('even a move that the rules never ask for stops short of a thin wall', () => {
  const room = { ...LEVEL, solids: [{ kind: 'wall', number: 1, x: 8, y: 8, width: 0.01, height: 16 }] };
  for (let length = 0; length < 12; length += 0.01)
    expect(slide(room, { x: 7.4, y: 8 }, HERO.r, { x: length, y: 0 }).x).toBeLessThan(7.5);
});

test('the hero slides along a wall', () => {
  const to = slide(LEVEL, { x: 1, y: 3.69 }, HERO.r, { x: 0.04, y: 0.04 });
  expect(to.x).toBeCloseTo(1.04, 6);
  expect(to.y).toBeCloseTo(3.698, 6);
});

test('nothing moves as far as its own radius in a tick', () => {
  for (const { speed, r } of [HERO, SLIME, BOLT, FIREBALL, { ...HERO, speed: HERO.knockback }])
    expect(speed * TICK).toBeLessThan(r);
});

test('closest points agree with the exact core', () => {
  const random = seededRandom('closest');
  const shapes = thingsOf(newGame(LEVEL)).map((thing) => shapeOf(thing, 77));
  for (const shape of shapes.filter(({ kind }) => kind !== 'circle')) {
    for (let count = 0; count < 40; count++) {
      const point = anywhere(random);
      const { closest } = collide({ ...point, r: 1 }, shape);
      expect(floatDistance(closestPoint(point, shape), closest)).toBeLessThan(1e-9);
    }
  }
});
