import type { Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { factorsOf } from '../../../algebra/letters/factor';
import {
  degreeIn,
  distinctPolys,
  isNil,
  isNumber,
  keyOf,
  leadIn,
  lettersOf,
  mul,
  NIL,
  partsIn,
  put,
  sub,
  termsOf,
  totalDegree,
  type Poly,
  type Values,
} from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Query } from '../../../derivation/ask';
import type { Step } from '../../../derivation/step';
import type { Text } from '../../../i18n/language';
import type { Real } from '../../../math/real';
import { Surd } from '../../../math/surd';
import { distinct, row, sumOf } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { handy } from '../../../notation/rounding';
import { substituted, tex, treeOfFactors, treeOfPoly, treeOfQuantity } from '../print';
import { solveFor, valuesLine, zeroLine, type Solved } from '../roots';
import { MOST_DEGREE, tidy } from './demand';
import { tagOf, withTag, type SetUp } from './setUp';

// Simultaneous equations, by the moves that are taught: subtract, substitute, factor. Where none helps, it gives up.

export interface Equation {
  readonly poly: Poly;
  readonly tag?: number;
  readonly isSplit?: boolean;
}

const lettersIn = ({ poly }: Equation): string[] => lettersOf(poly);
const called = ({ tag, poly }: Equation): Expression => (tag ? tagOf(tag) : zeroLine(poly));

const WAYS: Readonly<Record<NonNullable<Solved['way']> | 'split', Text>> = {
  linear: { en: 'Get the letter alone on one side.', zh: '移项，把系数化为 1。' },
  split: { en: 'Take each sign in turn.', zh: '正负号各取一次。' },
  root: { en: 'Take the square root.', zh: '直接开平方。' },
  factor: {
    en: 'Factor it. A product is 0 only when one of its factors is.',
    zh: '因式分解，令各个因式等于 0。',
  },
  formula: { en: 'Use the quadratic formula.', zh: '用求根公式。' },
  none: { en: 'Look at the signs.', zh: '先看方程有没有实数根。' },
};

export class System {
  /** For a locus: the equation that is left in the kept letters. */
  rest?: Poly;
  /** The unknown circles' radii. */
  private readonly positive: readonly string[];

  constructor(
    private readonly setUp: SetUp,
    private readonly kept: readonly string[] = [],
  ) {
    this.positive = setUp.model.problem.unknowns.flatMap(({ kind, letters }) =>
      kind === 'circle' ? letters.slice(2) : [],
    );
  }

  private add(step: Step): void {
    this.setUp.sheet.add('system', undefined, step);
  }

  private derived(poly: Poly): Equation {
    return { poly: tidy(poly, '=').poly, tag: isNumber(poly) ? undefined : this.setUp.nextTag() };
  }

