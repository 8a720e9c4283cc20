import { circleOf, circleWalls, collide, type Collision, type Verdict } from '../../geometry';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { add, floatDistance, ORIGIN, scale, subtract, vector, type FloatPoint } from '../../math/vector';
import type { Address } from '../../scene/link';
import { FIREBALL, GUARD, HERO, SHIELD } from './rules';
import { closestPoint, shifted, type Shape } from './shapes';
import type { Game, Guard, Slime, Thing } from './state';
import { LAP, LEG, placeOf, shapeOf, shieldDegrees } from './things';

/** The one comparison that a test comes down to: is the distance between two points within reach? */
export interface Measure {
  readonly from: FloatPoint;
  readonly to: FloatPoint;
  readonly reach: number;
}

/** An object's lesson, on the positions of the game rounded to 0.001, and the exact test of those positions. */
export interface Inspection {
  readonly address: Address;
  readonly listing: string;
  readonly test?: { readonly collision: Collision; readonly reach: number };
}

const MOST_ENEMIES = 8;

const slimesNear = ({ slimes }: Game, point: FloatPoint): Slime[] =>
  [...slimes].sort((a, b) => floatDistance(a, point) - floatDistance(b, point));

/** What the X-ray draws. The shield only follows the hero, and has nothing to measure. */
export function measure(game: Game, thing: Thing): Measure | undefined {
  const { hero, width, height } = game;
  if (thing.kind === 'shield') return undefined;
  if (thing.kind === 'guard') return { from: hero, to: placeOf(thing), reach: GUARD.range };
  if (thing.kind === 'fireball') {
    const [slime] = slimesNear(game, thing);
    return slime && { from: thing, to: slime, reach: FIREBALL.blast };
  }
  if (thing.kind === 'hero') {
    const { x, y } = hero;
    const feet = [
      ...[0, width].map((side) => ({ x: side, y })),
      ...[0, height].map((end) => ({ x, y: end })),
    ];
    const to = feet.reduce((a, b) => (floatDistance(a, hero) <= floatDistance(b, hero) ? a : b));
    return { from: hero, to, reach: HERO.r };
  }
  const shape = shapeOf(thing, game.tick);
  return shape.kind === 'circle'
    ? { from: hero, to: shape, reach: HERO.r + shape.r }
    : { from: hero, to: closestPoint(hero, shape), reach: HERO.r };
}

/** Floats cannot tell a smaller gap from none. */
const NOISE = 1e-9;

export function verdictOfLine({ from, to, reach }: Measure): Verdict {
  const gap = floatDistance(from, to) - reach;
  return gap > NOISE ? 'apart' : gap < -NOISE ? 'overlapping' : 'touching';
}

// Adding 0 turns −0 into 0.
const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;
const rounded = ({ x, y }: FloatPoint): FloatPoint => ({ x: round(x), y: round(y) });

type Value = string | number | FloatPoint | readonly FloatPoint[];

function write(value: Value): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(round(value));
  return 'x' in value ? `${round(value.x)},${round(value.y)}` : value.map(write).join(';');
}

const link = (slug: string, values: Readonly<Record<string, Value>>): Address => ({
  slug,
  query: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, write(value)])),
});

function inspectShape(center: FloatPoint, shape: Shape): Inspection {
  const found = (slug: string, listing: string, values: Record<string, Value>, same: Shape): Inspection => ({
    address: link(slug, { center, r: HERO.r, ...values, step: 'compare' }),
    listing,
    test: {
      collision: collide({ ...center, r: HERO.r }, same),
      reach: round(HERO.r + (same.kind === 'circle' ? same.r : 0)),
    },
  });
  if (shape.kind === 'segment') {
    const ends = { from: rounded(shape.from), to: rounded(shape.to) };
    return found('segment', 'circleSegmentCollision', ends, { ...shape, ...ends });
  }
  if (shape.kind === 'polygon') {
    const vertices = shape.vertices.map(rounded);
    return found('polygon', 'circlePolygonCollision', { vertices, vertex: 1 }, { ...shape, vertices });
  }
  const place = rounded(shape);
  const same = { ...shape, ...place };
  if (shape.kind === 'circle')
    return found('two-circles', 'circleCircleCollision', { other: place, r2: shape.r }, same);
  const size = { x: shape.width, y: shape.height };
  return shape.kind === 'rect'
    ? found('rectangle', 'circleRectCollision', { corner: place, size, test: 'hit', axis: 'up' }, same)
    : found(
        'rotated-rectangle',
        'circleRotatedRectCollision',
        { middle: place, size, angle: shape.degrees },
        same,
      );
}

