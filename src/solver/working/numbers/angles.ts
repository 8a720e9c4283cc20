import type { Expression } from '../../../algebra/expression';
import { turnOf } from '../../../algebra/letters/angle';
import { PI, type Quantity } from '../../../algebra/letters/quantity';
import { pathMark, rightAngleMark } from '../../../derivation/marks';
import { tangentsFrom } from '../../../geometry/tangents';
import { distance } from '../../../methods/distance';
import { angleCosine } from '../../../methods/vectors';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { handy } from '../../../notation/rounding';
import { R } from '../../../notation/symbols';
import { valueIn } from '../../answer/range';
import { realIn, realPointIn } from '../../model/figure';
import {
  minus,
  norm,
  normal,
  ONE,
  turned,
  type Circle,
  type Line,
  type Point,
  type Thing,
} from '../../model/things';
import { tidied, treeOfQuantity, treeOfThing } from '../print';
import { topicOf, type Sheet } from '../sheet';
import type { Method } from './method';

const written = treeOfQuantity;

const inDegrees = (angle: Quantity): Expression => math`${handy(realIn(angle.div(PI).mul(180)))}\degree`;

/** The line to the center halves the angle between two tangents, so neither need be found. */
function betweenTangents(from: Thing, circle: Thing, sheet: Sheet): void {
  sheet.work(from, circle);
  const { tex } = sheet.style;
  const [point, round] = [sheet.point(from), sheet.centered(circle)];
  const reach = norm(minus(from as Point, (circle as Circle).center)).sqrt();
  const sine = (circle as Circle).radius.div(reach);
  const [side, formula] = [math`${point.name}${round.center.name}`, math`|1 - 2 \times ${written(sine)}^2|`];
  sheet.add('angle', 'line', ...distance(point, round.center, sheet.style).steps, {
    name: 'half',
    title: { en: 'Use half of the angle', zh: '先求半角' },
    why: {
      en: tex`$${side}$ makes the same angle $\alpha$ with each tangent, and a radius meets a tangent at a right angle. The angle $\theta$ between the lines is $2\alpha$, or its supplement if that is obtuse.`,
      zh: tex`$${side}$ 与两条切线的夹角都是 $\alpha$，半径垂直于切线。两切线的夹角 $\theta$ 是 $2\alpha$ 或它的补角。`,
    },
    numbers: [
      chain(
        math`\sin \alpha`,
        math`\frac{${R}}{|${side}|}`,
        math`\frac{${written((circle as Circle).radius)}}{${written(reach)}}`,
        written(sine),
      ),
      chain(math`\cos \theta`, math`|\cos(2\alpha)|`, formula, written(ONE.sub(sine.square().mul(2)).abs())),
    ],
    marks: tangentsFrom(round, point).lines.flatMap(({ touch }) => [
      pathMark([point, touch]),
      pathMark([touch, round.center], { term: 'radius' }),
      rightAngleMark(touch, point, round.center),
    ]),
  });
}

function findCosine({ from = [] }: Thing, sheet: Sheet): void {
  const [one, other, third] = from as [Thing, Thing, Thing?];
  const [point, circle] = one.word === 'Tangent' && one.tree === other.tree ? (one.from ?? []) : [];
  if (point?.kind === 'point' && circle) return betweenTangents(point, circle, sheet);
  sheet.work(...from);
  const [u, v] = third
    ? [one, third].map((end) => minus(end as Point, other as Point))
    : [one, other].map((line) => turned(normal(tidied(line as Line))));
  const [step] = angleCosine(realPointIn(u as Point), realPointIn(v as Point), !third, sheet.style).steps;
  sheet.add('angle', undefined, {
    ...step,
    marks: third && [
      pathMark(
        from.map((corner) => realPointIn(corner as Point)),
        { term: 'angle' },
      ),
    ],
  });
}

export const angle: Method = (call, sheet) => {
  findCosine(call, sheet);
  sheet.add(topicOf(call), undefined, {
    name: 'size',
    title: { en: 'Find the angle', zh: '求角' },
    why: {
      en: 'Only one angle from $0$ to $\\pi$ has that cosine.',
      zh: '在 $0$ 到 $\\pi$ 之间，余弦值确定了角的大小。',
    },
    numbers: [chain('\\theta', treeOfThing(call), inDegrees(valueIn(call)))],
  });
};

export const ratio: Method = (call, sheet) => {
  const [[inner], word] = [call.from, call.word ?? ''];
  const isMeasured = inner.word === 'Angle';
  if (isMeasured) findCosine(inner, sheet);
  else sheet.work(inner);
  if (isMeasured && word === 'cos') return;
  const [cosine, sine] = turnOf(valueIn(inner)).map(written) as [Expression, Expression];
  const of = (name: string): Expression => ({
    kind: 'call',
    name,
    parts: [
      isMeasured
        ? math`\theta`
        : inner.word === 'arithmetic' && inner.tree?.kind === 'degrees'
          ? inner.tree
          : treeOfThing(inner),
    ],
  });
  sheet.add(topicOf(call), undefined, {
    name: 'ratio',
    title:
      word === 'sin'
        ? { en: 'Find the sine', zh: '求正弦值' }
        : word === 'cos'
          ? { en: 'Find the cosine', zh: '求余弦值' }
          : { en: 'Find the tangent', zh: '求正切值' },
    why: isMeasured
      ? {
          en: 'The squares of the sine and the cosine add up to 1, and here the sine is not negative.',
          zh: '正弦与余弦的平方和等于 1，且这里正弦值非负。',
        }
      : { en: 'The angle is known.', zh: '角的大小已知。' },
    numbers: isMeasured
      ? [
          chain(of('sin'), math`\sqrt{1 - ${cosine}^2}`, sine),
          ...(word === 'tan' && call.kind
            ? [chain(of('tan'), math`\frac{${of('sin')}}{${of('cos')}}`, treeOfThing(call))]
            : []),
        ]
      : [chain(of(word), treeOfThing(call))],
  });
};
