import { equationIn, pointRow } from '../../scene/solveLink';
import type { Scene } from './solve';

/** What is given, and the circle c that it fixes, for the Solve page. */
export function givenRows({ given, center, p, q, third, line }: Scene): string[] {
  const [C, P, Q] = [pointRow('C', center), pointRow('P', p), pointRow('Q', q)];
  return {
    three: [P, Q, pointRow('R', third), 'c = Circle(P, Q, R)'],
    diameter: [P, Q, 'c = Circle(Diameter(P, Q))'],
    point: [C, P, 'c = Circle(C, P)'],
    tangent: [C, `l: ${equationIn(line)}`, 'c = Circle(C, l)'],
  }[given];
}
