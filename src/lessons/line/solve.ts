import type { Expression } from '../../algebra/expression';
import type { Named } from '../../derivation/step';
import {
  circleLine,
  tangentsFrom,
  tidyLine,
  type LineMeeting,
  type RealCircle,
  type RealLine,
  type Tangents,
} from '../../geometry';
import { decimalPlaces } from '../../math/fraction';
import type { Real } from '../../math/real';
import { squareRoot } from '../../math/root';
import type { RealPoint } from '../../math/surdPoint';
import { workable } from '../../math/workable';
import { readableCoordinates } from '../../notation/arithmetic';
import { standardForm } from '../../notation/circle';
import { lineForm } from '../../notation/line';
import { mark } from '../../notation/math';
import { shortened, readable } from '../../notation/rounding';
import { DECIMALS, styleFor, type Style } from '../../notation/style';
import { CENTER, R } from '../../notation/symbols';
import type { Step } from '../../lesson/lesson';
import { choiceField, surdPointField, type SceneOf } from '../../scene/fields';
import { equationField } from '../../scene/equationField';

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
  p: surdPointField({ en: 'P', zh: 'P' }, [7, 6], { term: 'point', shownFor: ['ask', 'tangent'] }),
};

export type Scene = SceneOf<typeof fields>;

interface Known {
  readonly scene: Scene;
  readonly style: Style;
  /** The circle and the line have no letters, so the working calls them by their equations. */
  readonly circle: Named<RealCircle>;
  readonly radius: Real;
}

export interface Meeting extends Known {
  readonly ask: 'meet';
  readonly line: Named<RealLine>;
  readonly meeting: LineMeeting;
}

export interface Touching extends Known {
  readonly ask: 'tangent';
  readonly point: RealPoint;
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

function styleOf({ ask, circle, line, p }: Scene): Style {
  if (ask === 'meet') return styleFor(...circle.typed, ...line.typed);
  // 1.5 reads well as 3/2, but 999.9999 does not as a fraction.
  const isLong = [p.x, p.y].some(
    ({ rational }) => rational && rational.d > 10n && decimalPlaces(rational) < Infinity,
  );
  return isLong ? DECIMALS : styleFor(...circle.typed);
}

export function solve(scene: Scene): Solution {
  const { circle: typed, line, p } = scene;
  const [x, y, radiusSquared, ...others] = workable([
    typed.center.x,
    typed.center.y,
    typed.radiusSquared,
    ...(scene.ask === 'tangent' ? [p.x, p.y] : [line.a, line.b, line.c]),
  ]);
  const [center, [first, second, third]] = [{ x, y }, others as [Real, Real, Real]];
  const style = styleOf(scene);
  const equation = standardForm({ x: shortened(center.x), y: shortened(center.y) }, shortened(radiusSquared));
  const circle = { center, radiusSquared, name: style.math`${equation}` };
  const known = { scene, style, circle, radius: squareRoot(radiusSquared) };
  const point = { x: first, y: second };
  if (scene.ask === 'tangent')
    return { ...known, ask: 'tangent', point, tangents: tangentsFrom(circle, point) };
  const tidy = tidyLine({ a: first, b: second, c: third });
  return {
    ...known,
    ask: 'meet',
    line: { ...tidy, name: lineForm(tidy) },
    meeting: circleLine(circle, tidy),
  };
}

/** The line of working that both questions begin with. */
export const circleFacts = ({ style, circle }: Solution): Expression =>
  style.math`${CENTER} = ${readableCoordinates(circle.center, 'center')} \qquad ${R}^2 = ${mark('radius', readable(circle.radiusSquared))}`;
