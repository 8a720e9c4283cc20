import type { ReactElement } from 'react';
import type { Polynomial } from '../../algebra/polynomial';
import { ORIGIN } from '../../math/vector';
import { FreePlane } from '../../stage/view/FreePlane';
import { Curve } from '../../stage/marks/Curve';
import { Dot } from '../../stage/marks/marks';
import { boxAround, extentOf, type Box } from '../../stage/view/viewport';
import type { Solution } from './solve';
import { heightOf, trace } from '../../stage/marks/trace';

const USUAL_REACH = 5;
const REACHES = Array.from({ length: 50 }, (_, doublings) => USUAL_REACH * 2 ** doublings);

/** A squared line never changes sign, so the line itself is traced. */
const tracedOf = ({ conic, equation }: Solution): Polynomial =>
  conic?.kind === 'line' ? conic.line : equation.polynomial;

/** Around the center where there is one. Otherwise, the least window on the origin that the curve enters. */
function windowOf(solution: Solution): Box {
  const { conic } = solution;
  if (conic && 'center' in conic)
    return boxAround(...extentOf(conic.center, conic.reach * (conic.kind === 'hyperbola' ? 2 : 1)));
  const around = (reach: number): Box => boxAround(...extentOf(ORIGIN, reach));
  return around(
    REACHES.find((reach) => trace(heightOf(tracedOf(solution)), around(reach), 24).length > 0) ?? USUAL_REACH,
  );
}

/** The graph of an equation that is not a circle's. */
export function OtherCurve({ solution }: { readonly solution: Solution }): ReactElement {
  const { conic, equation } = solution;
  const isEverything = equation.polynomial.length === 0;
  return (
    <FreePlane content={windowOf(solution)}>
      {isEverything && <rect className="mark filled wash" data-term="shape" width="100%" height="100%" />}
      {conic?.kind === 'point' && <Dot at={conic.center} term="shape" />}
      <Curve of={tracedOf(solution)} />
    </FreePlane>
  );
}
