import type { Expression } from '../../../algebra/expression';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Named, Step } from '../../../derivation/step';
import { dropPerpendicular, solveLine, type RealLine } from '../../../geometry';
import type { Real } from '../../../math/real';
import type { RealPoint } from '../../../math/surdPoint';
import { chord } from '../../../methods/chord';
import { circleArea, circumference } from '../../../methods/circleSize';
import { circlesPosition } from '../../../methods/circlesPosition';
import { distance } from '../../../methods/distance';
import { distanceToLine } from '../../../methods/distanceToLine';
import { gapToCircle } from '../../../methods/gapToCircle';
import { lineCrossing } from '../../../methods/lineCrossing';
import { lineMeetsCircle } from '../../../methods/lineMeetsCircle';
import { linePosition } from '../../../methods/linePosition';
import { lineThroughPoints } from '../../../methods/lineThroughPoints';
import { pointPosition } from '../../../methods/pointPosition';
import { polygonArea } from '../../../methods/polygonArea';
import { slope } from '../../../methods/slope';
import { tangentLength } from '../../../methods/tangentLength';
import { tangentsThrough } from '../../../methods/tangentsThrough';
import { scalarProduct } from '../../../methods/vectors';
import { letter, math } from '../../../notation/math';
import { handy } from '../../../notation/rounding';
import { D } from '../../../notation/symbols';
import { realPointIn } from '../../model/figure';
import { commonChord } from '../../model/meeting';
import {
  cross,
  normal,
  point,
  ZERO,
  type Circle,
  type Line,
  type Point,
  type Thing,
} from '../../model/things';
import { tangentIn } from '../contacts';
import { treeOfThing } from '../print';
import { sourceOf, topicOf, type Sheet } from '../sheet';
import { angle, ratio } from './angles';
import { circleParts } from './circles';
import { chordLine, pathsBehind, tangentSteps } from './lines';
import { jobOf, type Call, type Method } from './method';

const symbolOf = ({ name }: Thing): Expression | undefined => (name ? nameTree(name) : undefined);

/** To a level or an upright line, the formula would be algebra for its own sake. */
function plainly(step: Step, from: RealPoint, line: RealLine, symbol: Expression = D): Step {
  if (!line.a.equals(0) && !line.b.equals(0)) return step;
  const { bound, intercept } = solveLine(line);
  return {
    ...step,
    why: {
      en: `Every point of the line has the same $${bound}$, so only the difference in $${bound}$ counts.`,
      zh: `直线上各点的 $${bound}$ 都相同，距离就是 $${bound}$ 之差的绝对值。`,
    },
    letters: [],
    numbers: [
      math`${symbol} = |${handy(from[bound])} - ${handy(intercept)}| = ${handy(from[bound].sub(intercept).abs())}`,
    ],
  };
}

export function toLine(from: Named<RealPoint>, line: Thing, sheet: Sheet, symbol?: Expression): Step {
  sheet.remarkOnForm(line);
  return plainly(
    distanceToLine(from, sheet.line(line), sheet.style, symbol).steps[0],
    from,
    sheet.line(line),
    symbol,
  );
}

/** The center's distance from a line, and if wanted how that compares with r. */
function placeLine(line: Thing, circle: Thing, sheet: Sheet, compares: boolean): void {
  sheet.work(circle, line);
  sheet.remarkOnForm(line);
  const [measure, compare] = linePosition(sheet.line(line), sheet.circle(circle), sheet.style).steps;
  const steps = [
    plainly(measure, sheet.circle(circle).center, sheet.line(line)),
    ...(compares ? [compare] : []),
  ];
  sheet.add(
    topicOf(line),
    'line',
    ...steps.filter(({ name }) => sheet.isNew(`${name} ${jobOf(line)} ${jobOf(circle)}`)),
  );
}

function measureChord(cutter: Thing, circle: Thing, sheet: Sheet, symbol?: Expression): void {
  if (cutter.kind === 'circle') chordLine(cutter, circle, sheet);
  const line = cutter.kind === 'circle' ? commonChord(cutter, circle as Circle) : (cutter as Line);
  if (line.a.isZero && line.b.isZero) return;
  placeLine(line, circle, sheet, false);
  sheet.add('chord', 'line', ...chord(sheet.line(line), sheet.circle(circle), sheet.style, symbol).steps);
}

