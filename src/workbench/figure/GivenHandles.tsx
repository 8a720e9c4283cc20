import type { ReactElement } from 'react';
import { circlePolynomial, readEquation } from '../../algebra';
import { holds, type Expression } from '../../algebra/expression';
import { valueOf } from '../../algebra/valueOf';
import type { Line } from '../../geometry';
import type { Real } from '../../math/real';
import { squareRoot } from '../../math/root';
import { Surd } from '../../math/surd';
import type { SurdPoint } from '../../math/surdPoint';
import { coordinates, zeroForm } from '../../notation/arithmetic';
import { standardForm } from '../../notation/circle';
import { lineForm, solvedForm } from '../../notation/line';
import { treeOf } from '../../notation/math';
import { writable } from '../../notation/rounding';
import { writePart } from '../../solver';
import { CircleHandles } from '../../stage/handles/CircleHandles';
import { handleOf } from '../../stage/handles/Handle';
import { LineHandles } from '../../stage/handles/LineHandles';
import { SurdPointHandle } from '../../stage/handles/PointHandle';
import { RadiusHandle } from '../../stage/handles/RadiusHandle';
import { plain } from '../../notation/plain';
import type { Literal } from '../moves';
import type { Solution } from '../solve';

const SPOKE_DEGREES = -35;

export const surdOf = (value: Real): Surd =>
  value instanceof Surd ? value : Surd.of(Number(writable(value)));

export function pointOf(tree: Expression): SurdPoint | undefined {
  const [x, y] = tree.kind === 'tuple' ? tree.parts.map((part) => valueOf(part)) : [];
  return x && y && { x: surdOf(x), y: surdOf(y) };
}

interface Props {
  readonly literal: Literal;
  readonly solution: Solution;
  readonly onChange: (to: Expression) => void;
}

/** A dragged equation keeps the form that it was stated in. */
function EquationHandles({ literal: { tree, name }, onChange }: Props): ReactElement | null {
  const read = readEquation(writePart(tree));
  if (tree.kind !== 'chain' || tree.signs.join() !== '=') return null;
  if (read.kind === 'line') {
    const form = tree.parts[0]?.kind === 'variable' ? solvedForm : lineForm;
    return <LineHandles of={name} line={read} onChange={(line: Line) => onChange(form(line))} />;
  }
  if (read.kind !== 'circle') return null;
  const isStandard =
    holds(tree, ({ kind }) => kind === 'group') || (read.center.x.equals(0) && read.center.y.equals(0));
  return (
    <CircleHandles
      of={name}
      center={read.center}
      radius={squareRoot(read.radiusSquared)}
      radiusSquared={read.radiusSquared}
      degrees={SPOKE_DEGREES}
      onChange={(center, squared) =>
        onChange(isStandard ? standardForm(center, squared) : zeroForm(circlePolynomial(center, squared)))
      }
    />
  );
}

/** The handles of a point, an equation or a radius that is stated in plain numbers. */
export function GivenHandles(props: Props): ReactElement | null {
  const { literal, solution, onChange } = props;
  const { tree, name, row, isWhole } = literal;
  if (tree.kind === 'chain') return <EquationHandles {...props} />;
  const point = pointOf(tree);
  if (point) {
    const called = `${isWhole ? name : ''}${plain(coordinates(point))}`;
    return (
      <SurdPointHandle
        name={name}
        label={{ en: `Point ${called}`, zh: `点 ${called}` }}
        term="point"
        at={point}
        onMove={(to) => onChange(coordinates(to))}
      />
    );
  }
  const [[circle], radius] = [solution.figure.rows[row]?.shapes ?? [], valueOf(tree)];
  if (circle?.kind !== 'circle' || !radius?.equals(circle.radius)) return null;
  return (
    <RadiusHandle
      {...handleOf(circle.name ?? name, 'radius', { en: 'Radius', zh: '半径' })}
      center={circle.center}
      radius={surdOf(radius)}
      degrees={SPOKE_DEGREES}
      symbol={null}
      onChange={(to) => onChange(treeOf(to))}
    />
  );
}
