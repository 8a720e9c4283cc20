import { describe, expect, test } from 'vitest';
import { createControls } from '../../src/arena/controls';
import { moveThing } from '../../src/arena/game/edit';
import { LEVEL } from '../../src/arena/game/level';
import { GUARD, HERO, SHIELD } from '../../src/arena/game/rules';
import { newGame } from '../../src/arena/game/state';
import { starsOf } from '../../src/arena/game/step';
import { placeOf } from '../../src/arena/game/things';
import { ghostAt, recordRun, useRecord } from '../../src/arena/record';
import { replay, ROUTE, startingAt, wait } from './route';

const without = (spell) => ROUTE.map((leg) => (leg[2] === spell ? leg.slice(0, 2) : leg));

describe('the default level', () => {
  test('is won with three stars, the same way every time', () => {
    const end = replay(ROUTE).at(-1);
    expect(end).toMatchObject({ result: 'won', tick: 1469, hearts: 3, gemsTaken: 3 });
    expect(starsOf(end)).toEqual(['gems', 'unnoticed', 'quick']);
    expect(replay(ROUTE).at(-1)).toEqual(end);
  });

  test.each([
    ['fireball', 'slime'],
    ['shield', 'bolt'],
  ])('without the %s, a %s hurts', (spell, hazard) => {
    expect(replay(without(spell)).find((game) => game.hurtBy).hurtBy.kind).toBe(hazard);
  });

  test('half a second late, a laser hurts', () => {
    expect(replay([['', 50], ...ROUTE]).find((game) => game.hurtBy).hurtBy.kind).toBe('laser');
  });

  test('is safe at the start', () => {
    expect(wait(newGame(LEVEL), 2000)).toMatchObject({ hearts: 3, seen: false });
  });

  test('is lost with the last heart, and then stands still', () => {
    const end = wait(startingAt(15, 3), 2000);
    expect(end).toMatchObject({ result: 'lost', hearts: 0, hurtBy: { kind: 'slime' } });
    expect(wait(end, 10)).toBe(end);
    expect(starsOf(end)).toEqual([]);
  });
});

test('hits come no faster than the mercy time', () => {
  const times = [...new Set(replay([['', 2000]], startingAt(15, 3)).map((game) => game.hurtAt))].slice(1);
  expect(times).toHaveLength(3);
  expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThanOrEqual(HERO.mercy);
});

test('a guard who senses the hero comes level and shoots, and calms down once the hero is gone', () => {
  const alarmed = wait(startingAt(13.3, 7.5, { slimes: [] }), GUARD.aiming + 5);
  expect(alarmed.seen).toBe(true);
  expect(placeOf(alarmed.guards[0]).y).toBeCloseTo(7.5);
  expect(wait(alarmed, 30).hurtBy.kind).toBe('bolt');
  expect(wait(moveThing(alarmed, alarmed.hero, LEVEL.start), GUARD.memory).guards[0].alert).toBe(0);
});

test('no shot gets through the shield, however far it has turned', () => {
  for (let tick = 0; tick < 50; tick++) {
    const games = replay([['', SHIELD.life, 'shield']], startingAt(12, 14.15, { tick }));
    expect(games.at(-1).hearts).toBe(3);
    expect(games.some((game) => game.bolts.some((bolt) => bolt.spent && bolt.velocity.x > 0))).toBe(true);
  }
});

test('a tap between two frames counts once, and two keys for one direction are no stronger', () => {
  const controls = createControls();
  for (const code of ['Space', 'KeyD', 'ArrowRight']) controls.press(code);
  controls.release('Space');
  expect(controls.read()).toEqual({ steer: { x: 1, y: 0 }, fireball: true, shield: false });
  controls.release('KeyD');
  expect(controls.read()).toEqual({ steer: { x: 1, y: 0 }, fireball: false, shield: false });
});

test('only a faster win of the level as it was built sets the record', () => {
  const won = replay(ROUTE).at(-1);
  const trail = [
    { x: 0, y: 0 },
    { x: 1, y: 2 },
  ];
  expect(recordRun(moveThing(won, won.treasure, LEVEL.start), trail)).toBe(false);
  expect(recordRun(won, trail)).toBe(true);
  expect(recordRun({ ...won, tick: won.tick + 1 }, [])).toBe(false);
  const { best } = useRecord.getState();
  expect(best.ticks).toBe(won.tick);
  expect(ghostAt(best.trail, 5)).toEqual({ x: 0.5, y: 1 });
});
