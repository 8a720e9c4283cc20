import { expect, test } from 'vitest';
import { moveThing } from '../../src/arena/game/edit';
import { inspect, measure } from '../../src/arena/game/inspect';
import { LEVEL } from '../../src/arena/game/level';
import { HERO } from '../../src/arena/game/rules';
import { hits } from '../../src/arena/game/shapes';
import { newGame } from '../../src/arena/game/state';
import { idOf, orbsOf, placeOf, senses, shapeOf, thingsOf } from '../../src/arena/game/things';
import { comparisonOf } from '../../src/arena/words';
import { plain } from '../../src/notation/plain';
import { findLesson } from '../../src/lessons/catalog';
import { floatDistance } from '../../src/math/vector';
import { positionFromQuery } from '../../src/player/session/position';
import { formatAddress, parseAddress } from '../../src/scene/link';
import { replay, ROUTE, startingAt } from './route';

async function open(game, thing) {
  const { slug, query } = parseAddress(formatAddress(inspect(game, thing).address));
  const lesson = await findLesson(slug).load();
  const { position, problems } = positionFromQuery(lesson, query);
  expect(problems).toEqual([]);
  expect(Object.keys(query).sort()).toEqual([...Object.keys(lesson.fields), 'step'].sort());
  expect(Object.values(query).join()).not.toMatch(/\.\d{4}/);
  const solution = lesson.solve(position.scene);
  return { scene: position.scene, verdict: lesson.outcome(solution, position.step)?.verdict };
}

/** The lesson, the inspector, the X-ray and the game itself must all say the same. */
async function expectAgreement(game, thing) {
  const { verdict } = await open(game, thing);
  const { test: shown } = inspect(game, thing);
  const line = measure(game, thing);
  if (shown) expect(verdict, idOf(thing)).toBe(shown.collision.verdict);
  if (!line) return;
  const distance = floatDistance(line.from, line.to);
  expect(Math.abs(Math.sqrt(shown.collision.distanceSquared) - distance)).toBeLessThan(0.002);
  // Closer to touching than this, rounding the positions decides.
  if (Math.abs(distance - line.reach) < 0.0015) return;
  expect(verdict).toBe(distance > line.reach ? 'apart' : 'overlapping');
  if (thing.kind === 'hero' || thing.kind === 'fireball') return;
  const isHit =
    thing.kind === 'guard' ? senses(thing, game.hero) : hits(game.hero, HERO.r, shapeOf(thing, game.tick));
  expect(isHit).toBe(verdict === 'overlapping');
}

const games = replay(ROUTE).filter(({ tick }) => tick % 61 === 0);

test('throughout a run, every object opens its lesson whole, with the verdict of the game', async () => {
  const kinds = new Set();
  for (const game of games) {
    for (const thing of thingsOf(game)) {
      kinds.add(thing.kind);
      await expectAgreement(game, thing);
    }
  }
  expect(kinds.size).toBe(13);
});

test('so does every object with the hero dragged onto it', async () => {
  for (const game of [games[4], games.at(-2)]) {
    for (const thing of thingsOf(game).slice(1)) {
      const { x, y } = placeOf(thing);
      await expectAgreement(moveThing(game, game.hero, { x: x + 0.1, y }), thing);
    }
  }
});

test('a fireball opens with no slime left', async () => {
  const [game] = replay([['', 1, 'fireball']], startingAt(1, 3, { slimes: [] }));
  await expectAgreement(game, game.fireballs[0]);
});

test('the shield opens as the same ring', async () => {
  const game = games.at(-2);
  const { center, r, n, turn } = (await open(game, thingsOf(game)[1])).scene;
  const angle = (turn * Math.PI) / 180;
  const first = { x: Number(center.x) + r * Math.cos(angle), y: Number(center.y) + r * Math.sin(angle) };
  expect(Number(n)).toBe(orbsOf(game).length);
  expect(floatDistance(first, orbsOf(game)[0])).toBeLessThan(0.001);
});

test.each([
  [2.9, 'd ≈ 1.3 > 0.5'],
  [3.698, 'd ≈ 0.502 > 0.5'],
  [3.7, 'd = 0.5'],
  [4.5, 'd = 0 < 0.5'],
])('with the hero at height %s, the first wall reads %s', (y, text) => {
  const game = newGame({ ...LEVEL, start: { x: 1, y } });
  expect(`d ${plain(comparisonOf(inspect(game, game.solids[0]).test))}`).toBe(text);
});
