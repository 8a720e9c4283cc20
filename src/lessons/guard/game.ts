import { circleOf, circleSegment, isHit } from '../../geometry';
import { wrap } from '../../math/fraction';
import {
  bearing,
  floatDistance,
  ORIGIN,
  polar,
  samePoint,
  toRadians,
  vector,
  type PointLike,
  type Vector,
} from '../../math/vector';
import type { Motion } from '../../lesson/lesson';
import { frameOf, LAP, type Scene, type Sense } from './solve';

export const DOOR = vector(1, 0.5);
export const TREASURE = vector(10, 6);
const ARMS_LENGTH = 0.75;

const SENSES: readonly Sense[] = ['circle', 'half', 'cone'];

/** Whether a guard with only this sense would have raised the alarm by now. */
export const isAlarmed = ({ alarm }: Scene, sense: Sense): boolean =>
  alarm !== 'none' && SENSES.indexOf(alarm) >= SENSES.indexOf(sense);

/** How far to either side of his heading the guard senses, in degrees. */
export const halfAngleOf = ({ cone }: Scene, sense: Exclude<Sense, 'circle'>): number =>
  sense === 'half' ? 90 : Number(cone);

export const isAtTreasure = ({ hero }: Scene): boolean => floatDistance(hero, TREASURE) < ARMS_LENGTH;

export const hasTreasure = (scene: Scene, sense: Sense): boolean =>
  isAtTreasure(scene) && scene.run !== 'jumped' && !isAlarmed(scene, sense);

const isHome = ({ hero }: Scene): boolean => floatDistance(hero, DOOR) < ARMS_LENGTH;

/** Whether `p` and `q` lie on opposite sides of the line through `a` and `b`. */
function straddles(a: PointLike, b: PointLike, p: PointLike, q: PointLike): boolean {
  const side = (point: PointLike): number =>
    Math.sin(bearing(a, point) - bearing(a, b)) * floatDistance(a, point);
  return side(p) * side(q) < -1e-12;
}

/**
 * The senses that catch a hero who has come straight from `start`, however long the stride. Of the way's
 * points within an angle, the closest to the guard is an end, the closest of all, or on a side of the angle.
 */
function sensesOnTheWay(scene: Scene, start: Vector): Sense[] {
  const { hero, r } = scene;
  const { guard, heading } = frameOf(scene);
  const { closest, verdict } = circleSegment(circleOf(guard, r), { from: start, to: hero });
  if (!isHit(verdict)) return [];
  const frames = [start, closest, hero].map((point) => frameOf({ ...scene, hero: point }));
  const crossesSide = (degrees: number): boolean =>
    [degrees, -degrees].some((turn) => {
      const tip = polar(guard, Number(r), bearing(ORIGIN, heading) + toRadians(turn));
      return straddles(guard, tip, start, hero) && straddles(start, hero, guard, tip);
    });
  return SENSES.filter(
    (sense) =>
      sense === 'circle' ||
      frames.some(({ verdicts }) => isHit(verdicts[sense])) ||
      crossesSide(halfAngleOf(scene, sense)),
  );
}

/** Once the hero has set out, one moment in range raises the alarm, and only going back to the door calls it off. */
function alarmAfter(scene: Scene, start = scene.hero): Scene['alarm'] {
  if (scene.run === 'waiting') return scene.alarm;
  const atDoor = isHome(scene);
  const { verdicts } = frameOf(scene);
  const passed = atDoor || samePoint(start, scene.hero) ? [] : sensesOnTheWay(scene, start);
  const hasCaught = (sense: Sense): boolean =>
    isHit(verdicts[sense]) || passed.includes(sense) || (!atDoor && isAlarmed(scene, sense));
  return SENSES.filter(hasCaught).at(-1) ?? 'none';
}

export function reconcile(scene: Scene, before: Scene, gestureFrom?: Scene): Scene {
  if (samePoint(scene.hero, before.hero)) return { ...scene, alarm: alarmAfter(scene) };
  const wasPutThere = scene.run === 'waiting' && isAtTreasure(before);
  const isOnFoot = gestureFrom && scene.run !== 'jumped' && !wasPutThere;
  const moved: Scene = { ...scene, run: isOnFoot || isHome(scene) ? 'walking' : 'jumped' };
  return { ...moved, alarm: alarmAfter(moved, gestureFrom ? before.hero : scene.hero) };
}

export const motion: Motion<Scene> = {
  advance(scene, seconds) {
    const t = wrap(scene.t.add(seconds), LAP);
    return { t, alarm: alarmAfter({ ...scene, t }) };
  },
};
