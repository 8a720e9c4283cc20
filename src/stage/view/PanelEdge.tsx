import type { ReactElement } from 'react';
import type { Area } from './viewport';

/** The line between the two parts of a split stage. `area` is the second part. */
export function PanelEdge({ area: { left, top, width, height } }: { readonly area: Area }): ReactElement {
  return <path className="panel-edge" d={left > 0 ? `M${left} ${top}v${height}` : `M0 ${top}h${width}`} />;
}
