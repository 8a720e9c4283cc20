import { lettersOf, NIL, partsIn, type Poly } from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import { askBlanks } from '../../../derivation/ask';
import { distinct, row } from '../../../notation/arithmetic';
import { blank, math } from '../../../notation/math';
import { X, Y, ZERO, type Point } from '../../model/things';
import { hasRoots, lastLink, tidy } from '../letters/demand';
import { called, type Tagged } from '../letters/setUp';
import { substituted, tex, treeOfQuantity } from '../print';
import { zeroLine } from '../roots';
import { Sheet } from '../sheet';

/** A point that follows another: write the leader's coordinates in x and y, and put them into its equation. */
export function byLeadingPoint(moving: Point, equations: readonly Tagged[], sheet: Sheet): Poly | undefined {
  const [equation, more] = equations;
  const solved = (
    [
      [X, moving.x],
      [Y, moving.y],
    ] as const
  ).flatMap(([axis, value]) => {
    const [letter = '', second] = value.letters;
    const [rest = ZERO, times, higher] = partsIn(axis.sub(value).top, letter).map((part) => value.with(part));
    return times && !second && !higher && !hasRoots(value)
      ? [{ axis, value, letter, back: rest.div(times).neg() }]
      : [];
  });
  const values = Object.fromEntries(solved.map(({ letter, back }) => [letter, back]));
  if (!equation || more || solved.length < 2 || !lettersOf(equation.poly).every((letter) => values[letter]))
    return undefined;
  const { poly } = tidy(Quantity.fraction(equation.poly).at(values)?.top ?? NIL, '=');
  const trees = Object.fromEntries(solved.map(({ letter, back }) => [letter, treeOfQuantity(back)]));
  const line = row(
    ...solved.map(({ letter, back }) => math`${nameTree(letter)} = ${blank(treeOfQuantity(back))}`),
  );
  const why = {
    en: 'Call the moving point $(x, y)$, and solve for the letters that it depends on.',
    zh: '设动点为 $(x, y)$，反解出它所依赖的字母。',
  };
  sheet.add(
    'locus',
    'equation',
    {
      name: 'turn-round',
      title: { en: 'Turn it round', zh: '用动点的坐标表示其他字母' },
      why,
      numbers: [
        row(...solved.map(({ axis, value }) => math`${treeOfQuantity(axis)} = ${treeOfQuantity(value)}`)),
        line,
      ],
      ask: () =>
        askBlanks({
          prompt: why,
          line,
          mistakes: [],
          hint: { en: 'Each coordinate gives one equation.', zh: '每个坐标给出一个方程。' },
        }),
    },
    {
      name: 'substitute',
      title: { en: 'Put them into the known equation', zh: '代入已知的方程' },
      why: {
        en: tex`They satisfy $${called(equation)}$, wherever the point is.`,
        zh: tex`不论点在哪里，它们都满足 $${called(equation)}$。`,
      },
      numbers: distinct([
        substituted(lastLink(equation.lines[0] ?? zeroLine(equation.poly)), trees),
        zeroLine(poly),
      ]),
    },
  );
  return poly;
}
