import type { ReactElement } from 'react';
import { Surd } from '../../math/surd';
import type { Shape } from '../../solver';
import { ShapeView } from './ShapeView';

const [ZERO, ONE] = [Surd.of(0), Surd.of(1)];

const BUILT_IN: readonly (Shape & { readonly name: string })[] = [
  { name: 'xAxis', kind: 'line', a: ZERO, b: ONE, c: ZERO },
  { name: 'yAxis', kind: 'line', a: ONE, b: ZERO, c: ZERO },
  { name: 'O', kind: 'point', x: ZERO, y: ZERO },
];

interface Props {
  readonly shapes: readonly (Shape & { readonly name?: string })[];
  readonly names: readonly string[];
  readonly pick: (name: string) => void;
}

/** The objects that can fill the open slot, widened to be tapped. Each is also a button under the slot, for keys. */
export function PickAreas({ shapes, names, pick }: Props): ReactElement {
  const offered = [...BUILT_IN, ...shapes].filter(({ name }) => name && names.includes(name));
  const pointsLast = [
    ...offered.filter(({ kind }) => kind !== 'point'),
    ...offered.filter(({ kind }) => kind === 'point'),
  ];
  return (
    <>
      {pointsLast.map((shape, index) => (
        <g
          key={index}
          className="pick"
          data-pick={shape.name}
          aria-hidden="true"
          onClick={() => pick(shape.name ?? '')}
        >
          <ShapeView shape={shape.kind === 'region' ? shape.edge : shape} weight="thin" />
        </g>
      ))}
    </>
  );
}
