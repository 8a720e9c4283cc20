// Lengths are grid units, speeds are units a second, and times are ticks.

export const TICKS_A_SECOND = 100;
export const TICK = 1 / TICKS_A_SECOND;

export const HERO = {
  r: 0.5,
  speed: 4.5,
  /** The share of the way to the wanted velocity that one tick covers. */
  grip: 0.18,
  hearts: 3,
  knockback: 11,
  /** After a hit: how long the hero cannot steer, and how long nothing else hurts. */
  reeling: 14,
  mercy: 110,
} as const;

export const FIREBALL = {
  r: 0.25,
  speed: 10,
  life: 55,
  recharge: 90,
  blast: 1.8,
  /** It flies at the nearest slime within this many degrees of straight ahead. */
  aim: 60,
} as const;

/** Neighboring orbs are too close together for a bolt to slip between them. */
export const SHIELD = { orbs: 8, orbit: 0.95, r: 0.24, spin: 180, life: 200, recharge: 500 } as const;

export const GUARD = { r: 0.45, range: 2.4, memory: 200, aiming: 35, reload: 65, hurry: 1.6 } as const;
export const SLIME = { r: 0.5, wakes: 3.2, speed: 3.6, hop: 70, aloft: 42 } as const;
export const TURRET = { r: 0.45, reload: 42 } as const;
export const BOLT = { r: 0.15, speed: 7.5, life: 130 } as const;
export const GEM = { r: 0.3 } as const;
export const TREASURE = { r: 0.5 } as const;

/** How long a laser flickers before it fires, and how long a flash lasts. */
export const WARNING = 35;
export const FLASH = 40;
