import type { Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { factorsOf } from '../../../algebra/letters/factor';
import {
  add,
  commonFraction,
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
  product,
  put,
  sub,
  termsOf,
  totalDegree,
  type Poly,
  type Values,
} from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Step } from '../../../derivation/step';
import { sentences } from '../../../i18n/language';
import { Surd } from '../../../math/surd';
import { distinct, row, sumOf } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { substituted, tex, treeOfFactors, treeOfPoly, treeOfQuantity, upright } from '../print';
import { valuesLine, zeroLine } from '../roots';
import { substituteBack } from './back';
import { hasRoots, MOST_DEGREE, tidy } from './demand';
import { called, withTag, type Equation, type SetUp } from './setUp';
import { solveAlone } from './solveAlone';

// Simultaneous equations, by the moves that are taught: subtract, substitute, factor. Where none helps, it gives up.

const lettersIn = ({ poly }: Equation): string[] => lettersOf(poly);

export class System {
  /** For a locus: the equation that is left in the kept letters. */
  rest?: Poly;
  private readonly positive: readonly string[];

  constructor(
    private readonly setUp: SetUp,
    private readonly kept: readonly string[] = [],
  ) {
    this.positive = setUp.radii;
  }

  private add(step: Step): void {
    this.setUp.sheet.add('system', undefined, step);
  }