  /** Every solution. What is `waiting` only gives its own letter, once the others are known. */
  solve(given: readonly Equation[], waiting: readonly Equation[] = []): Values[] {
    const equations = given.filter(
      ({ poly }, index) =>
        !isNil(poly) && given.findIndex((other) => keyOf(other.poly) === keyOf(poly)) === index,
    );
    if (equations.some(({ poly }) => totalDegree(poly) > MOST_DEGREE)) throw new Beyond('methods');
    if (equations.some(({ poly }) => isNumber(poly))) {
      this.add({
        name: 'contradiction',
        title: { en: 'No letter is left', zh: '字母全部消去' },
        why: { en: 'What is left does not depend on the unknowns.', zh: '剩下的等式与未知数无关。' },
        conclusion: {
          text: { en: 'It is false, so there is no solution here.', zh: '它不成立，所以这种情况无解。' },
        },
      });
      return [];
    }
    const isKept = (equation: Equation): boolean =>
      lettersIn(equation).every((letter) => this.kept.includes(letter));
    this.rest = equations.find(isKept)?.poly;
    if (this.rest || equations.length === 0) return [{}];
    const without = (one: Equation): Equation[] => equations.filter((other) => other !== one);
    const loose =
      equations.length > 1 &&
      equations.find(
        (one) =>
          lettersIn(one).length > 1 &&
          lettersIn(one).some(
            (letter) =>
              !this.kept.includes(letter) &&
              without(one).every((other) => !lettersIn(other).includes(letter)),
          ),
      );
    if (loose) return this.solve(without(loose), [loose, ...waiting]);
    const [lone] = equations
      .filter((one) => lettersIn(one).length === 1)
      .sort((one, other) => totalDegree(one.poly) - totalDegree(other.poly));
    if (lone && this.kept.length === 0)
      return this.backFrom(this.rootsOf(lone), [...without(lone), ...waiting]);
    const found =
      this.subtract(equations, waiting, (gap, from) => totalDegree(gap) < Math.min(2, totalDegree(from))) ??
      this.substitute(equations, waiting, ({ poly }) => totalDegree(poly) === 1) ??
      this.factor(equations, waiting, (poly) =>
        lettersOf(poly).every((letter) => !this.positive.includes(letter)),
      ) ??
      this.subtract(
        equations,
        waiting,
        (gap) =>
          this.kept.length === 0 &&
          lettersOf(gap).every((letter) => !this.positive.includes(letter)) &&
          factorsOf(gap).length > 1,
      ) ??
      this.subtract(
        equations,
        waiting,
        (gap, from, other) =>
          this.loose(gap).length < Math.min(this.loose(from).length, lettersOf(from, other).length) ||
          (this.loose(from).some((letter) => this.positive.includes(letter) && degreeIn(gap, letter) === 0) &&
            totalDegree(gap) <= totalDegree(from)),
      ) ??
      this.factor(equations, waiting, () => true) ??
      this.substitute(equations, waiting, ({ poly }, letter) => isNumber(leadIn(poly, letter))) ??
      this.substitute(equations, waiting, () => true);
    if (!found) throw new Beyond('methods');
    return found;
  }

  /** The letters that are to be got rid of. */
  private loose(poly: Poly): string[] {
    return lettersOf(poly).filter((letter) => !this.kept.includes(letter));
  }

  private allowed(letter: string, roots: readonly Real[]): Real[] {
    return roots.filter((root) => !this.positive.includes(letter) || root.sign() > 0);
  }

  private rootsOf(equation: Equation): Values[] {
    const [letter = ''] = lettersIn(equation);
    const { lines, way, roots: all } = solveFor(letter, equation.poly);
    if (!way) throw new Beyond('methods');
    const [roots, name] = [this.allowed(letter, all), tex`$${nameTree(letter)}$`];
    const why = WAYS[equation.isSplit ? 'split' : way];
    const ask = (): Query => ({
      kind: 'write',
      prompt: {
        en: `Solve it for ${name}. If there are several values, put “or” between them.`,
        zh: `解出 ${name}。若有多个值，用“或”连接。`,
      },
      hint: why,
      answer: { kind: 'several', value: roots.map((value) => ({ kind: 'number', value })) },
      asks: [letter, ...(SEEN[letter] ?? [])],
      mistakes: [],
      draw: () => [],
    });
    this.add({
      name: 'solve',
      title: equation.tag
        ? {
            en: `Solve ${tex`$${called(equation)}$`} for ${name}`,
            zh: `由 ${tex`$${called(equation)}$`} 解出 ${name}`,
          }
        : { en: `Solve for ${name}`, zh: `解出 ${name}` },
      why:
        roots.length < all.length
          ? { en: `${why.en} A radius is positive.`, zh: `${why.zh}半径取正值。` }
          : why,
      numbers: equation.isSplit ? [] : lines,
      conclusion:
        roots.length > 0
          ? { lines: [valuesLine(letter, roots)] }
          : { text: { en: 'There is no solution here.', zh: '这种情况无解。' } },
      ask: roots.length > 0 && way !== 'linear' && roots.length === all.length ? ask : undefined,
    });
    return roots.map((root) => ({ [letter]: root }));
  }

