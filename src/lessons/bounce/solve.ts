import { circleOf, rectContact, reflection, type Contact, type Reflection } from '../../geometry';
import { numberField, pointField, radiusField, sizeField, type SceneOf } from '../../scene/fields';

/** The replay runs up to the scene for this many seconds, then on from it. */
export const [LEAD_IN, REPLAY_LENGTH] = [1, 2.6];

export const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [4.1, 4.2], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 2.5),
  velocity: pointField({ en: 'Velocity', zh: '速度' }, [4, -2], { term: 'along' }),
  e: numberField({ en: 'Bounciness', zh: '弹性' }, 0.5, { range: { min: 0, max: 1 }, slider: 0.1 }),
  corner: pointField({ en: 'Corner', zh: '顶点' }, [5, 0.5], { term: 'shape' }),
  size: sizeField({ en: 'Size', zh: '尺寸' }, [5, 2.5]),
  time: numberField({ en: 'Replay time', zh: '回放时间' }, 0, {
    range: { min: 0, max: REPLAY_LENGTH },
    hidden: true,
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly contact: Contact;
  readonly rebound: Reflection;
  /** Only a ball that has hit the crate, and is still moving into it, turns. */
  readonly turns: boolean;
}

export type StepName = 'contact' | 'normal' | 'depth' | 'push' | 'split' | 'reflect' | 'bounciness';

export function solve(scene: Scene): Solution {
  const contact = rectContact(circleOf(scene.center, scene.r), scene);
  const rebound = reflection(scene.velocity, contact.outward, scene.e);
  return { scene, contact, rebound, turns: contact.collision.verdict !== 'apart' && rebound.isApproaching };
}
