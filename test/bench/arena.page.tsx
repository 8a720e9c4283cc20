import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import '../../src/ui/styles/base.css';
import '../../src/app/shell/shell.css';
import Arena from '../../src/arena/Arena';
import { LEVEL } from '../../src/arena/game/level';
import { newGame } from '../../src/arena/game/state';
import { thingsOf } from '../../src/arena/game/things';
import { useArena } from '../../src/arena/store';
import { ROUTE, steerOf } from '../arena/route';

const query = new URLSearchParams(location.search);
const copies = Number(query.get('copies'));
const columns = Math.ceil(Math.sqrt(copies));

/** Copies of the level side by side, all running and all in view. */
const repeated = (things) =>
  Array.from({ length: copies }, (_, copy) =>
    things.map((thing) => ({
      ...thing,
      number: thing.number + copy * things.length,
      x: thing.x + (copy % columns) * LEVEL.width,
      y: thing.y + Math.floor(copy / columns) * LEVEL.height,
    })),
  ).flat();

const level = {
  ...LEVEL,
  width: columns * LEVEL.width,
  height: Math.ceil(copies / columns) * LEVEL.height,
  ...Object.fromEntries(
    ['solids', 'lasers', 'guards', 'slimes', 'gems'].map((list) => [list, repeated(LEVEL[list])]),
  ),
};

/** The keys that are down on each tick of the winning run. */
const KEYS = ROUTE.flatMap(([compass, ticks, spell]) => {
  const { x, y } = steerOf(compass);
  const keys = { KeyD: x > 0, KeyA: x < 0, KeyW: y > 0, KeyS: y < 0 };
  return Array(ticks).fill({ ...keys, KeyJ: spell === 'fireball', KeyK: spell === 'shield' });
});

// Each frame is told that 1/60 s has passed, so a slow machine does the same work in a frame as a fast one.
const nextFrame = window.requestAnimationFrame.bind(window);
let frames = 0;
window.requestAnimationFrame = (callback) => nextFrame(() => callback((frames++ * 1000) / 60));

flushSync(() =>
  createRoot(document.getElementById('root')).render(
    <main>
      <Arena />
    </main>,
  ),
);

/** Plays the route's keys on the real page. The hero, who strays a little from it, cannot lose. */
window.playRoute = (ticks = KEYS.length) =>
  new Promise((resolve) => {
    let [down, shapes] = [{}, 0];
    frames = 0;
    const stop = useArena.subscribe(({ game }) => {
      const isDone = game.tick >= ticks || game.result;
      const keys = isDone ? {} : KEYS[game.tick];
      for (const code of Object.keys(KEYS[0])) {
        if (keys[code] !== down[code])
          dispatchEvent(new KeyboardEvent(keys[code] ? 'keydown' : 'keyup', { code }));
      }
      down = keys;
      if (game.tick === 0) shapes = thingsOf(game).length;
      if (!isDone) return;
      stop();
      useArena.setState({ phase: 'ready' });
      resolve({ frames, shapes });
    });
    const game = { ...newGame(level), hearts: 1000, edited: true };
    useArena.setState({ game, phase: 'playing', xray: query.has('xray') });
  });
