import { circleOf, circlePoint, circleSegment, type Collision, type SegmentCollision } from '../../geometry';
import { samePoint } from '../../math/vector';
import { pointField, radiusField, type SceneOf } from '../../scene/fields';
import { shownWorking, type Shown } from './shown';

export const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [8, 6], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 2),
  from: pointField({ en: 'Start A', zh: '起点 A' }, [1, 2], { term: 'shape' }),
  to: pointField({ en: 'End B', zh: '终点 B' }, [7, 4], { term: 'shape' }),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly beam: SegmentCollision;
  readonly shown: Shown;
  /** What the test would say without its clamp. */
  readonly endless: Collision;
  /** Whether testing only the two ends would find nothing. */
  readonly endsMiss: boolean;
  /** A beam of no length has no direction, and so no line. */
  readonly isPoint: boolean;
}

export type StepName = 'line' | 'dot' | 'project' | 'clamp' | 'closest' | 'distance' | 'compare';

export const testBeam = (scene: Scene): SegmentCollision =>
  circleSegment(circleOf(scene.center, scene.r), scene);

export function solve(scene: Scene): Solution {
  const saucer = circleOf(scene.center, scene.r);
  const beam = testBeam(scene);
  return {
    scene,
    beam,
    shown: shownWorking(saucer, scene.from, beam),
    endless: circlePoint(saucer, beam.foot),
    endsMiss: [scene.from, scene.to].every((end) => circlePoint(saucer, end).verdict === 'apart'),
    isPoint: samePoint(scene.from, scene.to),
  };
}
