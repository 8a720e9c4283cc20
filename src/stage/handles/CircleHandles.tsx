import type { ReactElement } from 'react';
import type { Fraction } from '../../math/fraction';
import type { Real } from '../../math/real';
import { Surd } from '../../math/surd';
import type { SurdPoint } from '../../math/surdPoint';
import { rounded, usualPlaces } from '../../notation/rounding';
import { handleOf } from './Handle';
import { SurdPointHandle } from './PointHandle';
import { RadiusHandle } from './RadiusHandle';

interface Props {
  readonly center: SurdPoint;
  readonly radius: Real;
  readonly radiusSquared: Surd;
  /** What the circle is called, where a figure has several. */
  readonly of?: string;
  readonly degrees?: number;
  readonly touchesAt?: Fraction;
  readonly onChange: (center: SurdPoint, radiusSquared: Surd) => void;
}

/** The two handles of a circle that is known by its equation. Each leaves the other's value exact. */
export function CircleHandles({
  center,
  radius,
  radiusSquared,
  onChange,
  of,
  ...spoke
}: Props): ReactElement {
  return (
    <>
      <RadiusHandle
        {...spoke}
        {...handleOf(of, 'radius', { en: 'Radius', zh: '半径' })}
        center={center}
        symbol={null}
        // A key steps from the radius as it is printed, not from all the digits of a nested root.
        radius={radius instanceof Surd ? radius : Surd.of(rounded(radius, usualPlaces(radius)))}
        onChange={(to) => onChange(center, to.square())}
      />
      <SurdPointHandle
        {...handleOf(of, 'center', { en: 'Center', zh: '圆心' })}
        term="center"
        at={center}
        onMove={(to) => onChange(to, radiusSquared)}
      />
    </>
  );
}
