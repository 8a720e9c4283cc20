import { withChildren, type Expression } from '../../algebra/expression';
import { nameTree } from '../../algebra/read/statementTokens';
import type { Text } from '../../i18n/language';
import { letter, math } from '../../notation/math';
import type { Thing } from '../model/things';
import { tex, treeOfThing } from './print';

export const isAngle = (thing?: Thing): boolean => thing?.word === 'Angle';

const AXES: Readonly<Record<string, Text>> = {
  xAxis: { en: 'the $x$-axis', zh: ' $x$ 轴' },
  yAxis: { en: 'the $y$-axis', zh: ' $y$ 轴' },
};

const NOUNS: Readonly<Record<string, string>> = { point: '点', line: '直线', circle: '圆', curve: '曲线' };

/** As a book writes it in a formula, |AB| for Distance(A, B), where there is such a way. */
export function shortForm(thing: Thing): Expression | undefined {
  if (thing.name) return AXES[thing.name] ? undefined : nameTree(thing.name);
  const { word, tree, from = [] } = thing;
  const [p, q] = from.map((part) => (part.kind === 'point' && part.name ? nameTree(part.name) : undefined));
  if (word === 'Distance' && p && q) return math`|${p}${q}|`;
  if (word === 'Line' && p && q) return math`${p}${q}`;
  if ((word === 'x' || word === 'y') && p) return letter(word, p);
  if (tree?.kind === 'product' && p && q) return math`${q} - ${p}`;
  if (tree?.kind === 'absolute' && from[0]?.tree?.kind === 'product' && from[0].kind === 'point') return tree;
  if (word && word !== 'arithmetic' && word !== 'equation') return undefined;
  const parts = from.map((part) =>
    part.word === 'Slope' && part.from?.[0] && shortForm(part.from[0]) ? symbolFor(part) : shortForm(part),
  );
  return tree && parts.every(Boolean) ? withChildren(tree, (child) => parts.shift() ?? child) : undefined;
}

/** What a number is called in a line of working. */
export function symbolFor(thing: Thing): Expression | undefined {
  const line = thing.word === 'Slope' && thing.from?.[0] && shortForm(thing.from[0]);
  const usual = { Area: 'S', Chord: 'L', Distance: 'd', Radius: 'r', Angle: 'θ', Slope: 'slope' }[
    thing.word ?? ''
  ];
  return shortForm(thing) ?? (usual ? letter(usual, line || undefined) : undefined);
}

/** A point as the vector from the origin, and B − A as the vector from A to B. */
export function vectorPhrase(thing: Thing | undefined): Text {
  const [end, start] =
    thing?.tree?.kind === 'difference' && !thing.name ? (thing.from ?? []) : [thing, { name: 'O' }];
  if (!end?.name || !start?.name) return phraseOf(thing);
  const vector = tex`$${nameTree(start.name)}${nameTree(end.name)}$`;
  return { en: `the vector ${vector}`, zh: `向量 ${vector} ` };
}

const spelledOut = (points: readonly Thing[]): string =>
  ` $${points.map(({ name = '' }) => tex`${nameTree(name)}`).join('')}$`;

