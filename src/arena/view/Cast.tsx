import { memo, type ReactElement } from 'react';
import { bearing, toDegrees, type FloatPoint } from '../../math/vector';
import { Guard as GuardArt, Hero as HeroArt, Treasure as TreasureArt } from '../../stage/art/castle';
import { Flame, Slime as SlimeArt } from '../../stage/art/dungeon';
import { hopOf } from '../game/enemies';
import { aimOf } from '../game/hero';
import { BOLT, FLASH, GUARD, HERO, SHIELD } from '../game/rules';
import {
  STILL,
  type Flash,
  type Game,
  type Gem as GemThing,
  type Guard,
  type Laser,
  type Slime,
} from '../game/state';
import { idOf, laserDegrees, laserState, orbsOf, placeOf } from '../game/things';
import { ghostAt, useRecord } from '../record';
import { ART_UNIT, Emitter, Gem, Piece } from './art';

const degreesOf = (way: FloatPoint): number => toDegrees(bearing(STILL, way));

// As constants, these are never rendered again.
const HERO_ART = <HeroArt />;
const GUARD_ART = { calm: <GuardArt />, alert: <GuardArt alert /> };
const SLIME_ART = <SlimeArt />;
const FLAME_ART = <Flame />;

/** A character stands on (0, 0), and is lowered into the middle of its circle. */
const standing = (drop: number, size: number, flip = false): string =>
  `translate(0 ${drop}) scale(${flip ? -size : size} ${size})`;

interface BeamProps {
  readonly laser: Laser;
  readonly degrees: number;
  readonly state: ReturnType<typeof laserState>;
}

const Beam = memo(function Beam({ laser, degrees, state }: BeamProps): ReactElement {
  const half = (laser.length / 2) * ART_UNIT;
  return (
    <Piece at={laser} degrees={degrees} className={`arena-laser is-${state}`} grab={idOf(laser)}>
      <path className="glow" d={`M${-half} 0H${half}`} />
      <path className="beam" d={`M${-half} 0H${half}`} />
      {laser.spin ? (
        <circle className="steel" r="6" />
      ) : (
        [0, 180].map((turn) => (
          <g key={turn} transform={`rotate(${turn}) translate(${-half} 0)`}>
            <Emitter />
          </g>
        ))
      )}
    </Piece>
  );
});

function Sentry({ guard, hero }: { readonly guard: Guard; readonly hero: FloatPoint }): ReactElement {
  const [place, mood] = [placeOf(guard), guard.alert > 0 ? 'alert' : 'calm'] as const;
  return (
    <>
      <Piece at={guard}>
        <path className="arena-beat" d={`M0 0L${guard.beat.x * ART_UNIT} ${-guard.beat.y * ART_UNIT}`} />
      </Piece>
      <Piece at={place} className={`arena-guard is-${mood}`} grab={idOf(guard)}>
        <circle className="range" r={GUARD.range * ART_UNIT} />
        <circle className="body" r={GUARD.r * ART_UNIT} />
        <g transform={standing(17, 0.8, mood === 'alert' && hero.x < place.x)}>{GUARD_ART[mood]}</g>
      </Piece>
    </>
  );
}

const Hopper = memo(function Hopper({
  slime,
  hop,
}: {
  readonly slime: Slime;
  readonly hop: number;
}): ReactElement {
  return (
    <Piece at={slime} grab={idOf(slime)}>
      <g transform={standing(21 - 7 * Math.sin(Math.PI * hop), 1.15)}>{SLIME_ART}</g>
    </Piece>
  );
});

const Loot = memo(function Loot(props: {
  readonly gems: readonly GemThing[];
  readonly treasure: Game['treasure'];
  readonly open: boolean;
}): ReactElement {
  return (
    <>
      {props.gems.map((gem) => (
        <Piece key={gem.number} at={gem} grab={idOf(gem)}>
          <Gem />
        </Piece>
      ))}
      <Piece at={props.treasure} grab={idOf(props.treasure)}>
        <circle className="arena-halo" r="23" />
        <g transform={standing(13, 1.05)}>
          <TreasureArt open={props.open} />
        </g>
      </Piece>
    </>
  );
});

