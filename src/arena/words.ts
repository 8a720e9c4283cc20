import type { Expression } from '../algebra/expression';
import type { Verdict } from '../geometry';
import { sentences, type Text } from '../i18n/language';
import { exact } from '../math/fraction';
import { Approximate } from '../math/real';
import { floatDistance, type FloatPoint } from '../math/vector';
import { math } from '../notation/math';
import { about, paddedDigits, placesToCompare, rounded } from '../notation/rounding';
import { POINT_VERDICTS, SHAPE_VERDICTS } from '../lesson/verdictText';
import type { Inspection } from './game/inspect';
import { TICKS_A_SECOND } from './game/rules';
import type { Game, Hazard, Thing } from './game/state';
import { starsOf, type Star } from './game/step';
import type { ArenaState } from './store';

const NAMES: Record<Thing['kind'], Text> = {
  hero: { en: 'Hero', zh: '勇者' },
  shield: { en: 'Shield', zh: '护盾' },
  fireball: { en: 'Fireball', zh: '火球' },
  wall: { en: 'Wall', zh: '墙' },
  crate: { en: 'Crate', zh: '木箱' },
  rock: { en: 'Rock', zh: '岩石' },
  turret: { en: 'Cannon', zh: '炮台' },
  laser: { en: 'Laser', zh: '激光' },
  guard: { en: 'Guard', zh: '守卫' },
  slime: { en: 'Slime', zh: '史莱姆' },
  bolt: { en: 'Shot', zh: '飞弹' },
  gem: { en: 'Gem', zh: '宝石' },
  treasure: { en: 'Treasure', zh: '宝箱' },
};

const UNNUMBERED = new Set<Thing['kind']>(['hero', 'shield', 'fireball', 'rock', 'turret', 'treasure']);

export function nameOf({ kind, number }: Pick<Thing, 'kind' | 'number'>): Text {
  const { en, zh } = NAMES[kind];
  return UNNUMBERED.has(kind) ? { en, zh } : { en: `${en} ${number}`, zh: `${zh} ${number}` };
}

export const seconds = (ticks: number, places = 2): string =>
  paddedDigits(exact(ticks).div(TICKS_A_SECOND), places);

export const starNames = (par: number): Record<Star, Text> => ({
  gems: { en: 'Every gem', zh: '集齐宝石' },
  unnoticed: { en: 'Unseen and unhurt', zh: '没被发现，也没受伤' },
  quick: { en: `Within ${par} seconds`, zh: `${par} 秒内通关` },
});

export const ADVICE: Record<Hazard, Text> = {
  laser: {
    en: 'A laser got you. Wait for a gate to go dark, and follow the turning beam around.',
    zh: '你被激光击中了。等光束熄灭再过；遇到旋转的光束，就跟在它后面走。',
  },
  slime: {
    en: 'A slime got you. One fireball burns every slime in its blast.',
    zh: '你被史莱姆撞倒了。一个火球就能消灭爆炸范围内所有的史莱姆。',
  },
  bolt: {
    en: 'You were shot. The shield turns shots away for two seconds.',
    zh: '你被飞弹击中了。护盾能挡开飞弹，持续两秒。',
  },
  guard: {
    en: 'A guard caught you. Keep your center out of his circle.',
    zh: '你被守卫抓住了。别让自己的圆心进入他的警戒圆。',
  },
};

const FENCE_VERDICTS: Record<Verdict, Text> = {
  apart: { en: 'Inside the arena', zh: '在场内' },
  touching: { en: 'Touching the edge', zh: '刚好碰到边界' },
  overlapping: { en: 'Over the edge', zh: '越过边界' },
};

export function verdictWords({ kind }: Thing, verdict: Verdict): Text {
  if (kind === 'hero') return FENCE_VERDICTS[verdict];
  return (kind === 'guard' || kind === 'fireball' ? POINT_VERDICTS : SHAPE_VERDICTS)[verdict];
}