/** A thing in words, such as “the distance from the center of c to l”. The Chinese has spaces around its math. */
export function phraseOf(thing: Thing | undefined): Text {
  if (!thing) return { en: 'it', zh: '它' };
  const short = shortForm(thing);
  if (short) return { en: tex`$${short}$`, zh: `${NOUNS[thing.kind] ?? ''}${tex` $${short}$ `}` };
  const { word = '', from = [], tree } = thing;
  const [a, b] = [phraseOf(from[0]), phraseOf(from[1])];
  const corners = from.every(({ name }) => name) ? spelledOut(from) : '';
  const [u, v] = word === 'Dot' ? [vectorPhrase(from[0]), vectorPhrase(from[1])] : [a, b];
  const isRound = from[0]?.kind === 'circle';
  const phrases: Readonly<Record<string, readonly [string, string]>> = {
    Center: [`the center of ${a.en}`, `${a.zh}的圆心`],
    Radius: [`the radius of ${a.en}`, `${a.zh}的半径`],
    Midpoint: corners
      ? [`the midpoint of${corners}`, `线段${corners} 的中点`]
      : [`the midpoint of ${a.en} and ${b.en}`, `${a.zh}与${b.zh}连线的中点`],
    Intersect: [`the intersection of ${a.en} and ${b.en}`, `${a.zh}与${b.zh}的交点`],
    Distance: [`the distance from ${a.en} to ${b.en}`, `${a.zh}到${b.zh}的距离`],
    Chord: isRound
      ? [`the length of the common chord of ${a.en} and ${b.en}`, `${a.zh}与${b.zh}的公共弦长`]
      : [`the length of the chord that ${a.en} cuts from ${b.en}`, `${a.zh}被${b.zh}截得的弦长`],
    Area: isRound
      ? [`the area of ${a.en}`, `${a.zh}的面积`]
      : from.length > 3
        ? from.length === 4
          ? [`the area of the quadrilateral${corners}`, `四边形${corners && `${corners} `}的面积`]
          : ['the area of the polygon', '多边形的面积']
        : [`the area of the triangle${corners}`, `三角形${corners && `${corners} `}的面积`],
    Circumference: [`the circumference of ${a.en}`, `${a.zh}的周长`],
    Slope: [`the slope of ${a.en}`, `${a.zh}的斜率`],
    Angle:
      from.length > 2
        ? corners
          ? [`the angle${corners}`, `角${corners} `]
          : [`the angle at ${b.en}`, `以${b.zh}为顶点的角`]
        : [`the angle between ${a.en} and ${b.en}`, `${a.zh}与${b.zh}的夹角`],
    Dot: [`the dot product of ${u.en} and ${v.en.replace('the vector ', '')}`, `${u.zh}与${v.zh}的数量积`],
    Tangent:
      from[0]?.kind === 'line'
        ? [`the tangent parallel to ${a.en}`, `平行于${a.zh}的切线`]
        : [`the tangent through ${a.en}`, `过${a.zh}的切线`],
    Reflect: [
      `the reflection of ${a.en} in ${b.en}`,
      `${a.zh}关于${b.zh}的对称${thing.kind === 'point' ? '点' : '图形'}`,
    ],
    Line:
      from[1]?.kind === 'line'
        ? [`the parallel through ${a.en}`, `过${a.zh}的平行线`]
        : [`the line through ${a.en} and ${b.en}`, `过${a.zh}和${b.zh}的直线`],
    PerpendicularLine: [`the perpendicular through ${a.en}`, `过${a.zh}的垂线`],
    PerpendicularBisector: ['the perpendicular bisector', '垂直平分线'],
    Circle:
      from[0]?.kind === 'segment' && from[0].from?.every(({ name }) => name)
        ? [`the circle on diameter${spelledOut(from[0].from)}`, `以${spelledOut(from[0].from)} 为直径的圆`]
        : ['the circle', '圆'],
    Position: [`the position of ${a.en} relative to ${b.en}`, `${a.zh}与${b.zh}的位置关系`],
    Type: [`the type of ${a.en}`, `${a.zh}的类型`],
    x: [`the $x$-coordinate of ${a.en}`, `${a.zh}的横坐标`],
    y: [`the $y$-coordinate of ${a.en}`, `${a.zh}的纵坐标`],
    sin: [`the sine of ${a.en}`, `${a.zh}的正弦值`],
    cos: [`the cosine of ${a.en}`, `${a.zh}的余弦值`],
    tan: [`the tangent of ${a.en}`, `${a.zh}的正切值`],
  };
  const operations: Readonly<Record<string, readonly [string, string]>> = {
    sum: [`${a.en} plus ${b.en}`, `${a.zh}加上${b.zh}`],
    difference: [`${a.en} minus ${b.en}`, `${a.zh}减去${b.zh}`],
    product: [`${a.en} times ${b.en}`, `${a.zh}乘${b.zh}`],
    quotient: [`${a.en} divided by ${b.en}`, `${a.zh}除以${b.zh}`],
  };
  // Words have no brackets, so they do only for a single operation.
  const isSingle =
    word === 'arithmetic' &&
    thing.kind === 'number' &&
    from.every(
      (part) => part.word !== 'arithmetic' || part.tree?.kind === 'absolute' || part.tree?.kind === 'root',
    );
  const [en, zh] = phrases[word] ?? (isSingle ? operations[tree?.kind ?? ''] : undefined) ?? [];
  if (en && zh) return { en, zh };
  if (thing.kind === 'number' && tree) return { en: 'the expression', zh: '这个式子' };
  const written = tex`$${treeOfThing(thing)}$`;
  return AXES[thing.name ?? ''] ?? { en: written, zh: `${NOUNS[thing.kind] ?? ''} ${written} ` };
}
