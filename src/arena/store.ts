import { create } from 'zustand';
import type { FloatPoint } from '../math/vector';
import { moveThing, untangle } from './game/edit';
import { LEVEL } from './game/level';
import { newGame, type Game, type Input, type Thing } from './game/state';
import { step } from './game/step';
import { idOf } from './game/things';
import { useIsInspecting } from './inspecting';
import { extendTrail, recordRun, type Trail } from './record';

export const SPEEDS = ['0.25', '0.5', '0.75', '1', '1.5'] as const;

interface Run {
  readonly game: Game;
  readonly trail: Trail;
  readonly isBest: boolean;
  /** The id of the object being looked at. */
  readonly chosen: string | undefined;
  /** The game before the drags of this pause. Play lets go of it, or it would be a way to try again. */
  readonly unmoved: Game | undefined;
}

export interface ArenaState extends Run {
  readonly phase: 'ready' | 'playing' | 'paused' | 'over';
  readonly xray: boolean;
  /** Changes how often a tick comes, never how long it is. */
  readonly speed: (typeof SPEEDS)[number];
}

function newRun(): Run {
  const game = newGame(LEVEL);
  return { game, trail: extendTrail([], game), isBest: false, chosen: undefined, unmoved: undefined };
}

/** It outlives the page, so that Back from a lesson finds the game as it was left. */
export const useArena = create<ArenaState>(() => ({ ...newRun(), phase: 'ready', xray: false, speed: '1' }));

useArena.subscribe(({ chosen }) => useIsInspecting.setState(chosen !== undefined));

export const restart = (): void => useArena.setState({ ...newRun(), phase: 'playing' });

export function play(): void {
  const { game, phase } = useArena.getState();
  if (game.result) restart();
  else if (phase !== 'playing')
    useArena.setState({ game: untangle(game), phase: 'playing', chosen: undefined, unmoved: undefined });
}

export function pause(): void {
  if (useArena.getState().phase === 'playing') useArena.setState({ phase: 'paused' });
}

/** Lifts the card that covers a game not yet begun, or just ended. After a loss, the last hit is chosen. */
export function lookAround(): void {
  const { result, hurtBy } = useArena.getState().game;
  useArena.setState({ phase: 'paused', chosen: result === 'lost' && hurtBy ? idOf(hurtBy) : undefined });
}

export const choose = (chosen: string): void => useArena.setState({ chosen });

export function drag(thing: Thing, to: FloatPoint): void {
  const { game, unmoved = game } = useArena.getState();
  const moved = moveThing(game, thing, to);
  if (moved !== game) useArena.setState({ game: moved, unmoved });
}

/** Takes back the drags of this pause, and with them what they cost. */
export function putBack(): void {
  useArena.setState(({ game, unmoved = game }) => ({ game: unmoved, unmoved: undefined }));
}

export function advance(ticks: number, input: Input): void {
  let { game, trail, phase } = useArena.getState();
  if (phase !== 'playing') return;
  for (let count = 0; count < ticks && !game.result; count++) {
    game = step(game, input);
    trail = extendTrail(trail, game);
  }
  if (game.result) phase = 'over';
  useArena.setState({ game, trail, phase, isBest: recordRun(game, trail) });
}
