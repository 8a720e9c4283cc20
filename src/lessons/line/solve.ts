import type { EquationReading } from '../../algebra';
import {
  circleLine,
  tangentsFrom,
  tidyLine,
  type Line,
  type LineMeeting,
  type SurdCircle,
  type Tangents,
} from '../../geometry';
import { rootOf, type Root } from '../../math/root';
import { writerOf, type Writer } from '../../notation/old/styled';
import { styleOf } from '../../notation/old/typed';
import type { Step } from '../../lesson/lesson';
import { choiceField, equationField, pointField, type SceneOf } from '../../scene/fields';

export const fields = {
  ask: choiceField({ en: 'Ask', zh: '问题' }, 'meet', {
    meet: { en: 'Where do they meet?', zh: '直线与圆的交点' },
    tangent: { en: 'Tangents through P', zh: '过点 P 的切线' },
  }),
  circle: equationField({ en: 'Circle', zh: '圆' }, '(x − 2)² + (y − 1)² = 10', { accepts: 'circle' }),
  line: equationField({ en: 'Line', zh: '直线' }, 'y = 2x − 8', {
    accepts: 'line',
    shownFor: ['ask', 'meet'],
  }),
  p: pointField({ en: 'P', zh: 'P' }, [7, 6], { term: 'point', shownFor: ['ask', 'tangent'] }),
};

export type Scene = SceneOf<typeof fields>;

interface Known {
  readonly scene: Scene;
  readonly write: Writer;
  readonly circle: EquationReading & SurdCircle;
  readonly radius: Root;
}

export interface Meeting extends Known {
  readonly ask: 'meet';
  readonly typedLine: EquationReading;
  readonly line: Line;
  readonly meeting: LineMeeting;
}

export interface Touching extends Known {
  readonly ask: 'tangent';
  readonly tangents: Tangents;
}

export type Solution = Meeting | Touching;

export type StepName =
  | 'closest'
  | 'distance'
  | 'substitute'
  | 'discriminant'
  | 'points'
  | 'chord'
  | 'position'
  | 'right-angle'
  | 'slope'
  | 'tangent'
  | 'touch';

export type Steps = readonly [Step<StepName>, ...Step<StepName>[]];

export function solve(scene: Scene): Solution {
  const { circle } = scene;
  const known = { scene, circle, radius: rootOf(circle.radiusSquared) };
  if (scene.ask === 'tangent')
    return {
      ...known,
      ask: 'tangent',
      write: writerOf(styleOf(circle)),
      tangents: tangentsFrom(circle, scene.p),
    };
  const typedLine = scene.line;
  const line = tidyLine(typedLine);
  const write = writerOf(styleOf(circle, typedLine));
  return { ...known, ask: 'meet', write, typedLine, line, meeting: circleLine(circle, line) };
}
