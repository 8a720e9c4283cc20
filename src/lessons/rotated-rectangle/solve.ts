import {
  circleOf,
  circleRect,
  circleRotatedRect,
  type RectCollision,
  type RotatedRectCollision,
} from '../../geometry';
import { exact, snapTo } from '../../math/fraction';
import { scale, subtract } from '../../math/vector';
import { numberField, pointField, radiusField, sizeField, type SceneOf } from '../../scene/fields';
import { showWorking, type Shown } from './shown';

export const fields = {
  center: pointField({ en: 'Ball', zh: '圆心' }, [4, 6], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 2),
  middle: pointField({ en: 'Crate', zh: '木箱中心' }, [3, 2], { term: 'shape' }),
  size: sizeField({ en: 'Size', zh: '尺寸' }, [4, 2]),
  angle: numberField({ en: 'Angle', zh: '转角' }, 30, {
    range: { min: -360, max: 360 },
    term: 'angle',
    unit: '°',
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly crate: RotatedRectCollision;
  readonly shown: Shown;
  /** What clamping x and y would test: the upright box around the crate. */
  readonly upright: RectCollision;
}

export type StepName = 'own-axes' | 'move' | 'turn' | 'clamp' | 'distance' | 'compare' | 'turn-back';

export function testCrate({ center, r, middle, size, angle }: Scene): RotatedRectCollision {
  return circleRotatedRect(circleOf(center, r), { center: middle, size, degrees: angle });
}

export function solve(scene: Scene): Solution {
  const { center, r, middle, size } = scene;
  const crate = testCrate(scene);
  const [cos, sin] = [Math.abs(Number(crate.rotation.cos)), Math.abs(Number(crate.rotation.sin))];
  const [width, height] = [Number(size.x), Number(size.y)];
  const span = { x: snapTo(width * cos + height * sin), y: snapTo(width * sin + height * cos) };
  const corner = subtract(middle, scale(span, exact(0.5)));
  return {
    scene,
    crate,
    shown: showWorking(crate),
    upright: circleRect(circleOf(center, r), { corner, size: span }),
  };
}
