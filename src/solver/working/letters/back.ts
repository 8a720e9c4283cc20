import type { Expression } from '../../../algebra/expression';
import {
  degreeIn,
  isNil,
  isNumber,
  lettersOf,
  NIL,
  partsIn,
  put,
  totalDegree,
  type Poly,
  type Values,
} from '../../../algebra/letters/poly';
import { nameTree } from '../../../algebra/read/statementTokens';
import { askBlanks } from '../../../derivation/ask';
import type { Step } from '../../../derivation/step';
import { sentences, type Text } from '../../../i18n/language';
import type { Real } from '../../../math/real';
import { row } from '../../../notation/arithmetic';
import { blank, math } from '../../../notation/math';
import { handy } from '../../../notation/rounding';
import { tex } from '../print';
import { solveFor, valuesLine, zeroLine } from '../roots';
import { tidy } from './demand';
import { called, type Equation } from './setUp';

interface Back {
  readonly found: readonly Values[];
  /** What leaves no equation with a single letter. */
  readonly stuck: readonly Values[];
  readonly step?: Step;
}

/** a = 3 ⇒ b = 4 or b = −4, as one row. */
function implying(links: readonly Expression[]): Expression {
  const rows = links.map((link) => (link.kind === 'row' ? link : { parts: [link], signs: [] }));
  return {
    kind: 'row',
    parts: rows.flatMap(({ parts }) => parts),
    signs: rows.flatMap(({ signs }) => ['⇒' as const, ...signs]).slice(1),
  };
}

/** Puts what is known into the other equations, for as long as that leaves one with a single letter. */
export function substituteBack(
  starts: readonly Values[],
  equations: readonly Equation[],
  radii: readonly string[],
): Back {
  const [trails, stuck, remarks]: [Expression[][], Values[], Text[]] = [[], [], []];
  const leftBy = (known: Values): Poly[] =>
    equations
      .map(({ poly }) => put(poly, known))
      .filter((poly) => !isNil(poly) && !(isNumber(poly) && Math.abs(Number(poly)) < 1e-9));

  function follow(known: Values, trail: readonly Expression[]): Values[] {
    const left = leftBy(known);
    const [next] = left
      .filter((poly) => lettersOf(poly).length <= 1)
      .sort((one, other) => totalDegree(one) - totalDegree(other));
    if (!next) {
      if (trail.length > 1) trails.push([...trail]);
      else if (left.length === 0)
        remarks.push({
          en: tex`$${trail[0] as Expression}$ fits.`,
          zh: tex`$${trail[0] as Expression}$ 符合。`,
        });
      if (left.length > 0) stuck.push(known);
      return left.length === 0 ? [known] : [];
    }
    const [letter = ''] = lettersOf(next);
    const all = letter ? solveFor(letter, next).roots : [];
    const roots = all.filter((root) => !radii.includes(letter) || root.sign() > 0);
    if (roots.length === 0) {
      const [en, zh] =
        all.length > 0
          ? ['the radius would not be positive', '半径不是正数']
          : ['the other equations have no solution', '其余方程无解'];
      const start = tex`$${trail[0] as Expression}$`;
      remarks.push({ en: `With ${start}, ${en}, so drop it.`, zh: `当 ${start} 时，${zh}，舍去。` });
      return [];
    }
    const [c = NIL, b = NIL, a] = partsIn(next, letter) as Real[];
    const isSquare = a && isNil(b) && degreeIn(next, letter) === 2;
    const before = isSquare
      ? [math`${nameTree(letter)}^2 = ${handy(c.div(a).neg())}`]
      : a
        ? [zeroLine(tidy(next, '=').poly)]
        : [];
    const each = roots.map((root) => ({ ...known, [letter]: root }));
    if (each.some((values) => leftBy(values).length > 0))
      return each.flatMap((values) =>
        follow(values, [...trail, ...before, valuesLine(letter, [values[letter] as Real])]),
      );
    trails.push([...trail, ...before, valuesLine(letter, roots)]);
    return each;
  }

  const found = starts.flatMap((start) =>
    follow(
      start,
      Object.entries(start).map(([letter, value]) => valuesLine(letter, [value])),
    ),
  );
  if (trails.length + remarks.length === 0) return { found, stuck };
  const tags = equations.map((one) => tex`$${called(one)}$`);
  const why = {
    en: `Put ${starts.length > 1 ? 'each' : 'that'} value back into ${tags.join(' and ')}.`,
    zh: `把求得的值代回 ${tags.join('、')}。`,
  };
  const step: Step = {
    name: 'back',
    title: { en: 'Find the other letters', zh: '回代，求出其余字母' },
    why,
    conclusion: { lines: trails.map(implying), text: remarks.length > 0 ? sentences(...remarks) : undefined },
    ask:
      new Set(trails.map(([start]) => start)).size === trails.length
        ? askFor(trails[0] ?? [], why)
        : undefined,
  };
  return { found, stuck, step };
}

/** The first row, with a blank for each value that has only one answer. */
function askFor([start, ...links]: readonly Expression[], hint: Text): Step['ask'] {
  const isSingle = (link: Expression): link is Expression & { kind: 'chain' } =>
    link.kind === 'chain' && link.signs[0] === '=' && link.parts[0]?.kind === 'variable';
  const asked = links
    .filter(isSingle)
    .map(({ parts: [name, value] }) => math`${name as Expression} = ${blank(value as Expression)}`);
  if (!start || asked.length === 0 || !links.every((link) => link.kind !== 'row')) return undefined;
  const prompt = {
    en: tex`What are the others when $${start}$?`,
    zh: tex`当 $${start}$ 时，其余字母的值是多少？`,
  };
  return () => askBlanks({ prompt, line: row(...asked), mistakes: [], hint });
}