  /** Puts what is known into the other equations, for as long as that leaves one with a single letter. */
  private backFrom(starts: readonly Values[], equations: readonly Equation[]): Values[] {
    if (equations.length === 0 || starts.length === 0) return [...starts];
    const [lines, stuck]: [Expression[], Values[]] = [[], []];
    const follow = (known: Values, trail: readonly Expression[]): Values[] => {
      const left = equations
        .map(({ poly }) => put(poly, known))
        .filter((poly) => !isNil(poly) && !(isNumber(poly) && Math.abs(Number(poly)) < 1e-9));
      const [next] = left
        .filter((poly) => lettersOf(poly).length <= 1)
        .sort((one, other) => totalDegree(one) - totalDegree(other));
      const [letter] = next ? lettersOf(next) : [];
      const roots = next && letter ? this.allowed(letter, solveFor(letter, next).roots) : [];
      if (next && letter && roots.length > 0) {
        const [c = NIL, b = NIL, a] = partsIn(next, letter) as Real[];
        const before = !a
          ? []
          : [
              isNil(b) && degreeIn(next, letter) === 2
                ? math`${nameTree(letter)}^2 = ${handy(c.div(a).neg())}`
                : zeroLine(tidy(next, '=').poly),
            ];
        return roots.flatMap((root) =>
          follow({ ...known, [letter]: root }, [...trail, ...before, valuesLine(letter, [root])]),
        );
      }
      if (!next && trail.length > 1)
        lines.push({ kind: 'row', parts: trail, signs: trail.slice(1).map(() => '⇒') });
      if (next)
        this.setUp.sheet.remark({
          en: tex`With $${trail[0] as Expression}$, the other equations have no solution.`,
          zh: tex`当 $${trail[0] as Expression}$ 时，其余方程无解。`,
        });
      else if (left.length > 0) stuck.push(known);
      return left.length === 0 ? [known] : [];
    };
    const found = starts.flatMap((start) =>
      follow(
        start,
        Object.entries(start).map(([letter, value]) => valuesLine(letter, [value])),
      ),
    );
    const tags = tex`$${{ kind: 'row', parts: equations.map(called), signs: equations.slice(1).map(() => ',' as const) }}$`;
    if (lines.length > 0 || stuck.length === 0)
      this.add({
        name: 'back',
        title: { en: 'Find the other letters', zh: '回代，求出其余字母' },
        why: { en: `Put that back into ${tags}.`, zh: `把它代回 ${tags}。` },
        conclusion: { lines },
      });
    return [...found, ...stuck.flatMap((known) => this.goOnFrom(known, equations))];
  }

  private goOnFrom(known: Values, equations: readonly Equation[]): Values[] {
    const next = equations.map((one) =>
      lettersIn(one).some((letter) => known[letter]) ? this.derived(put(one.poly, known)) : one,
    );
    const given = tex`$${row(...Object.entries(known).map(([letter, value]) => valuesLine(letter, [value])))}$`;
    const changed = next.filter((one) => !equations.includes(one) && !isNumber(one.poly));
    if (changed.length > 0)
      this.add({
        name: 'put',
        title: { en: 'Put in what is known', zh: '代入已求出的值' },
        why: { en: `Put ${given} into the other equations.`, zh: `把 ${given} 代入其余方程。` },
        numbers: changed.map(({ poly, tag }) => withTag(zeroLine(poly), tag)),
      });
    return this.solve(next).map((values) => ({ ...known, ...values }));
  }

  private subtract(
    equations: readonly Equation[],
    waiting: readonly Equation[],
    helps: (gap: Poly, from: Poly, other: Poly) => boolean,
  ): Values[] | undefined {
    for (const [index, first] of equations.entries())
      for (const second of equations.slice(index + 1))
        for (const { coefficient, powers } of termsOf(first.poly)) {
          const twin = termsOf(second.poly).find(
            (term) => JSON.stringify(term.powers) === JSON.stringify(powers),
          );
          const ratio =
            twin && Object.keys(powers).length > 0 ? coefficient.div(twin.coefficient) : undefined;
          if (!ratio) continue;
          const whole = Surd.of(Number(ratio.rational?.d ?? 1));
          const gap = sub(mul(first.poly, whole), mul(second.poly, ratio.mul(whole)));
          const dropped = [second, first].find((one) =>
            helps(gap, one.poly, (one === first ? second : first).poly),
          );
          if (!dropped) continue;
          const result = this.derived(gap);
          const recipe = tex`$${sumOf([
            [whole, called(first)],
            [ratio.mul(whole).neg(), called(second)],
          ])}$`;
          this.add({
            name: 'subtract',
            title: { en: 'Combine two equations', zh: '两式相减消元' },
            why: { en: `In ${recipe}, like terms cancel.`, zh: `由 ${recipe}，消去相同的项。` },
            numbers: isNumber(gap) ? [] : [withTag(zeroLine(result.poly), result.tag)],
          });
          return this.solve([...equations.filter((one) => one !== dropped), result], waiting);
        }
    return undefined;
  }

