import {
  circleOf,
  circleRect,
  circleWalls,
  type Collision,
  type RectCollision,
  type WallCollision,
} from '../../geometry';
import { choiceField, pointField, radiusField, sizeField, type SceneOf } from '../../scene/fields';

export const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [3, 5], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 2.5),
  corner: pointField({ en: 'Corner', zh: '顶点' }, [5, 1], { term: 'shape' }),
  size: sizeField({ en: 'Size', zh: '尺寸' }, [4, 2]),
  test: choiceField({ en: 'Ask', zh: '问题' }, 'hit', {
    hit: { en: 'Does it touch?', zh: '碰到了吗' },
    stay: { en: 'Does it stay in?', zh: '出界了吗' },
  }),
  axis: choiceField({ en: 'y points', zh: 'y 轴' }, 'up', {
    up: { en: 'up', zh: '向上' },
    down: { en: 'down', zh: '向下' },
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly rug: RectCollision;
  /** The same rectangle as the playground's fence. */
  readonly fence: WallCollision;
  /** Whichever of the two the scene asks about. */
  readonly asked: Collision;
}

export type StepName =
  'clamp' | 'both-axes' | 'closest' | 'gaps' | 'distance' | 'compare' | 'room' | 'nearest-wall' | 'safe-zone';

export function solve(scene: Scene): Solution {
  const hoop = circleOf(scene.center, scene.r);
  const [rug, fence] = [circleRect(hoop, scene), circleWalls(hoop, scene)];
  return { scene, rug, fence, asked: scene.test === 'hit' ? rug : fence };
}

/** Where the closest point is, by how many of the two clamps moved it. */
export function placeOf({ region }: RectCollision): 'corner' | 'edge' | 'center' {
  const moved = [region.x, region.y].filter((side) => side !== 'within').length;
  return moved === 2 ? 'corner' : moved === 1 ? 'edge' : 'center';
}
