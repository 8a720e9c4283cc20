import { useId, type ReactElement } from 'react';
import type { CompletedSquares } from '../../algebra/completeSquares';
import { Surd } from '../../math/surd';
import { AXES } from '../../methods/completeSquare';
import { sumOf } from '../../notation/arithmetic';
import { shifted } from '../../notation/circle';
import type { Piece } from '../../notation/math';
import { shortened } from '../../notation/rounding';
import { Caption } from '../../stage/labels/Caption';
import { translate, type Area } from '../../stage/view/viewport';
import type { Solution, StepName } from './solve';

/** Shares of a picture's side. The tiles are a diagram, not to scale: x can be any number. */
const [SQUARE, HALF_STRIP] = [0.6, 0.4];

interface TileProps {
  readonly area: Area;
  readonly math: Piece;
  readonly size: number;
  /** The id of the pattern that marks a negative area. */
  readonly stripes?: string;
  readonly className?: string;
}

function Tile({
  area: { left, top, width, height },
  math,
  size,
  stripes,
  className,
}: TileProps): ReactElement {
  const outline = { x: left, y: top, width, height };
  return (
    <g className={className}>
      <rect className="mark thin filled" {...outline} />
      {stripes && <rect {...outline} fill={`url(#${stripes})`} />}
      <Caption
        at={{ left: left + width / 2, top: top + height / 2 }}
        math={math}
        width={width - 4}
        size={size}
      />
    </g>
  );
}

interface Props {
  readonly area: Area;
  readonly solution: Solution;
  readonly squares: CompletedSquares;
  readonly step: StepName | undefined;
}

/** One variable's terms as areas: loose, then side by side, then as a square with its corner put in. */
function Picture(props: Props & { readonly of: (typeof AXES)[number] }): ReactElement {
  const { area, solution, squares, step, of } = props;
  const { math: styled } = solution.style;
  const times = (value: Surd, letters?: string): Piece => styled`${sumOf([[shortened(value), letters]])}`;
  const { linear, half, corner } = squares[of.axis];
  const stripes = useId();
  const factor = step === 'collect' ? squares.leading : Surd.of(1);
  const [squared, strip] = [`${of.axis}^2`, linear.mul(factor)];
  const isLoose = step === 'collect' || step === 'divide';
  const isCut = !isLoose && step !== 'group';
  const hasStrip = !linear.equals(0);

  const size = area.width < 180 ? 0.8 : 1.1;
  const line = 22 * size;
  const side = Math.max(0, Math.min(area.width * 0.6, area.height - 2.3 * line));
  const [big, small, gap] = [side * SQUARE, side * HALF_STRIP, isLoose ? side * 0.07 : 0];
  const width = big + (!hasStrip ? 0 : isCut ? small : 2 * small + gap);
  const height = big + (hasStrip && isCut ? small : 0);
  const origin = {
    left: area.left + (area.width - width) / 2,
    top: area.top + (area.height - height) / 2,
  };
  const tile = (
    left: number,
    top: number,
    across: number,
    down: number,
  ): Pick<TileProps, 'area' | 'size'> => ({
    area: { left, top, width: across, height: down },
    size,
  });
  const striped = (value: Surd): string | undefined => (value.sign() < 0 ? stripes : undefined);
  const halfStrip = { math: times(half, of.axis), stripes: striped(half) };
  const total = isCut
    ? styled`${shifted(of.axis, shortened(half.neg()), 'center')}^2`
    : styled`${sumOf([
        [shortened(factor), squared],
        [shortened(strip), of.axis],
      ])}`;
  const edge = (left: number, across: number, math: Piece): ReactElement => (
    <Caption at={{ left: left + across / 2, top: -line / 2 }} math={math} width={across} size={size * 0.9} />
  );

  return (
    <g transform={translate(origin)} data-term={of.term}>
      <pattern id={stripes} width={7} height={7} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path className="stripe" d="M1 0v7" />
      </pattern>
      <Tile {...tile(0, 0, big, big)} math={times(factor, squared)} stripes={striped(factor)} />
      {!isLoose && edge(0, big, of.axis)}
      {hasStrip && !isCut && (
        <Tile {...tile(big + gap, 0, 2 * small, big)} math={times(strip, of.axis)} stripes={striped(strip)} />
      )}
      {hasStrip && !isLoose && edge(big, isCut ? small : 2 * small, times(isCut ? half : linear))}
      {hasStrip && isCut && (
        <>
          <Tile {...tile(big, 0, small, big)} {...halfStrip} />
          <Tile {...tile(0, big, big, small)} {...halfStrip} className="moved-strip" />
          <Tile
            {...tile(big, big, small, small)}
            math={times(corner)}
            className={step === 'complete' ? 'corner missing' : 'corner'}
          />
        </>
      )}
      <Caption
        at={{ left: width / 2, top: height + line * 0.65 }}
        math={total}
        width={area.width - 8}
        size={size}
      />
    </g>
  );
}

/** The area picture of completing the square, for x above and for y below. */
export function Tiles({ area, ...props }: Props): ReactElement {
  const height = area.height / 2;
  return (
    <g className="tiles">
      {AXES.map((of, row) => (
        <Picture key={of.axis} {...props} of={of} area={{ ...area, top: area.top + row * height, height }} />
      ))}
    </g>
  );
}
