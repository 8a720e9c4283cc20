import { memo, useState, type ReactElement } from 'react';
import { readEquation } from '../../algebra';
import { squareRoot } from '../../math/root';
import { toFloats, type FloatPoint } from '../../math/vector';
import type { Expression } from '../../algebra/expression';
import type { Real } from '../../math/real';
import type { RealPoint } from '../../math/surdPoint';
import { readableCoordinates } from '../../notation/arithmetic';
import { isRounded, math } from '../../notation/math';
import { about, type Printable } from '../../notation/rounding';
import { figureOf, unknownsBehind, type Answer, type Problem, type Shape, type Value } from '../../solver';
import { Dot } from '../../stage/marks/marks';
import { heightOf } from '../../stage/marks/trace';
import { useViewport } from '../../stage/view/context';
import { ShapeView } from './ShapeView';

const MOST_TRACES = 150;

function shapeOf(value: Value): Shape | [] {
  if (value.kind === 'point' || value.kind === 'line') return value;
  if (value.kind === 'circle') return { ...value, radius: squareRoot(value.radiusSquared) };
  const read = value.kind === 'curve' ? readEquation(value.equation) : undefined;
  return read && read.kind !== 'error'
    ? { kind: 'curve', polynomial: read.polynomial, at: heightOf(read.polynomial) }
    : [];
}

/** A label has no room for a sum of roots. */
function briefCoordinates({ x, y }: RealPoint): Expression {
  const brief = (value: Real): Printable => (value.square().rational ? value : about(value));
  const point = readableCoordinates({ x: brief(x), y: brief(y) });
  return isRounded(point) ? math`= ${point}` : point;
}

export interface Drawn {
  /** What was asked for. */
  readonly found: readonly Shape[];
  /** The objects that vary, where they stand in each solution. */
  readonly placed: readonly Shape[];
}

const drawn = new WeakMap<Answer, Drawn>();

export function drawnFor(answer: Answer, problem: Problem): Drawn {
  const statement = problem.rows[answer.row]?.statement;
  const placings = statement?.kind === 'question' && statement.word === 'locus' ? [] : answer.solutions;
  const varies = (row: number): boolean =>
    problem.rows[row]?.statement?.kind === 'object' && unknownsBehind(problem, row).length > 0;
  const shapes = drawn.get(answer) ?? {
    found: answer.values.flatMap(shapeOf),
    placed:
      problem.unknowns.length === 0
        ? []
        : placings.flatMap((placing) =>
            figureOf(problem, placing).rows.flatMap((row, index) => (varies(index) ? row.shapes : [])),
          ),
  };
  drawn.set(answer, shapes);
  return shapes;
}

/** A question's answer in the figure: every solution at once, and the points that a path leaves out. */
export const AnswerMarks = memo(function AnswerMarks({
  answer,
  problem,
}: {
  readonly answer: Answer;
  readonly problem: Problem;
}): ReactElement {
  const { found, placed } = drawnFor(answer, problem);
  return (
    <g className="appear">
      {placed.map((shape, index) => (
        <ShapeView key={index} shape={shape} term="dy" dashed weight="thin" />
      ))}
      {found.map((shape, index) => (
        <ShapeView
          key={index}
          shape={shape}
          term="dy"
          weight="bold"
          label={shape.kind === 'point' ? briefCoordinates(shape) : undefined}
        />
      ))}
      {answer.leftOut?.map((point, index) => (
        <Dot key={index} at={point} term="dy" shape="ghost" />
      ))}
    </g>
  );
});

/** Where a point has been while every condition held. */
export function Trail({ at }: { readonly at: Shape | undefined }): ReactElement {
  const [trail, setTrail] = useState<readonly FloatPoint[]>([]);
  const now = at?.kind === 'point' ? toFloats(at) : undefined;
  if (now && !trail.some(({ x, y }) => x === now.x && y === now.y))
    setTrail([...trail.slice(-MOST_TRACES), now]);
  const { toPixel } = useViewport();
  return (
    <path
      className="mark trail"
      data-term="dy"
      d={trail
        .map(toPixel)
        .map(({ left, top }) => `M${left} ${top}h0`)
        .join('')}
    />
  );
}
