import { inCircle } from '../../listings/inCircle';
import { reflect } from '../../listings/reflect';
import type { FloatPoint } from '../../math/vector';
import { hurt, touchesHero } from './hero';
import { BOLT, FIREBALL, SHIELD, TICK } from './rules';
import { direction, hits, shifted } from './shapes';
import { flash, type Draft, type Shot } from './state';
import { orbsOf, shapeOf } from './things';
import { isClear } from './walls';

const flown = <Kind extends string>(shot: Shot<Kind>): Shot<Kind> => ({
  ...shot,
  ...shifted(shot, shot.velocity, TICK),
  life: shot.life - 1,
});

function burst(game: Draft, center: FloatPoint): void {
  flash(game, 'blast', center, FIREBALL.blast);
  const burned = game.slimes.filter(({ x, y }) => inCircle(x, y, center.x, center.y, FIREBALL.blast));
  if (burned.length === 0) return;
  for (const slime of burned) flash(game, 'pop', slime, 0.5);
  game.slimes = game.slimes.filter((slime) => !burned.includes(slime));
  game.news = { kind: 'slimes', tick: game.tick };
}

export function moveFireballs(game: Draft): void {
  game.fireballs = game.fireballs.map(flown).filter((fireball) => {
    const flies =
      fireball.life > 0 &&
      isClear(game, fireball, FIREBALL.r) &&
      !game.slimes.some((slime) => hits(fireball, FIREBALL.r, shapeOf(slime)));
    if (!flies) burst(game, fireball);
    return flies;
  });
}

export function moveBolts(game: Draft): void {
  const orbs = orbsOf(game);
  game.bolts = game.bolts.map(flown).flatMap((bolt) => {
    if (bolt.life <= 0 || !isClear(game, bolt, BOLT.r)) return [];
    if (bolt.spent) return bolt;
    if (orbs.some((orb) => hits(orb, SHIELD.r, shapeOf(bolt)))) {
      const normal = direction(game.hero, bolt);
      const [x, y] = reflect(bolt.velocity.x, bolt.velocity.y, normal.x, normal.y, 1);
      flash(game, 'parry', bolt, 0.5);
      return { ...bolt, velocity: { x, y }, spent: true };
    }
    if (!touchesHero(game, bolt)) return bolt;
    hurt(game, bolt);
    // The shot that ends the game stays, to be looked at.
    return game.hearts > 0 ? [] : bolt;
  });
}
