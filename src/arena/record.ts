import * as v from 'valibot';
import type { FloatPoint } from '../math/vector';
import { recordGoal } from '../reader/profile';
import { createSaved } from '../browser/saved';
import { shifted } from './game/shapes';
import type { Game } from './game/state';
import { starsOf } from './game/step';

/** The hero's place is noted once in this many ticks, for two minutes at most. */
const TRAIL_TICKS = 10;
const LONGEST_TRAIL = 1200;

const RecordSchema = v.object({
  best: v.optional(
    v.object({ ticks: v.number(), trail: v.array(v.object({ x: v.number(), y: v.number() })) }),
  ),
});

const { useData: useRecord, update } = createSaved<v.InferOutput<typeof RecordSchema>>({
  key: 'circle-lab.arena',
  version: 1,
  schema: RecordSchema,
  empty: {},
});

export { useRecord };

export type Trail = readonly FloatPoint[];

export function extendTrail(trail: Trail, { tick, hero }: Game): Trail {
  if (tick % TRAIL_TICKS !== 0 || trail.length >= LONGEST_TRAIL) return trail;
  return [...trail, { x: Math.round(hero.x * 100) / 100, y: Math.round(hero.y * 100) / 100 }];
}

/** Where the hero of an earlier run was at this tick. */
export function ghostAt(trail: Trail, tick: number): FloatPoint | undefined {
  const index = Math.floor(tick / TRAIL_TICKS);
  const [from, to] = [trail[index], trail[index + 1]];
  return from && to && shifted(from, shifted(to, from, -1), tick / TRAIL_TICKS - index);
}

/** Keeps a finished run's stars, as goals met, and its time if it is the best. Returns whether it was. */
export function recordRun(game: Game, trail: Trail): boolean {
  if (game.result !== 'won' || game.edited) return false;
  for (const star of starsOf(game)) recordGoal('arena', star);
  const beats = (ticks = Infinity): boolean => game.tick < ticks;
  const isBest = beats(useRecord.getState().best?.ticks);
  update((record) =>
    beats(record.best?.ticks) ? { best: { ticks: game.tick, trail: [...trail] } } : record,
  );
  return isBest;
}
