import { Beyond } from '../../../algebra/letters/budget';
import { lettersOf, type Values } from '../../../algebra/letters/poly';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Query } from '../../../derivation/ask';
import type { Step } from '../../../derivation/step';
import { sentences, type Text } from '../../../i18n/language';
import { plain } from '../../../notation/plain';
import { SEVERAL } from '../answer';
import { tex } from '../print';
import { solveFor, valuesLine, zeroLine, type Solved } from '../roots';
import { lastLink } from './demand';
import { called, type Equation } from './setUp';

const WAYS: Readonly<Record<NonNullable<Solved['way']> | 'split', Text>> = {
  linear: { en: 'Get the letter alone on one side.', zh: '移项，把系数化为 1。' },
  split: { en: 'Take each sign in turn.', zh: '正负号各取一次。' },
  root: { en: 'Take the square root.', zh: '直接开平方。' },
  factor: {
    en: 'Factor it. A product is 0 only when one of its factors is.',
    zh: '因式分解，令各个因式等于 0。',
  },
  formula: { en: 'Use the quadratic formula.', zh: '用求根公式。' },
  none: { en: 'See first whether it has a real root.', zh: '先看方程有没有实数根。' },
};

const POSITIVE: Text = { en: 'A radius is positive.', zh: '半径取正值。' };

/** How the reader may see the letters that follow their own lettering. */
const SEEN: Readonly<Record<string, readonly string[]>> = {
  centerX: ['a', 'h'],
  centerY: ['b', 'k'],
  slope: ['k', 'm'],
};

/** The roots of an equation in one letter, with the step that finds them unless it states them already. */
export function solveAlone(equation: Equation, radii: readonly string[]): { found: Values[]; step?: Step } {
  const [letter = ''] = lettersOf(equation.poly);
  const { lines, way, roots: all } = solveFor(letter, equation.poly);
  if (!way) throw new Beyond('methods');
  const [roots, name] = [
    all.filter((root) => !radii.includes(letter) || root.sign() > 0),
    tex`$${nameTree(letter)}$`,
  ];
  const found = roots.map((root) => ({ [letter]: root }));
  const stated = lastLink(equation.lines?.at(-1) ?? zeroLine(equation.poly));
  if (equation.tag && roots.length > 0 && plain(stated) === plain(valuesLine(letter, roots)))
    return { found };
  const why = WAYS[equation.isSplit ? 'split' : way];
  const shown = tex`$${stated}$`;
  const isRadius = roots.length < all.length;
  const ask = (): Query => ({
    kind: 'write',
    prompt: sentences(
      { en: `Solve ${shown} for ${name}.`, zh: `由 ${shown} 解出 ${name}。` },
      isRadius ? POSITIVE : way === 'linear' ? undefined : SEVERAL,
    ),
    hint: why,
    answer: { kind: 'several', value: roots.map((value) => ({ kind: 'number', value })) },
    asks: [letter, ...(SEEN[letter] ?? [])],
    mistakes: [],
    draw: () => [],
  });
  const step: Step = {
    name: 'solve',
    title: equation.tag
      ? {
          en: `Solve ${tex`$${called(equation)}$`} for ${name}`,
          zh: `由 ${tex`$${called(equation)}$`} 解出 ${name}`,
        }
      : { en: `Solve for ${name}`, zh: `解出 ${name}` },
    why: sentences(why, isRadius ? POSITIVE : undefined),
    numbers: equation.isSplit ? [] : lines,
    conclusion:
      roots.length > 0
        ? { lines: [valuesLine(letter, roots)] }
        : {
            text: isRadius
              ? {
                  en: tex`It gives only $${valuesLine(letter, all)}$, so there is no solution here.`,
                  zh: tex`解得 $${valuesLine(letter, all)}$，不合题意，这种情况无解。`,
                }
              : {
                  en: 'It has no real root, so there is no solution here.',
                  zh: '方程没有实数根，这种情况无解。',
                },
          },
    ask: roots.length > 0 ? ask : undefined,
  };
  return { found, step };
}