export const harmlessWords = ({ kind }: Thing): Text =>
  kind === 'laser'
    ? { en: 'Off, so it cannot hit', zh: '已熄灭，不会击中' }
    : { en: 'Turned away, so it cannot hit', zh: '已被挡开，不会击中' };

export const PRACTICE_RUN: Text = {
  en: 'Something was moved, so this run is practice: no stars and no record.',
  zh: '有物体被移动过，这一局只算练习，不计星星和纪录。',
};

/** Past this, a float's decimals are noise. */
const TRUE_PLACES = 9;

/** As many decimals as it takes to tell a distance from its reach, and from 0. */
const placesFor = (distance: number, reach: number): number =>
  placesToCompare(rounded(distance, TRUE_PLACES), rounded(reach, TRUE_PLACES), 0);

export const distanceText = (distance: number, reach: number): string =>
  paddedDigits(distance, placesFor(distance, reach));

/** What is said of d against its reach, such as ≈ 0.499 < 0.5. */
export function comparisonOf({ collision, reach }: NonNullable<Inspection['test']>): Expression {
  if (collision.verdict === 'touching') return math`= ${reach}`;
  const distance = Math.sqrt(Number(collision.distanceSquared));
  const shown = distance === 0 ? 0 : about(new Approximate(distance), placesFor(distance, reach));
  return math`= ${shown} ${collision.verdict === 'apart' ? '>' : '<'} ${reach}`;
}

function newsOf({ news, hearts, gems, slimes }: Game): Text | undefined {
  switch (news?.kind) {
    case 'hurt':
      return { en: `Ouch! Hearts left: ${hearts}.`, zh: `好痛！还剩 ${hearts} 颗心。` };
    case 'seen':
      return { en: 'A guard has sensed you!', zh: '守卫发现你了！' };
    case 'gem':
      return gems.length > 0
        ? { en: `A gem! ${gems.length} to go.`, zh: `拿到宝石！还差 ${gems.length} 颗。` }
        : { en: 'That is every gem!', zh: '宝石集齐了！' };
    case 'slimes':
      return { en: `A hit! Slimes left: ${slimes.length}.`, zh: `命中！还剩 ${slimes.length} 只史莱姆。` };
    default:
      return undefined;
  }
}

export const placeText = ({ x, y }: FloatPoint): string => `(${paddedDigits(x, 1)}, ${paddedDigits(y, 1)})`;

/** The state of play in words. During play it changes only when something happens. */
export function statusOf({ game, phase }: Pick<ArenaState, 'game' | 'phase'>): Text | undefined {
  const { hero, hearts, treasure, tick, hurtBy } = game;
  if (phase === 'ready') return undefined;
  if (phase === 'playing') return newsOf(game) ?? { en: 'Go!', zh: '出发！' };
  if (phase === 'paused') {
    const [place, away] = [placeText(hero), paddedDigits(floatDistance(hero, treasure), 1)];
    const state = game.result
      ? { en: 'The run is over.', zh: '本局已结束。' }
      : { en: 'Paused.', zh: '已暂停。' };
    return sentences(state, {
      en: `The hero is near ${place}, about ${away} from the treasure. Hearts: ${hearts}.`,
      zh: `勇者在 ${place} 附近，离宝箱约 ${away}，还有 ${hearts} 颗心。`,
    });
  }
  const [time, stars] = [seconds(tick), starsOf(game).length];
  return sentences(
    game.result === 'won'
      ? {
          en: `You won in ${time} seconds. Stars: ${stars}.`,
          zh: `你赢了，用时 ${time} 秒，得到 ${stars} 颗星。`,
        }
      : sentences({ en: 'Out of hearts.', zh: '心用完了。' }, hurtBy && ADVICE[hurtBy.kind]),
    { en: 'Press Enter to play again.', zh: '按回车键再玩一次。' },
  );
}
