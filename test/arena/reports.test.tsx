import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { inspect } from '../../src/arena/game/inspect';
import { LEVEL } from '../../src/arena/game/level';
import { newGame } from '../../src/arena/game/state';
import { idOf } from '../../src/arena/game/things';
import { drag, pause, play, restart, useArena } from '../../src/arena/store';
import { Inspector } from '../../src/arena/view/Inspector';
import { comparisonOf } from '../../src/arena/words';
import { findLesson } from '../../src/lessons/catalog';
import { plain } from '../../src/notation/plain';
import { positionFromQuery } from '../../src/player/session/position';
import { workOut } from '../../src/lesson/working';

const at = (x, y, changes) => ({ ...newGame({ ...LEVEL, start: { x, y } }), ...changes });
const named = (id) => [...LEVEL.solids, ...LEVEL.lasers].find((thing) => idOf(thing) === id);

function inspector(game, chosen) {
  useArena.setState({ game, chosen, phase: 'paused' });
  return render(<Inspector onUndone={() => {}} />).container;
}

const shot = { kind: 'bolt', number: 1, x: 1.2, y: 3, velocity: { x: 1, y: 0 }, life: 9 };

test.each([
  ['a laser that is on', at(7.6, 2, { tick: 100 }), 'laser-1', 'overlapping', 'Overlapping'],
  ['a laser that is off', at(7.6, 2, { tick: 130 }), 'laser-1', undefined, 'Off, so'],
  ['a laser about to fire', at(7.6, 2, { tick: 210 }), 'laser-1', undefined, 'Off, so'],
  ['a shot', at(1, 3, { bolts: [shot] }), 'bolt-1', 'overlapping', 'Overlapping'],
  ['a shot turned away', at(1, 3, { bolts: [{ ...shot, spent: true }] }), 'bolt-1', undefined, 'Turned away'],
])('the hero in %s', (_, game, chosen, verdict, words) => {
  const finding = inspector(game, chosen).querySelector('.arena-finding');
  expect(finding.dataset.verdict).toBe(verdict);
  expect(finding.textContent).toContain(words);
});

test('a fireball with no slime left catches nobody', () => {
  const fireball = { ...shot, kind: 'fireball' };
  expect(inspect(at(1, 3, { slimes: [], fireballs: [fireball] }), fireball).test).toBeUndefined();
});

test.each([
  [7.1003, 'd ≈ 0.499 < 0.5'],
  [7.0997, 'd ≈ 0.501 > 0.5'],
  [7.1, 'd = 0.5'],
  [7.597, 'd ≈ 0.003 < 0.5'],
])('rounding x = %s keeps the verdict, and keeps d off 0', (x, text) => {
  expect(`d ${plain(comparisonOf(inspect(at(x, 2), named('laser-1')).test))}`).toBe(text);
});

test.each([
  ['rock-1', at(6.26, 7)],
  ['rock-1', at(5.8, 8.2)],
  ['crate-1', at(2.9, 1.915)],
  ['laser-4', at(4.661, 14.3, { tick: 1 })],
  ['laser-1', at(7.537, 2.013)],
])('the lesson of %s does not round a small d² to 0', async (id, game) => {
  const { address, test: shown } = inspect(game, named(id));
  expect(Number(shown.collision.distanceSquared)).toSatisfy((value) => value > 0 && value < 0.005);
  const lesson = await findLesson(address.slug).load();
  const { steps, outcome } = workOut(lesson, positionFromQuery(lesson, address.query).position.scene, 'all');
  const lines = [outcome.comparison, ...steps.flatMap((step) => step.numbers ?? [])].map(plain);
  expect(lines.filter((line) => /²[^,]*≈ 0(?![.\d²])/.test(line))).toEqual([]);
});

test('a drag warns that the run is practice, and can be undone until play goes on', () => {
  restart();
  const { game } = useArena.getState();
  inspector(game);
  const move = (x) => act(() => drag(useArena.getState().game.hero, { x, y: 3 }));
  [1.5, 2].forEach(move);
  expect(screen.getByText(/no stars and no record/)).toBeTruthy();
  fireEvent.click(screen.getByRole('button', { name: 'Undo the moves' }));
  expect(useArena.getState().game).toBe(game);
  expect(screen.queryByText(/no stars and no record/)).toBeNull();

  move(2);
  act(() => (play(), pause()));
  expect(screen.getByText(/no stars and no record/)).toBeTruthy();
  expect(screen.queryByRole('button', { name: 'Undo the moves' })).toBeNull();
});
