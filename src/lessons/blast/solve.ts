import { circleOf, circlePoint, isHit, type Collision } from '../../geometry';
import { subtract, type Vector } from '../../math/vector';
import {
  choiceField,
  numberField,
  pointField,
  pointsField,
  radiusField,
  type SceneOf,
} from '../../scene/fields';

const ENEMY_COUNT = { min: 1, max: 8, whole: true };

export const fields = {
  center: pointField({ en: 'Blast', zh: '爆炸中心' }, [10, 10], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 5),
  enemies: pointsField(
    { en: 'Enemy', zh: '敌人' },
    [
      [13, 14],
      [7, 8],
      [16.5, 7],
      [4.5, 14],
    ],
    {
      term: 'point',
      count: ENEMY_COUNT,
      chosenBy: 'enemy',
      item: (number) => ({ en: `Slime ${number}`, zh: `史莱姆 ${number}` }),
    },
  ),
  enemy: numberField({ en: 'Chosen enemy', zh: '选中的敌人' }, 1, {
    range: ENEMY_COUNT,
    picksFrom: 'enemies',
    hidden: true,
  }),
  rule: choiceField({ en: 'Hit when', zh: '命中条件' }, 'le', {
    le: { en: 'd² ≤ r²', zh: 'd² ≤ r²' },
    lt: { en: 'd² < r²', zh: 'd² < r²' },
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Enemy extends Collision {
  readonly number: number;
  readonly position: Vector;
  /** From the blast's center to the enemy. */
  readonly offset: Vector;
  readonly isHit: boolean;
}

export interface Solution {
  readonly scene: Scene;
  readonly enemies: readonly Enemy[];
  readonly chosen: Enemy;
  /** The chosen enemy's test, as a program would work it. */
  readonly floats: {
    readonly distanceSquared: number;
    readonly radiusSquared: number;
    readonly isHit: boolean;
  };
}

export type StepName = 'edge' | 'gaps' | 'distance' | 'no-root' | 'compare' | 'everyone' | 'floats';

function inFloats({ center, r, rule }: Scene, { x, y }: Vector): Solution['floats'] {
  const [dx, dy] = [Number(x) - Number(center.x), Number(y) - Number(center.y)];
  const [distanceSquared, radiusSquared] = [dx * dx + dy * dy, Number(r) * Number(r)];
  return {
    distanceSquared,
    radiusSquared,
    isHit: rule === 'le' ? distanceSquared <= radiusSquared : distanceSquared < radiusSquared,
  };
}

export function solve(scene: Scene): Solution {
  const blast = circleOf(scene.center, scene.r);
  const enemies = scene.enemies.map((position, index): Enemy => {
    const collision = circlePoint(blast, position);
    const hit = scene.rule === 'le' ? isHit(collision.verdict) : collision.verdict === 'overlapping';
    return {
      ...collision,
      number: index + 1,
      position,
      offset: subtract(position, scene.center),
      isHit: hit,
    };
  });
  const chosen = enemies.reduce((best, enemy) => (scene.enemy.gte(enemy.number) ? enemy : best));
  return { scene, enemies, chosen, floats: inFloats(scene, chosen.position) };
}