function inspectGuard(hero: FloatPoint, guard: Guard): Inspection {
  const [from, to, t] = [rounded(guard), rounded(shifted(guard, guard.beat)), round(guard.t)];
  const [start, end] = [vector(from.x, from.y), vector(to.x, to.y)];
  const post = add(start, scale(subtract(end, start), exact(round(Math.min(t, LAP - t))).div(LEG)));
  const r = GUARD.range;
  return {
    address: link('guard', { hero, r, from, to, t, cone: 45, alarm: 'none', run: 'waiting', step: 'frame' }),
    listing: 'guardSenses',
    test: { collision: collide({ ...post, r }, { kind: 'point', ...hero }), reach: r },
  };
}

/** The blast that the fireball would make if it burst now. */
function inspectBlast(game: Game, center: FloatPoint): Inspection {
  const r = FIREBALL.blast;
  // The lesson needs someone to test. With no slime left, the hero stands in, though no blast hurts him.
  const [nearest = rounded(game.hero), ...others] = slimesNear(game, center)
    .slice(0, MOST_ENEMIES)
    .map(rounded);
  return {
    address: link('blast', {
      center,
      r,
      enemies: [nearest, ...others],
      enemy: 1,
      rule: 'le',
      step: 'compare',
    }),
    listing: 'inCircle',
    test:
      game.slimes.length > 0
        ? { collision: collide({ ...center, r }, { kind: 'point', ...nearest }), reach: r }
        : undefined,
  };
}

function inspectFence({ width, height }: Game, center: FloatPoint): Inspection {
  const { r } = HERO;
  const size = { x: width, y: height };
  const circle = circleOf(vector(center.x, center.y), Surd.of(r));
  return {
    address: link('rectangle', {
      center,
      r,
      corner: '0,0',
      size,
      test: 'stay',
      axis: 'up',
      step: 'nearest-wall',
    }),
    listing: 'staysInside',
    test: { collision: circleWalls(circle, { corner: ORIGIN, size: vector(width, height) }), reach: r },
  };
}

function inspectFrom(center: FloatPoint, game: Game, thing: Thing): Inspection {
  switch (thing.kind) {
    case 'hero':
      return inspectFence(game, center);
    case 'guard':
      return inspectGuard(center, thing);
    case 'fireball':
      return inspectBlast(game, center);
    case 'shield': {
      const ring = { center, r: SHIELD.orbit, n: SHIELD.orbs, i: 0, k: 1, turn: shieldDegrees(game) };
      return {
        address: link('magic-ring', { ...ring, spin: SHIELD.spin, spell: 'shield', step: 'spin' }),
        listing: 'pointOnCircle',
      };
    }
    default:
      return inspectShape(center, shapeOf(thing, game.tick));
  }
}

/** Steps of the last decimal, the shortest first. */
const NUDGES = [-2, -1, 0, 1, 2]
  .flatMap((x, _, all) => all.map((y) => ({ x: x / 1000, y: y / 1000 })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Plain rounding could turn a graze into a miss, so the center is rounded the way that keeps the game's verdict. */
export function inspect(game: Game, thing: Thing): Inspection {
  const center = thing.kind === 'fireball' ? thing : game.hero;
  const line = measure(game, thing);
  for (const nudge of NUDGES) {
    const inspection = inspectFrom(rounded(shifted(center, nudge)), game, thing);
    if (!line || inspection.test?.collision.verdict === verdictOfLine(line)) return inspection;
  }
  return inspectFrom(rounded(center), game, thing);
}