  private substitute(
    equations: readonly Equation[],
    waiting: readonly Equation[],
    isEasy: (equation: Equation, letter: string) => boolean,
  ): Values[] | undefined {
    const cost = ([{ poly }, letter]: readonly [Equation, string]): number =>
      keyOf(leadIn(poly, letter)).replace('-', '').length +
      Math.abs(Number(leadIn(poly, letter)) || 9) +
      (this.positive.includes(letter) ? -0.5 : 0);
    const [[source, letter] = []] = equations
      .flatMap((one) =>
        this.loose(one.poly)
          .filter((name) => degreeIn(one.poly, name) === 1 && isEasy(one, name))
          .map((name) => [one, name] as const),
      )
      .sort((one, other) => cost(one) - cost(other));
    if (!source || !letter || equations.length < 2) return undefined;
    const [rest = NIL, times = NIL] = partsIn(source.poly, letter);
    const value = Quantity.fraction(rest).div(Quantity.fraction(times)).neg();
    const lines = [math`${nameTree(letter)} = ${treeOfQuantity(value)}`];
    const targets = equations.filter((one) => one !== source && lettersIn(one).includes(letter));
    const results = targets.map(({ poly }) => {
      const result = this.derived(Quantity.fraction(poly).at({ [letter]: value })?.top ?? NIL);
      const before = math`${substituted(treeOfPoly(poly), { [letter]: treeOfQuantity(value) })} = 0`;
      if (!isNumber(result.poly))
        lines.push(
          ...distinct([before, zeroLine(result.poly)]).slice(0, -1),
          withTag(zeroLine(result.poly), result.tag),
        );
      return result;
    });
    const [from, name, into] = [
      tex`$${called(source)}$`,
      tex`$${nameTree(letter)}$`,
      targets.map((one) => tex`$${called(one)}$`),
    ];
    this.add({
      name: 'substitute',
      title: { en: `Get rid of ${name}`, zh: `代入消去 ${name}` },
      why: {
        en: `Solve ${from} for ${name}, and put that into ${into.join(' and ')}.`,
        zh: `由 ${from} 解出 ${name}，代入 ${into.join('、')}。`,
      },
      numbers: lines,
    });
    return this.solve(
      [...equations.filter((one) => one !== source && !targets.includes(one)), ...results],
      [source, ...waiting],
    );
  }

  private factor(
    equations: readonly Equation[],
    waiting: readonly Equation[],
    isEasy: (poly: Poly) => boolean,
  ): Values[] | undefined {
    const source =
      this.kept.length === 0 &&
      equations.length > 1 &&
      equations.find(({ poly }) => isEasy(poly) && factorsOf(poly).length > 1);
    if (!source) return undefined;
    const factors = factorsOf(source.poly);
    const cases = distinctPolys(factors).map((factor) => this.derived(factor));
    const tags = cases.map((one) => tex`$${called(one)}$`);
    this.add({
      name: 'factor',
      title: { en: tex`Factor $${called(source)}$`, zh: tex`把 $${called(source)}$ 因式分解` },
      why: {
        en: `One of the factors is 0, so take ${tags.join(' and ')} in turn.`,
        zh: `至少有一个因式为 0，对 ${tags.join('、')} 分别讨论。`,
      },
      numbers: [
        math`${treeOfFactors(factors)} = 0`,
        ...cases.map(({ poly, tag }) => withTag(zeroLine(poly), tag)),
      ],
    });
    return cases.flatMap((one) =>
      this.solve([one, ...equations.filter((other) => other !== source)], waiting),
    );
  }
}

/** How the reader may see the letters that follow their own lettering. */
const SEEN: Readonly<Record<string, readonly string[]>> = {
  centerX: ['a', 'h'],
  centerY: ['b', 'k'],
  slope: ['k', 'm'],
};
