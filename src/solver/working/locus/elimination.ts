import { linesOf } from '../../../derivation/step';
import { partsOf, type Expression } from '../../../algebra/expression';
import { put, type Poly } from '../../../algebra/letters/poly';
import { nameOf } from '../../../algebra/read/statementTokens';
import { letter, math } from '../../../notation/math';
import { X, Y, type Point, type Thing } from '../../model/things';
import { hasRoots, letterIn, tidy } from '../letters/demand';
import { express } from '../letters/forms';
import { SetUp, withTag } from '../letters/setUp';
import { System } from '../letters/system';
import { substituted, tex, treeOfQuantity, treeOfThing } from '../print';
import { zeroLine } from '../roots';
import { byLeadingPoint } from './leadingPoint';

const holdsXOrY = (line: Expression): boolean =>
  partsOf(line).some((part) => part.kind === 'variable' && ['x', 'y'].includes(nameOf(part)));

export function byElimination(moving: Thing & Point, setUp: SetUp): Poly | undefined {
  const { sheet } = setUp;
  const equations = setUp.conditions(false).filter(({ sign }) => sign === '=');
  express(sheet, moving);
  const own = [moving.x, moving.y].flatMap((value) => letterIn(value) ?? []);
  const [first, second] = own;
  if (first && second && first !== second) {
    const system = new System(setUp, own);
    system.solve(equations);
    const renamed = system.rest && put(system.rest, { [first]: X.top, [second]: Y.top });
    const [from, to] = [tex`$${treeOfThing(moving)}$`, '$(x, y)$'];
    if (
      renamed &&
      moving.word === 'unknown' &&
      equations.length === 1 &&
      !sheet.steps.flatMap(linesOf).some(holdsXOrY)
    ) {
      // A point that is held by one equation can be called (x, y) from the start.
      const inXy = (line: Expression): Expression =>
        substituted(
          line.kind === 'row' && line.parts[1]?.kind === 'group' ? (line.parts[0] as Expression) : line,
          { [first]: letter('x'), [second]: letter('y') },
        );
      sheet.steps.push(
        ...sheet.steps.splice(0).map((step) => ({ ...step, numbers: step.numbers?.map(inXy) })),
      );
    } else if (renamed)
      sheet.add('locus', undefined, {
        name: 'rename',
        title: { en: 'Write it in $x$ and $y$', zh: '换成 $x$、$y$' },
        why: {
          en: `This holds wherever the point is, so write ${to} for ${from}.`,
          zh: `动点的坐标总满足这个方程，把 ${from} 换成 ${to}。`,
        },
        numbers: [zeroLine(renamed)],
      });
    return renamed;
  }
  const followed = byLeadingPoint(moving, equations, sheet);
  if (followed) return followed;
  const links = (
    [
      [X, moving.x],
      [Y, moving.y],
    ] as const
  ).map(([axis, value]) => ({
    line: math`${treeOfQuantity(axis)} = ${treeOfQuantity(value)}`,
    poly: tidy(axis.sub(value).top, '=').poly,
    tag: setUp.nextTag(true),
  }));
  if ([moving.x, moving.y].some(hasRoots)) return undefined;
  sheet.add('locus', undefined, {
    name: 'coordinates',
    title: { en: 'Call the moving point $(x, y)$', zh: '设动点为 $(x, y)$' },
    why: {
      en: 'The path is what is left when every other letter is gone.',
      zh: '消去其他字母，剩下的就是轨迹方程。',
    },
    numbers: links.map(({ line, tag }) => withTag(line, tag)),
  });
  const system = new System(setUp, ['x', 'y']);
  system.solve([...links, ...equations]);
  return system.rest;
}
