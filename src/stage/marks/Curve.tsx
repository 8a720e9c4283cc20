import { useMemo, type ReactElement } from 'react';
import type { Polynomial } from '../../algebra/polynomial';
import type { Term } from '../../notation/terms';
import { useViewport } from '../view/context';
import { pathThrough } from './marks';
import { heightOf, trace, type Height } from './trace';

const CELLS = 160;

interface Props {
  readonly of: Polynomial | Height;
  readonly term?: Term;
  readonly dashed?: boolean;
}

/** The graph of any equation in x and y. */
export function Curve({ of, term = 'shape', dashed }: Props): ReactElement {
  const { visible, toPixel } = useViewport();
  const path = useMemo(
    () =>
      trace(typeof of === 'function' ? of : heightOf(of), visible, CELLS)
        .map((stroke) => stroke.map(toPixel))
        // The strokes are shorter than a dash, and not in order, so those on every other band are left out.
        .filter(([from]) => !dashed || !from || Math.floor((from.left + 2 * from.top) / 12) % 2 === 0)
        .map(pathThrough)
        .join(''),
    [of, dashed, visible, toPixel],
  );
  return <path className="mark" data-term={term} d={path} />;
}