function Player({ game }: { readonly game: Game }): ReactElement {
  const { hero, tick, hurtAt, shieldAt } = game;
  const isFading = SHIELD.life - (tick - shieldAt) < 50;
  return (
    <>
      <Piece at={hero} degrees={degreesOf(aimOf(game))}>
        <path className="arena-aim" d="M24-5l6 5-6 5z" />
      </Piece>
      <Piece
        at={hero}
        className={tick - hurtAt < HERO.mercy ? 'arena-hero is-hurt' : 'arena-hero'}
        grab="hero-1"
      >
        <circle className="body" r={HERO.r * ART_UNIT} />
        <g transform={standing(16, 0.82, hero.facing.x < 0)}>{HERO_ART}</g>
      </Piece>
      {orbsOf(game).map((orb, index) => (
        <Piece
          key={index}
          at={orb}
          className={isFading ? 'arena-orb is-fading' : 'arena-orb'}
          grab="shield-1"
        >
          <circle r={SHIELD.r * ART_UNIT} />
        </Piece>
      ))}
    </>
  );
}

/** The best run so far, to race against. */
function Ghost({ tick }: { readonly tick: number }): ReactElement | null {
  const best = useRecord((record) => record.best);
  const place = best && tick > 0 ? ghostAt(best.trail, tick) : undefined;
  if (!place) return null;
  return (
    <Piece at={place} className="arena-ghost">
      <g transform={standing(16, 0.82)}>{HERO_ART}</g>
    </Piece>
  );
}

function Spark({ flash, tick }: { readonly flash: Flash; readonly tick: number }): ReactElement {
  const age = (tick - flash.tick) / FLASH;
  // A blast is drawn at its true radius from the first frame, since that is when it is tested.
  const r = flash.r * ART_UNIT * (flash.kind === 'blast' ? 1 : 0.4 + 0.6 * Math.sqrt(age));
  return (
    <Piece at={flash} className={`arena-flash is-${flash.kind}`}>
      <g opacity={1 - age * age}>
        {flash.kind === 'pop' ? (
          <g transform={`translate(0 20) scale(${1.2 + age * 0.5} ${1.2 - age})`}>
            <SlimeArt hurt />
          </g>
        ) : (
          <circle r={r} />
        )}
      </g>
    </Piece>
  );
}

/** All that moves or can be taken. */
export function Cast({ game }: { readonly game: Game }): ReactElement {
  const { tick, hero } = game;
  return (
    <g>
      {game.guards.map((guard) => (
        <Sentry key={guard.number} guard={guard} hero={hero} />
      ))}
      {game.lasers.map((laser) => (
        <Beam
          key={laser.number}
          laser={laser}
          degrees={laserDegrees(laser, tick)}
          state={laserState(laser, tick)}
        />
      ))}
      <Loot gems={game.gems} treasure={game.treasure} open={game.result === 'won'} />
      <Ghost tick={tick} />
      {game.slimes.map((slime) => (
        <Hopper key={slime.number} slime={slime} hop={slime.awake ? Math.min(hopOf(slime, tick), 1) : 1} />
      ))}
      <Player game={game} />
      {game.bolts.map((bolt) => (
        <Piece
          key={bolt.number}
          at={bolt}
          degrees={degreesOf(bolt.velocity)}
          className={bolt.spent ? 'arena-bolt is-spent' : 'arena-bolt'}
          grab={idOf(bolt)}
        >
          <path d="M0 0H-14" />
          <circle r={BOLT.r * ART_UNIT} />
        </Piece>
      ))}
      {game.fireballs.map((fireball) => (
        <Piece
          key={fireball.number}
          at={fireball}
          degrees={degreesOf(fireball.velocity) + 90}
          grab={idOf(fireball)}
        >
          <g transform="scale(0.75)">{FLAME_ART}</g>
        </Piece>
      ))}
      {game.flashes.map((flash, index) => (
        <Spark key={index} flash={flash} tick={tick} />
      ))}
    </g>
  );
}
