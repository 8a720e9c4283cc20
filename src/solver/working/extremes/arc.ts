import { isNumber } from '../../../algebra/letters/poly';
import { inOrder } from '../../../algebra/letters/roots';
import { nameTree } from '../../../algebra/read/statementTokens';
import { sentences, type Text } from '../../../i18n/language';
import type { Real } from '../../../math/real';
import { distinct } from '../../../notation/arithmetic';
import { IN_NUMBERS } from '../../model/figure';
import { meeting, pointsOf } from '../../model/meeting';
import {
  isFixed,
  lettersIn,
  line,
  lineValue,
  numbersIn,
  signOf,
  ZERO,
  type Circle,
  type Line,
  type Point,
  type Thing,
} from '../../model/things';
import { liesOn } from '../conditions/liesOn';
import { byDistance } from '../conditions/meeting';
import type { Stated } from '../conditions/stated';
import { reduce } from '../letters/demand';
import { express } from '../letters/forms';
import { stretchesLine, stretchesWhere } from '../letters/inequality';
import { SetUp } from '../letters/setUp';
import { lineSketch } from '../letters/sketch';
import { tex, treeOfThing, type Stretch } from '../print';
import { solveFor, valuesLine } from '../roots';

const COUNTS: readonly Text[] = [
  { en: 'none', zh: '没有公共点' },
  { en: 'one', zh: '有一个公共点' },
  { en: 'two', zh: '有两个公共点' },
];
const WANTED: Readonly<Record<string, readonly number[]>> = {
  misses: [0],
  touches: [],
  meets: [1, 2],
  cuts: [2],
};

function commonPoints(l: Line, path: Circle): Point[] {
  const found = meeting(l, path, IN_NUMBERS);
  return Array.isArray(found) ? found : pointsOf(found, IN_NUMBERS);
}

/** For which values a moving line meets an arc as `word` says. The count can change only at a tangent, or at an end of the arc. */
export function lineAndArc(word: string, things: readonly Thing[], setUp: SetUp): Stretch[] | undefined {
  const { sheet } = setUp;
  const [moving, arc] = ['line', 'circle'].map((kind) => things.find((thing) => thing.kind === kind));
  const [letter = '', more] = moving ? lettersIn(moving) : [];
  if (moving?.kind !== 'line' || arc?.kind !== 'circle' || !arc.side || !isFixed(arc) || more)
    return undefined;
  const { side } = arc;
  express(sheet, arc, moving);
  const critical: Real[] = [];
  const solve = (title: Text, stated: Stated): void => {
    const [demand] = stated.demands.map((one) => reduce(one));
    if (!demand || isNumber(demand.poly)) return;
    const { lines, roots } = solveFor(letter, demand.poly);
    critical.push(...roots);
    const numbers = distinct([
      ...demand.lines,
      ...(demand.isSplit ? [] : lines),
      roots.length > 0 && valuesLine(letter, roots),
    ]);
    sheet.add('arc', 'line', {
      name: 'critical',
      title,
      why: stated.why,
      numbers,
      marksAt: stated.marksAt,
      ask: stated.ask,
    });
  };
  sheet.remark({
    en: 'As the line moves, the number of common points can change only where it touches the circle or passes an end of the arc.',
    zh: '直线移动时，公共点的个数只在它与圆相切，或经过圆弧的端点时才会改变。',
  });
  solve(
    { en: 'When does it touch the whole circle?', zh: '直线何时与整个圆相切？' },
    byDistance(moving, arc, '=', sheet),
  );
  for (const end of commonPoints(side, arc)) {
    const place = tex`$${treeOfThing(end)}$`;
    solve(
      { en: `When does it pass the end ${place}?`, zh: `直线何时经过端点 ${place}？` },
      { ...liesOn(end, moving, sheet), ask: undefined },
    );
  }
  const countAt = (value: Real): number => {
    const [a = ZERO, b = ZERO, c = ZERO] = numbersIn(moving).map((part) => part.at({ [letter]: value }));
    return commonPoints(line(a, b, c), arc).filter((p) => signOf(lineValue(side, p)) !== -1).length;
  };
  const where = (counts: readonly number[]): Stretch[] =>
    stretchesWhere(inOrder(critical), (value) => counts.includes(countAt(value)));
  const cases = COUNTS.flatMap(({ en, zh }, count) =>
    stretchesLine(nameTree(letter), where([count])).map((range) => ({
      en: `There ${count === 2 ? 'are' : 'is'} ${en} for ${tex`$${range}$`}.`,
      zh: `当 ${tex`$${range}$`} 时，${zh}。`,
    })),
  );
  sheet.add('arc', 'line', {
    name: 'count',
    title: { en: 'Count the common points', zh: '数形结合，数公共点' },
    why: {
      en: 'Look at the figure at each of those values, and between them. A tangent counts only if it touches the arc itself.',
      zh: '在这些临界值处以及它们之间，分别看图。切点在圆弧上时，相切才算有公共点。',
    },
    conclusion: { text: sentences(...cases) },
    marksAt: lineSketch(moving),
  });
  return where(WANTED[word] ?? []);
}
