import { isHit } from '../../geometry';
import { wrap } from '../../math/fraction';
import { floatDistance, vector } from '../../math/vector';
import type { Motion } from '../../player/lesson';
import { frameOf, LAP, type Scene, type Sense } from './solve';

export const DOOR = vector(1, 0.5);
export const TREASURE = vector(10, 6);
const ARMS_LENGTH = 0.75;

const SENSES: readonly Sense[] = ['circle', 'half', 'cone'];

/** Whether a guard with only this sense would have raised the alarm by now. */
export const isAlarmed = ({ alarm }: Scene, sense: Sense): boolean =>
  alarm !== 'none' && SENSES.indexOf(alarm) >= SENSES.indexOf(sense);

export const hasTreasure = (scene: Scene, sense: Sense): boolean =>
  floatDistance(scene.hero, TREASURE) < ARMS_LENGTH && !isAlarmed(scene, sense);

/** One frame in range raises the alarm, and only going back to the door calls it off. */
function alarmAfter(scene: Scene): Scene['alarm'] {
  const { verdicts } = frameOf(scene);
  const isHome = floatDistance(scene.hero, DOOR) < ARMS_LENGTH;
  return (
    [...SENSES].reverse().find((sense) => isHit(verdicts[sense]) || (!isHome && isAlarmed(scene, sense))) ??
    'none'
  );
}

export const reconcile = (scene: Scene): Scene => ({ ...scene, alarm: alarmAfter(scene) });

export const motion: Motion<Scene> = {
  advance(scene, seconds) {
    const t = wrap(scene.t.add(seconds), LAP);
    return { t, alarm: alarmAfter({ ...scene, t }) };
  },
};