/** The chord's two ends, and then the distance between them. */
function offerEnds(line: Thing, circle: Thing, sheet: Sheet, names: readonly [Expression, Expression]): void {
  const other = sheet.fork();
  other.work(line, ...(circle.word === 'equation' ? [] : [circle]));
  const { result, steps } = lineMeetsCircle(other.line(line), other.circle(circle), other.style, names);
  const [from, to] = result.points;
  if (!from || !to) return;
  other.add(
    'ends',
    'line',
    ...steps,
    ...distance({ ...from, name: names[0] }, { ...to, name: names[1] }, other.style).steps,
  );
  sheet.otherWay = {
    title: { en: 'Find both ends, and measure between them', zh: '求出两个交点，再求两点间的距离' },
    steps: other.steps,
  };
}

function betweenLines(one: Thing, other: Thing, sheet: Sheet, symbol?: Expression): readonly Step[] {
  const { a, b, c } = one as Line;
  if (!cross(normal(one as Line), normal(other as Line)).isZero) {
    const [crossing] = lineCrossing(sheet.line(one), sheet.line(other), sheet.style).steps;
    return [
      {
        ...crossing,
        conclusion: {
          ...crossing.conclusion,
          text: { en: 'The lines meet, so the distance is 0.', zh: '两直线相交，距离为 0。' },
        },
      },
    ];
  }
  const on = b.isZero ? point(c.div(a).neg(), ZERO) : point(ZERO, c.div(b).neg());
  sheet.remark({
    en: 'The lines are parallel, so any point of the first will do.',
    zh: '两直线平行，在第一条上任取一点即可。',
  });
  return [toLine(sheet.point(on), other, sheet, symbol)];
}

const ORDER = ['point', 'line', 'circle'];

export const measureBetween: Method = (call, sheet) => {
  const { style } = sheet;
  const [one, other] = [...call.from].sort((p, q) => ORDER.indexOf(p.kind) - ORDER.indexOf(q.kind)) as [
    Thing,
    Thing,
  ];
  const tangent = tangentIn({ ...call, word: 'Distance' }, sheet.contacts);
  if (tangent) {
    sheet.work(tangent.from, tangent.circle);
    const [from, circle] = [sheet.point(tangent.from), sheet.circle(tangent.circle)];
    const { result, steps } = tangentsThrough(from, circle, style);
    const length = tangentLength(from, circle, result, style, sheet.christen(tangent.point, 'T'));
    return sheet.add('tangent', 'line', ...steps.slice(0, 1), ...length.steps);
  }
  const [cutter, cut] = pathsBehind(one, other) ?? [];
  if (cutter && cut?.kind === 'circle') {
    const names = [sheet.nameOf(one), sheet.nameOf(other)] as const;
    if (cutter.kind === 'line')
      offerEnds(
        cutter,
        cut,
        sheet,
        Number((one as Point).x.sub((other as Point).x).real) +
          Number((one as Point).y.sub((other as Point).y).real) * 1e-9 <
          0
          ? names
          : [names[1], names[0]],
      );
    return measureChord(cutter, cut, sheet, symbolOf(call) ?? math`|${names[0]}${names[1]}|`);
  }
  if (one.kind === 'circle') sheet.pair = [sourceOf(one), sourceOf(other)];
  sheet.work(one, other);
  const topic = topicOf(call);
  if (other.kind === 'point')
    return sheet.add(
      topic,
      'equation',
      ...distance(sheet.point(one), sheet.point(other), style, symbolOf(call)).steps,
    );
  if (other.kind === 'line') {
    const steps =
      one.kind === 'line'
        ? betweenLines(one, other, sheet, symbolOf(call))
        : [toLine(sheet.point(one), other, sheet, symbolOf(call))];
    return sheet.add(topic, 'line', ...steps);
  }
  const circle = sheet.centered(other);
  if (one.kind === 'line') {
    placeLine(one, other, sheet, false);
    return sheet.add(
      topic,
      'line',
      ...gapToCircle(
        { kind: 'line', at: dropPerpendicular<Real>(circle.center, sheet.line(one)).foot },
        circle,
        style,
      ).steps,
    );
  }
  const at = one.kind === 'circle' ? sheet.centered(one).center : sheet.point(one);
  const from =
    one.kind === 'circle'
      ? ({ kind: 'circle', at, radiusSquared: sheet.circle(one).radiusSquared } as const)
      : ({ kind: 'point', at } as const);
  sheet.add(
    topic,
    one.kind === 'circle' ? 'two-circles' : 'equation',
    ...distance(at, circle.center, style).steps,
    ...gapToCircle(from, circle, style).steps,
  );
};