  /** An equation that a move has given, with the lines that say so. One that is linear in one letter needs no tidying. */
  private derived(
    raw: Poly,
    before?: Expression,
    wasLinear = true,
  ): Equation & { readonly shown: readonly Expression[] } {
    const { poly } = tidy(raw, '=');
    if (isNumber(poly)) return { poly, shown: [] };
    const tag = this.setUp.nextTag();
    const lines =
      wasLinear && lettersOf(poly).length === 1 && totalDegree(poly) === 1
        ? [before ?? zeroLine(raw)]
        : distinct([before, zeroLine(poly)]);
    return {
      poly,
      tag,
      lines,
      shown: lines.map((line, index) => (index === lines.length - 1 ? withTag(line, tag) : line)),
    };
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
    if (lone && this.kept.length === 0) {
      const roots = solveAlone(lone, this.positive);
      if (roots.step) this.add(roots.step);
      return this.backFrom(roots.found, [...without(lone), ...waiting]);
    }
    const found =
      this.subtract(equations, waiting, (gap, from) => totalDegree(gap) < Math.min(2, totalDegree(from))) ??
      this.substitute(equations, waiting, ({ poly }) => totalDegree(poly) === 1) ??
      this.compareTangents(equations, waiting) ??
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

  /** Puts what is known into the other equations, for as long as that leaves one with a single letter. */
  private backFrom(starts: readonly Values[], equations: readonly Equation[]): Values[] {
    if (equations.length === 0 || starts.length === 0) return [...starts];
    const { found, stuck, step } = substituteBack(starts, equations, this.positive);
    if (step) this.add(step);
    return [...found, ...stuck.flatMap((known) => this.goOnFrom(known, equations))];
  }

  private goOnFrom(known: Values, equations: readonly Equation[]): Values[] {
    const next = equations.map((one) =>
      lettersIn(one).some((letter) => known[letter])
        ? this.derived(put(one.poly, known))
        : { ...one, shown: [] },
    );
    const given = tex`$${row(...Object.entries(known).map(([letter, value]) => valuesLine(letter, [value])))}$`;
    const changed = next.flatMap((one) => one.shown);
    if (changed.length > 0)
      this.add({
        name: 'put',
        title: { en: 'Put in what is known', zh: '代入已求出的值' },
        why: { en: `Put ${given} into the other equations.`, zh: `把 ${given} 代入其余方程。` },
        numbers: changed,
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
            why:
              totalDegree(gap) === 1 && totalDegree(dropped.poly) === 2
                ? { en: `In ${recipe}, the squares cancel.`, zh: `由 ${recipe}，消去二次项。` }
                : { en: `In ${recipe}, like terms cancel.`, zh: `由 ${recipe}，消去相同的项。` },
            numbers: result.shown,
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
      (lettersOf(poly).length === 1 ? -9 : 0) +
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
    const solved = math`${nameTree(letter)} = ${treeOfQuantity(value)}`;
    const targets = equations.filter((one) => one !== source && lettersIn(one).includes(letter));
    const results = targets.map(({ poly }) =>
      this.derived(
        Quantity.fraction(poly).at({ [letter]: value })?.top ?? NIL,
        math`${substituted(treeOfPoly(poly), { [letter]: treeOfQuantity(value) })} = 0`,
        totalDegree(poly) === 1,
      ),
    );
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
      numbers: [solved, ...results.flatMap(({ shown }) => shown)],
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
    const factors = factorsOf(source.poly).map(upright);
    const title = { en: tex`Factor $${called(source)}$`, zh: tex`把 $${called(source)}$ 因式分解` };
    const why = { en: 'One of the factors is 0.', zh: '至少有一个因式为 0。' };
    const step = { name: 'factor', title, why, numbers: [math`${treeOfFactors(factors)} = 0`] };
    return this.inTurn(
      step,
      distinctPolys(factors),
      equations.filter((other) => other !== source),
      waiting,
    );
  }

  /** Two cases of d = r that share their root or their radius differ only in what is between the bars. */
  private compareTangents(
    equations: readonly Equation[],
    waiting: readonly Equation[],
  ): Values[] | undefined {
    const [first, second] = this.kept.length === 0 ? equations.filter(({ signed }) => signed) : [];
    if (!first?.signed || !second?.signed) return undefined;
    const ratio = second.signed.div(first.signed);
    const [above, below] = [ratio.top, product(ratio.bottom)];
    if (hasRoots(ratio) || totalDegree(above) !== 1 || totalDegree(below) !== 1) return undefined;
    const whole = Surd.of(Number(commonFraction(above).rational?.d ?? 1));
    const [left, right] = [mul(above, whole), mul(below, whole)].map(upright) as [Poly, Poly];
    const [one, other] = [first, second].map((equation) => tex`$${called(equation)}$`);
    const step = {
      name: 'compare',
      title: { en: `Compare ${one} and ${other}`, zh: `比较 ${one} 与 ${other}` },
      why: {
        en: 'Go back to each $d = r$, and divide one by the other. Numbers with the same absolute value are equal or opposite.',
        zh: '把两个 $d = r$ 的式子相除。绝对值相等的两个数，相等或互为相反数。',
      },
      numbers: [math`|${treeOfPoly(left)}| = |${treeOfPoly(right)}|`],
    };
    const cases = [sub(left, right), add(left, right)].filter((poly) => !isNumber(poly));
    return this.inTurn(
      step,
      cases,
      equations.filter((equation) => equation !== second),
      waiting,
    );
  }

  /** Writes a step that ends in alternatives, and follows each. */
  private inTurn(
    step: Step,
    alternatives: readonly Poly[],
    rest: readonly Equation[],
    waiting: readonly Equation[],
  ): Values[] {
    const cases = alternatives.map((poly) => this.derived(poly));
    const tags = cases.map((one) => tex`$${called(one)}$`);
    this.add({
      ...step,
      why: sentences(step.why, {
        en: `So ${tags.join(' or ')} holds.`,
        zh: `所以 ${tags.join(' 或 ')} 成立。`,
      }),
      numbers: [...(step.numbers ?? []), ...cases.flatMap(({ shown }) => shown)],
    });
    return cases.flatMap((one, index) => {
      const [en, zh] = index === 0 ? ['First', '先'] : ['Now', '再'];
      this.setUp.sheet.remark({
        en: `${en} take the case ${tags[index]}.`,
        zh: `${zh}看 ${tags[index]} 的情况。`,
      });
      return this.solve([one, ...rest], waiting);
    });
  }
}
