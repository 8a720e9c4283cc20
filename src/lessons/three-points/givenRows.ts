import type { QuestionWorking } from '../../practice/question';
import { sceneWith, type Changes } from '../../scene/fields';
import { equationIn, pointRow } from '../../scene/solveLink';
import { fields, type Scene } from './solve';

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

/** For a practice question that asks for the circle. */
export const findingCircle = (scene: Changes<Scene>, until?: string): QuestionWorking<Scene> => ({
  scene,
  until,
  problem: [...givenRows(sceneWith(fields, scene)), 'find c'],
});