const position: Method = ({ from: [one, circle] }, sheet) => {
  if (one.kind === 'circle') sheet.pair = [sourceOf(one), sourceOf(circle)];
  if (one.kind === 'line') {
    const other = sheet.fork();
    other.work(one, ...(circle.word === 'equation' ? [] : [circle]));
    other.add(
      'meeting',
      'line',
      ...lineMeetsCircle(other.line(one), other.circle(circle), other.style).steps.slice(0, 2),
    );
    sheet.otherWay = { title: BY_DISCRIMINANT, steps: other.steps };
    return placeLine(one, circle, sheet, true);
  }
  sheet.work(one, circle);
  if (one.kind === 'point')
    sheet.add(
      'point',
      'equation',
      ...pointPosition(sheet.point(one), sheet.circle(circle), sheet.style).steps,
    );
  else
    sheet.add(
      'circles',
      'two-circles',
      ...circlesPosition(sheet.centered(one), sheet.centered(circle), sheet.style).steps,
    );
};

export const BY_DISCRIMINANT = { en: 'Substitute, and use the discriminant', zh: '联立方程，用判别式' };

/** A line's own working may find the slope before the equation, and then the rest is not needed. */
const slopeOf: Method = (call, sheet) => {
  const [line] = call.from;
  const [first, second] = line.from ?? [];
  const isDirect = call.kind && !sheet.inLetters.has(sourceOf(line));
  if (isDirect && line.word === 'Tangent' && line.among?.length === 1 && first?.kind === 'point')
    return sheet.add(topicOf(call), 'line', ...tangentSteps(line as Call, sheet).slice(0, -1));
  if (isDirect && line.word === 'Line' && first && second?.kind === 'point' && !pathsBehind(first, second)) {
    sheet.work(first, second);
    return sheet.add(
      topicOf(call),
      'line',
      ...lineThroughPoints(sheet.point(first), sheet.point(second), sheet.style).steps.slice(0, 1),
    );
  }
  sheet.work(line);
  sheet.add(topicOf(call), 'line', ...slope(sheet.line(line), sheet.style).steps);
};

const coordinate: Method = (call, sheet) => {
  sheet.work(...call.from);
  sheet.add(topicOf(call), undefined, {
    name: 'coordinate',
    title: { en: 'Read off the coordinate', zh: '读出坐标' },
    why: { en: '$x$ comes first, and $y$ second.', zh: '横坐标在前，纵坐标在后。' },
    numbers: [math`${letter(call.word ?? '', sheet.nameOf(call.from[0]))} = ${treeOfThing(call)}`],
  });
};

export const MEASURES: Readonly<Record<string, Method>> = {
  Distance: measureBetween,
  Chord: (call, sheet) => {
    const [cutter, circle] = call.from;
    if (cutter.kind === 'line')
      offerEnds(cutter, circle, sheet, [
        nameTree(sheet.free('one end', 'A', 'P', 'M')),
        nameTree(sheet.free('other end', 'B', 'Q', 'N')),
      ]);
    measureChord(cutter, circle, sheet, symbolOf(call));
  },
  Area: (call, sheet) => {
    const [first] = call.from;
    sheet.work(...call.from);
    const { steps } =
      first.kind === 'circle'
        ? circleArea(sheet.circle(first), sheet.style, symbolOf(call))
        : polygonArea(
            call.from.map((corner) => sheet.point(corner)),
            sheet.style,
            symbolOf(call),
          );
    sheet.add(topicOf(call), undefined, ...steps);
  },
  Circumference: (call, sheet) => {
    circleParts(call.from[0], sheet, 'both');
    sheet.add(
      topicOf(call),
      undefined,
      ...circumference(sheet.circle(call.from[0]), sheet.style, symbolOf(call)).steps,
    );
  },
  Dot: (call, sheet) => {
    sheet.work(...call.from);
    sheet.add(
      topicOf(call),
      undefined,
      ...scalarProduct(realPointIn(call.from[0] as Point), realPointIn(call.from[1] as Point), sheet.style)
        .steps,
    );
  },
  Slope: slopeOf,
  Position: position,
  Angle: angle,
  sin: ratio,
  cos: ratio,
  tan: ratio,
  x: coordinate,
  y: coordinate,
};
