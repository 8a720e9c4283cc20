import type { FloatPoint } from '../../math/vector';
import { HERO } from './rules';
import type { Disc, Size } from './shapes';

/** Every object has a place, and the rest of it is measured from there, so that one drag moves any of them. */
interface Placed<Kind extends string> extends FloatPoint {
  readonly kind: Kind;
  /** Counts the objects of one kind from 1. */
  readonly number: number;
}

export interface Hero extends Placed<'hero'> {
  readonly velocity: FloatPoint;
  readonly facing: FloatPoint;
}

export type Solid =
  | (Placed<'wall'> & Size)
  | (Placed<'crate'> & Size & { readonly degrees: number })
  | (Placed<'rock'> & { readonly outline: readonly FloatPoint[] })
  | (Placed<'turret'> & { readonly degrees: number });

/** A beam, placed by its middle. It turns by `spin` degrees a second, and rests once in each period. */
export interface Laser extends Placed<'laser'> {
  readonly length: number;
  readonly degrees: number;
  readonly spin: number;
  readonly rest?: { readonly period: number; readonly from: number; readonly ticks: number };
}

/** Placed by the start of his beat. As in the lesson, he reaches its end at t = 5 and is back at t = 10. */
export interface Guard extends Placed<'guard'> {
  readonly beat: FloatPoint;
  readonly t: number;
  /** How much t grows in a second. */
  readonly pace: number;
  /** Ticks until he calms down, and until his next shot. */
  readonly alert: number;
  readonly reload: number;
}

export interface Slime extends Placed<'slime'> {
  readonly awake: boolean;
}

export interface Shot<Kind extends string> extends Placed<Kind> {
  readonly velocity: FloatPoint;
  readonly life: number;
  /** Turned away by the shield, and harmless from then on. */
  readonly spent?: boolean;
}

export type Gem = Placed<'gem'>;
export type Treasure = Placed<'treasure'>;

export type Thing =
  Hero | Solid | Laser | Guard | Slime | Shot<'bolt'> | Shot<'fireball'> | Gem | Treasure | Placed<'shield'>;

export type Hazard = 'laser' | 'slime' | 'bolt' | 'guard';

/** Something that just happened, to be drawn for a moment. */
export interface Flash extends Disc {
  readonly kind: 'blast' | 'hurt' | 'gem' | 'pop' | 'parry';
  readonly tick: number;
}

export interface Level extends Size {
  readonly start: FloatPoint;
  /** The time to beat, in seconds. */
  readonly par: number;
  readonly solids: readonly Solid[];
  readonly lasers: readonly Laser[];
  readonly guards: readonly Guard[];
  readonly slimes: readonly Slime[];
  readonly gems: readonly Gem[];
  readonly treasure: Treasure;
}

export interface Game extends Level {
  readonly tick: number;
  readonly hero: Hero;
  readonly hearts: number;
  readonly bolts: readonly Shot<'bolt'>[];
  readonly boltsFired: number;
  readonly fireballs: readonly Shot<'fireball'>[];
  readonly flashes: readonly Flash[];
  readonly gemsTaken: number;
  /** The ticks at which these last happened. */
  readonly castAt: number;
  readonly shieldAt: number;
  readonly hurtAt: number;
  readonly hurtBy?: Thing & { readonly kind: Hazard };
  readonly seen: boolean;
  /** The last thing worth saying aloud. */
  readonly news?: { readonly kind: 'hurt' | 'seen' | 'gem' | 'slimes'; readonly tick: number };
  readonly result?: 'won' | 'lost';
  /** Whether anything was dragged, after which the run sets no record. */
  readonly edited: boolean;
}

export interface Input {
  /** Full speed at length 1 or more. */
  readonly steer: FloatPoint;
  readonly fireball?: boolean;
  readonly shield?: boolean;
}

export const STILL: FloatPoint = { x: 0, y: 0 };

export function newGame(level: Level): Game {
  return {
    ...level,
    tick: 0,
    hero: { kind: 'hero', number: 1, ...level.start, velocity: STILL, facing: { x: 1, y: 0 } },
    hearts: HERO.hearts,
    bolts: [],
    boltsFired: 0,
    fireballs: [],
    flashes: [],
    gemsTaken: 0,
    castAt: -Infinity,
    shieldAt: -Infinity,
    hurtAt: -Infinity,
    seen: false,
    edited: false,
  };
}

/** The game as one tick works on it. Its lists are replaced and never changed, so the view can skip what stays. */
export type Draft = { -readonly [Key in keyof Game]: Game[Key] };

export function flash(game: Draft, kind: Flash['kind'], { x, y }: FloatPoint, r: number): void {
  game.flashes = [...game.flashes, { kind, x, y, r, tick: game.tick }];
}
