import type { EquationReading } from '../../algebra';
import { conicOf, type Conic } from '../../algebra/conic';
import { isStandardForm } from '../../algebra/form';
import { degreeOf } from '../../algebra/polynomial';
import { completeSquares, type CompletedSquares } from '../../algebra/completeSquares';
import type { Real } from '../../math/real';
import { squareRoot } from '../../math/root';
import { styleFor, type Style } from '../../notation/style';
import type { SceneOf } from '../../scene/fields';
import { equationField } from '../../scene/equationField';

export const fields = {
  eq: equationField({ en: 'Equation', zh: '方程' }, '2x² + 2y² = 8x − 4y + 8'),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly equation: EquationReading;
  readonly style: Style;
  /** Typed with its squares already complete, so that the working runs the other way. */
  readonly isStandard: boolean;
  /** For a circle, and for the single point or the nothing that it can shrink to. */
  readonly squares?: CompletedSquares;
  /** Missing where r² is negative. */
  readonly radius?: Real;
  /** For any other equation of degree 2. */
  readonly conic?: Conic;
}

export type StepName = 'collect' | 'divide' | 'group' | 'complete' | 'read' | 'test' | 'terms';

export function solve(scene: Scene): Solution {
  const equation = scene.eq;
  const known = { scene, equation, style: styleFor(...equation.typed), isStandard: false };
  if (degreeOf(equation.polynomial) !== 2) return known;
  if (equation.kind === 'other') return { ...known, conic: conicOf(equation.polynomial) };
  const squares = completeSquares(equation.polynomial);
  const radius = equation.kind === 'empty' ? undefined : squareRoot(squares.radiusSquared);
  return { ...known, isStandard: isStandardForm(equation.typed), squares, radius };
}
