import type { ReactElement } from 'react';
import type { Fraction } from '../../math/fraction';
import type { Root } from '../../math/root';
import { Surd } from '../../math/surd';
import { along, surdPoint, type SurdPoint } from '../../math/surdPoint';
import { snapPoint } from '../../math/vector';
import { approximate } from '../../notation/old/styled';
import { Handle } from './Handle';
import { RadiusHandle } from './RadiusHandle';

interface Props {
  readonly center: SurdPoint;
  readonly radius: Root;
  readonly radiusSquared: Surd;
  readonly degrees?: number;
  readonly touchesAt?: Fraction;
  readonly onChange: (center: SurdPoint, radiusSquared: Surd) => void;
}

/** The two handles of a circle that is known by its equation. Each leaves the other's value exact. */
export function CircleHandles({ center, radius, radiusSquared, onChange, ...spoke }: Props): ReactElement {
  return (
    <>
      <RadiusHandle
        {...spoke}
        center={center}
        symbol={null}
        // A key steps from the radius as it is printed, not from all the digits of a nested root.
        radius={radius.value instanceof Surd ? radius.value : Surd.of(approximate(radius.value))}
        onChange={(to) => onChange(center, to.square())}
      />
      <Handle
        name="center"
        label={{ en: 'Center', zh: '圆心' }}
        term="center"
        at={center}
        onDrag={(point, snap) => onChange(surdPoint(snapPoint(point, snap)), radiusSquared)}
        onNudge={(step) => onChange(along(center, step), radiusSquared)}
      />
    </>
  );
}
