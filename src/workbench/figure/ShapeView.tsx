import type { ReactElement } from 'react';
import type { RealLine } from '../../geometry';
import { polar } from '../../math/vector';
import type { Piece } from '../../notation/math';
import type { Term } from '../../notation/terms';
import type { Shape } from '../../solver';
import { Label } from '../../stage/labels/Label';
import { Curve } from '../../stage/marks/Curve';
import { arcPoints, Disc, Dot, Path } from '../../stage/marks/marks';
import { StraightLine } from '../../stage/marks/StraightLine';
import { heightOf, trace } from '../../stage/marks/trace';
import { useViewport } from '../../stage/view/context';
import { TERMS } from './looks';
import { Shading } from './Shading';

type Circle = Extract<Shape, { kind: 'circle' }>;

/** The angles between which a circle lies on the positive side of a line. */
function arcOf({ center, radius }: Circle, side: RealLine): [number, number] {
  const [a, b] = [Number(side.a), Number(side.b)];
  const offset = (a * Number(center.x) + b * Number(center.y) + Number(side.c)) / Math.hypot(a, b);
  const half = Math.acos(Math.max(-1, Math.min(1, -offset / Number(radius))));
  return [Math.atan2(b, a) - half, Math.atan2(b, a) + half];
}

interface Props {
  readonly shape: Shape;
  readonly label?: Piece;
  readonly term?: Term;
  readonly dashed?: boolean;
  readonly weight?: 'thin' | 'bold';
  /** The handle that a drag of its body moves. */
  readonly grab?: string;
}

function CircleView({ shape, label, ...look }: Props & { readonly shape: Circle }): ReactElement {
  const { center, radius, side } = shape;
  const [from, to] = side ? arcOf(shape, side) : [0, 3 * Math.PI];
  return (
    <>
      {side ? (
        <Path points={arcPoints(center, Number(radius), from, to)} {...look} />
      ) : (
        <Disc center={center} radius={radius} filled={!look.dashed && !look.weight} {...look} />
      )}
      {label !== undefined && (
        <Label
          at={polar(center, Number(radius), from + (to - from) / 4)}
          awayFrom={center}
          gap={5}
          math={label}
          term={look.term}
        />
      )}
    </>
  );
}

function CurveView({
  shape,
  label,
  term,
  dashed,
}: Props & { readonly shape: Extract<Shape, { kind: 'curve' }> }): ReactElement {
  const strokes = trace(shape.polynomial ? heightOf(shape.polynomial) : shape.at, useViewport().visible, 24);
  const place = strokes[Math.floor(strokes.length * 0.6)];
  return (
    <>
      <Curve of={shape.polynomial ?? shape.at} term={term} dashed={dashed} />
      {label !== undefined && place && <Label at={place} math={label} term={term} />}
    </>
  );
}

/** Draws any object of a problem. A number or a word has nothing to draw. */
export function ShapeView({ shape, label, term = TERMS[shape.kind], ...look }: Props): ReactElement | null {
  switch (shape.kind) {
    case 'point':
      return (
        <>
          <Dot at={shape} term={term} shape={look.dashed ? 'ghost' : 'round'} />
          {label !== undefined && <Label at={shape} math={label} term={term} gap={10} />}
        </>
      );
    case 'line':
      return <StraightLine line={shape} label={label} labelAt={0.85} term={term} {...look} />;
    case 'circle':
      return <CircleView shape={shape} label={label} term={term} {...look} />;
    case 'curve':
      return <CurveView shape={shape} label={label} term={term} {...look} />;
    case 'segment':
      return <Path points={shape.ends} term={term} {...look} />;
    case 'region':
      return (
        <>
          <Shading region={shape} term={term} />
          <ShapeView
            shape={shape.edge}
            label={label}
            term={term}
            weight="thin"
            dashed={shape.sign !== '≤' && shape.sign !== '≥'}
          />
        </>
      );
    default:
      return null;
  }
}
