import { conicOf, type Conic } from '../../../algebra/conic';
import { Beyond } from '../../../algebra/letters/budget';
import { divided, isNumber, keyOf, put, single, totalDegree, type Poly } from '../../../algebra/letters/poly';
import { dotMark, pathMark } from '../../../derivation/marks';
import { sentences, type Text } from '../../../i18n/language';
import { math } from '../../../notation/math';
import { fixedPointsOf } from '../../answer/fixedPoints';
import type { Result } from '../../answer/result';
import { polynomialIn, realPointIn } from '../../model/figure';
import type { Model } from '../../model/model';
import { dot, isFixed, minus, point, X, Y, type Point, type Thing } from '../../model/things';
import { answerStep } from '../conclusion';
import { pathsBehind } from '../numbers/lines';
import { tex, treeOfQuantity, treeOfThing } from '../print';
import { zeroLine } from '../roots';
import type { Sheet, SolverStep } from '../sheet';
import { hasRoots, tidy } from './demand';
import { askedIn } from './find';
import { express } from './forms';
import { SetUp, withTag } from './setUp';
import { System } from './system';

const CURVES: Partial<Record<Conic['kind'], Text>> = {
  ellipse: { en: 'The path is an ellipse.', zh: '轨迹是椭圆。' },
  hyperbola: { en: 'The path is a hyperbola.', zh: '轨迹是双曲线。' },
  parabola: { en: 'The path is a parabola.', zh: '轨迹是抛物线。' },
  crossingLines: { en: 'The path is a pair of crossing lines.', zh: '轨迹是两条相交直线。' },
  parallelLines: { en: 'The path is a pair of parallel lines.', zh: '轨迹是两条平行直线。' },
};

function curveName(path: Thing): Text | undefined {
  if (path.kind === 'line') return { en: 'The path is a line.', zh: '轨迹是一条直线。' };
  if (path.kind === 'circle') {
    const [center, radius] = [tex`$${treeOfThing(path.center)}$`, tex`$${treeOfQuantity(path.radius)}$`];
    return {
      en: `The path is the circle with center ${center} and radius ${radius}.`,
      zh: `轨迹是以 ${center} 为圆心、${radius} 为半径的圆。`,
    };
  }
  const polynomial =
    path.kind === 'curve' && totalDegree(path.equation.top) === 2 && polynomialIn(path.equation);
  return polynomial ? CURVES[conicOf(polynomial).kind] : undefined;
}

/** What kind of curve it is, and what of it is never reached. */
export function locusText({ things: [path], traced }: Result): Text {
  const points = (traced?.leftOut ?? []).map((p) => tex`$${treeOfThing(p)}$`);
  const missing = traced?.isPartial
    ? {
        en: 'Only a part of it is reached: where the figure exists.',
        zh: '只能取到其中使图形存在的那一部分。',
      }
    : points.length > 0
      ? {
          en: `Leave out ${points.join(' and ')}, where the figure breaks down.`,
          zh: `要除去点 ${points.join('、')}，在那里图形不存在。`,
        }
      : undefined;
  return sentences(path && curveName(path), missing);
}

/** The midpoint of a chord through a fixed point sees that point and the center at a right angle. */
function ofChordMidpoint(moving: Thing, sheet: Sheet): Poly | undefined {
  const [line, circle] = (moving.word === 'Midpoint' && pathsBehind(...(moving.from ?? []))) || [];
  const [fixed] = line && circle?.kind === 'circle' && isFixed(circle) ? fixedPointsOf(line) : [];
  if (!line || !fixed || circle?.kind !== 'circle') return undefined;
  sheet.work(circle);
  const pivot = (line.word === 'unknown' && line.from?.[0]) || fixed;
  const [center, p, m] = [sheet.centerName(circle), sheet.nameOf(pivot), sheet.christen(moving, 'M', 'N')];
  const [u, v] = [circle.center, fixed].map((start) => minus(point(X, Y), start)) as [Point, Point];
  const { top } = dot(u, v);
  sheet.add('locus', 'line', {
    name: 'right-angle',
    title: { en: 'The midpoint makes a right angle', zh: '弦的中点处是直角' },
    why: {
      en: tex`The line always passes through $${p}$. With $${m}(x, y)$ the midpoint of its chord, $${center}${m}$ is perpendicular to $${p}${m}$, so their dot product is 0.`,
      zh: tex`直线恒过点 $${p}$。设弦的中点为 $${m}(x, y)$，由垂径定理，$${center}${m}$ 垂直于 $${p}${m}$，数量积为 0。`,
    },
    numbers: [math`${treeOfThing(u)} \cdot ${treeOfThing(v)} = 0`, zeroLine(tidy(top, '=').poly)],
    marks: [pathMark([circle.center, fixed].map(realPointIn), { dashed: true })],
  });
  return top;
}

function byElimination(moving: Thing & Point, setUp: SetUp): Poly | undefined {
  const { sheet } = setUp;
  const equations = setUp.conditions(false).filter(({ sign }) => sign === '=');
  express(sheet, moving);
  const own = [moving.x, moving.y].flatMap(({ top, bottom }) =>
    !isNumber(top) && bottom.length === 0 && keyOf(top) === keyOf(single(top.letter)) ? top.letter : [],
  );
  const [first, second] = own;
  if (first && second && first !== second) {
    const system = new System(setUp, own);
    system.solve(equations);
    const renamed = system.rest && put(system.rest, { [first]: X.top, [second]: Y.top });
    const [from, to] = [tex`$${treeOfThing(moving)}$`, '$(x, y)$'];
    if (renamed)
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

export function locusWorking(result: Result, model: Model, sheet: Sheet): SolverStep[] {
  const { rows, traced, things } = result;
  const moving = askedIn(model, rows);
  if (moving?.kind !== 'point' || !traced?.equation) throw new Beyond('methods');
  const found = ofChordMidpoint(moving, sheet) ?? byElimination(moving, new SetUp(sheet, model, rows));
  // The working is shown only if it comes to the very curve that was found without it.
  const ratio = found && divided(found, traced.equation);
  if (!ratio || !isNumber(ratio)) throw new Beyond('methods');
  const why =
    things[0]?.kind === 'circle'
      ? { en: 'Complete the squares to see the curve.', zh: '配方，看出曲线的形状。' }
      : { en: 'Tidy the equation, and name the curve.', zh: '整理方程，说明曲线的形状。' };
  const last = answerStep(result, why, locusText(result));
  sheet.add('the', 'general-form', {
    ...last,
    marks: [...(last.marks ?? []), ...traced.leftOut.map((p) => dotMark(realPointIn(p), { dashed: true }))],
  });
  return sheet.steps;
}
