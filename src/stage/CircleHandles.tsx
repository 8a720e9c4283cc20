import type { ReactElement } from 'react';
import type { Fraction } from '../math/fraction';
import { Surd, type SurdPoint } from '../math/surd';
import { snapPoint } from '../math/vector';
import { Handle } from './Handle';
import { RadiusHandle } from './RadiusHandle';

interface Props {
  readonly center: SurdPoint;
  readonly radius: Surd;
  readonly radiusSquared: Surd;
  readonly degrees?: number;
  readonly touchesAt?: Fraction;
  readonly onChange: (center: SurdPoint, radiusSquared: Surd) => void;
}

/** The two handles of a circle that is known by its equation. Each leaves the other's value exact. */
export function CircleHandles({ center, radiusSquared, onChange, ...spoke }: Props): ReactElement {
  return (
    <>
      <RadiusHandle
        {...spoke}
        center={center}
        symbol={null}
        onChange={(to) => onChange(center, to.square())}
      />
      <Handle
        name="center"
        label={{ en: 'Center', zh: '圆心' }}
        term="center"
        at={center}
        onDrag={(point, snap) => {
          const { x, y } = snapPoint(point, snap);
          onChange({ x: Surd.of(x), y: Surd.of(y) }, radiusSquared);
        }}
        onNudge={({ x, y }) => onChange({ x: center.x.add(x), y: center.y.add(y) }, radiusSquared)}
      />
    </>
  );
}
