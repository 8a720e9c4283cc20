import { partsOf, type Expression } from '../../../algebra/expression';
import type { Span } from '../../../algebra/read/problem';
import { dotMark, type Mark } from '../../../derivation/marks';
import type { Text } from '../../../i18n/language';
import { math } from '../../../notation/math';
import { handy } from '../../../notation/rounding';
import { tex } from '../../../notation/tex';
import { constructionsIn } from '../figure/constructions';
import type { Solved } from '../figure/parts';
import { across, commonPoints, levelOf, pointsOn, type Spot } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { fit, probesAround, realNear } from '../figure/solving';
import { gapOf, isNear, isTrue, isWrittenFor, worth, type Values } from '../figure/worth';
import { drawnBy } from '../judge/declared';
import { setOf } from '../judge/sets';
import type { Judged } from '../progress';
import {
  hasAxis,
  isAxis,
  isEquality,
  lettersOf,
  linksOf,
  nameIn,
  settledBy,
  sidesOf,
  subjectOf,
  type Claim,
  type Link,
} from '../read/claim';
import { algebraSlip, areOneEquation } from './algebraSlips';
import { flippedTerm, nearest, partOfCircle, partOfPair, strayNumber } from './difference';
import { drawingOf } from './drawing';
import { knownSlip, type Slip } from './knownSlips';
import { keyOf } from '../../../algebra/valueOf';

/** Why a line is wrong. It never holds the right line. */
export interface Explanation {
  readonly says: Text;
  /** The name of the mistake, where it is a known one. */
  readonly slip?: string;
  /** What the line would draw. */
  readonly drawn: readonly Mark[];
  /** A point that it should fit, and does not. */
  readonly breaks: readonly Mark[];
  /** The place in the line of the part that is wrong. */
  readonly differs?: Span;
}

const SLIPS = {
  'dropped-root': {
    en: 'This keeps only some of the solutions. A square, or bars, can be undone in two ways: write the other as well.',
    zh: '漏解了。开平方或去绝对值都有两种情况，把另一种也写出来。',
  },
  'not-turned': {
    en: 'Multiplying or dividing by a negative number turns an inequality around.',
    zh: '不等式两边同乘或同除以一个负数，不等号要改变方向。',
  },
  'wrong-side': {
    en: 'The ends are right, but this is the wrong side of them. Try one value from each stretch.',
    zh: '端点对了，但区间取反了。在每一段里各取一个值试一试。',
  },
  'ends-included': {
    en: 'Look at the ends. Does the condition still hold when the two sides are equal?',
    zh: '检查端点：取等号时，条件还成立吗？',
  },
  'term-sign': {
    en: 'Check the sign of the marked term. A term changes its sign when it moves to the other side.',
    zh: '检查标出的那一项的符号。移项要变号。',
  },
  'roots-sign': {
    en: 'The signs are the wrong way round. Put a root back into the equation above, and see whether it gives 0.',
    zh: '符号弄反了。把根代回上面的方程，看看是否成立。',
  },
  'mismatched-pair': {
    en: 'Each $x$ goes with its own $y$. Put this $x$ into the line to find it.',
    zh: '横、纵坐标配错了。把这个 $x$ 代入直线方程，求出对应的 $y$。',
  },
  'square-for-length': {
    en: 'A length has been set against a square. Compare $d$ with $r$, or $d^2$ with $r^2$.',
    zh: '长度和平方混在一起了。应该比较 $d$ 与 $r$，或者 $d^2$ 与 $r^2$。',
  },
  'radius-not-squared': {
    en: 'The right side of a circle’s equation is $r^2$, not $r$.',
    zh: '圆的标准方程右边是 $r^2$，不是 $r$。',
  },
} as const satisfies Record<string, Text>;

const named = (name: keyof typeof SLIPS): Slip => ({ name, says: SLIPS[name] });
const written = (value: number): Expression => handy(realNear(value));
const pair = ({ x, y }: Spot): Expression => math`(${written(x)}, ${written(y)})`;
const letterIn = (links: readonly Link[], key: string): Expression | undefined =>
  key.startsWith('#')
    ? undefined
    : sidesOf(links)
        .flatMap(partsOf)
        .find((part) => part.kind === 'variable' && keyOf(part) === key);

function setSlip({ claim, verdict: { fault, set, part } }: Judged, above?: Link): Slip | undefined {
  if (!set || (fault?.kind !== 'extra' && fault?.kind !== 'leftOut')) return undefined;
  if (fault.isEnd) return named('ends-included');
  const before =
    above && lettersOf([above]).join() === fault.letter ? setOf([[above]], fault.letter) : undefined;
  const has = before?.has ?? part?.spread?.has;
  const between = (before ? probesAround([...before.turns, ...set.probes]) : set.probes).filter(
    (_, index) => index % 2 === 0,
  );
  if (!between.every((value) => set.has(value) !== has?.(value))) return undefined;
  return named(linksOf(claim).length === 1 && before?.ends.length === 1 ? 'not-turned' : 'wrong-side');
}

/** Slips that show against the solutions, and not against the line above. */
function slipInValues({ claim, verdict }: Judged, scene: Scene): Slip | undefined {
  const { common, circles, distances } = constructionsIn(scene);
  if (claim.kind === 'point') {
    const [x, y] = claim.forms.at(-1) ?? [];
    const isMixed = common.some(
      (spots) => x && y && spots.some((p) => isWrittenFor(x, p.x)) && spots.some((p) => isWrittenFor(y, p.y)),
    );
    return isMixed ? named('mismatched-pair') : undefined;
  }
  const links = linksOf(claim);
  const [link, more] = links;
  if (!link || claim.kind !== 'relation') return undefined;
  if (!verdict.fault && verdict.kept?.length && verdict.lost?.length) return named('dropped-root');
  const [letter = '', other] = lettersOf(links);
  const mirrored = (values: Record<string, number>): boolean =>
    claim.options.some((option) => option.every((one) => isTrue(one, { [letter]: -Number(values[letter]) })));
  const cases = [...(verdict.kept ?? []), ...(verdict.lost ?? [])];
  if (!other && links.every(isEquality) && cases.length > 1 && cases.every(({ values }) => mirrored(values)))
    return named('roots-sign');
  if (more) return undefined;
  if (!isEquality(link) && [letter, other].sort().join() === 'd,r')
    return circles.some(({ squared }) =>
      distances.some(
        (d) => isTrue(link, { d: d * d, r: Math.sqrt(squared) }) || isTrue(link, { d, r: squared }),
      ),
    )
      ? named('square-for-length')
      : undefined;
  const isSize = (side: Expression, power: number): boolean =>
    circles.some(({ squared }) => isNear(worth(side, scene.letters), squared ** power));
  return letter in scene.letters && isSize(link.left, 1) && isSize(link.right, 0.5)
    ? named('radius-not-squared')
    : undefined;
}

/** A point of the true path that the wrong one misses, with tidy coordinates if it has any. */
function pointOff(link: Link, scene: Scene): Spot | undefined {
  const wrong = drawnBy(link, scene.letters);
  const { stated } = constructionsIn(scene);
  const alike = scene.paths.filter(({ value }) => value.kind === wrong.kind);
  const candidates = (
    alike.some(({ isAsked }) => isAsked) ? alike.filter(({ isAsked }) => isAsked) : alike
  ).flatMap(({ all }) => all);
  const right = nearest(candidates, (path) =>
    pointsOn(path).reduce((sum, { x, y }) => sum + Math.abs(levelOf(wrong)(x, y)), 0),
  );
  if (!right) return undefined;
  const start = right.kind === 'circle' ? right.center : { x: 0, y: 0 };
  const grid = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5].flatMap((step) =>
    commonPoints(across(1, 0, { x: Math.round(start.x) + step, y: 0 }), right),
  );
  const off = [...stated.filter(({ x, y }) => isNear(levelOf(right)(x, y), 0)), ...grid].filter(
    (spot) => isTrue(link, { ...scene.letters, ...spot }) === false,
  );
  return off.find(({ x, y }) => isNear(x, Math.round(x)) && isNear(y, Math.round(y))) ?? off[0];
}

const doesNotWork = (value: Expression): Text => ({
  en: tex`This line allows $${value}$. Try that in the problem: it does not work.`,
  zh: tex`按这一行，可以有 $${value}$，但代入原题并不成立。`,
});

/** Small values at which one equation holds and the other does not. */
function fittingOnly(right: Link, wrong: Link): Values | undefined {
  const [first = '', ...others] = lettersOf([right]);
  const tries = [0, 1, -1, 2, -2, 3].flatMap((value) => {
    const rest = Object.fromEntries(others.map((name) => [name, value]));
    const found = fit([first], (values) => [gapOf(right)({ ...rest, ...values })]);
    return found && isTrue(wrong, { ...rest, ...found }) === false ? [{ ...found, ...rest }] : [];
  });
  return tries.find((values) => realNear(Number(values[first])).rational) ?? tries[0];
}

/** The two sides' values at the solution, or at 0 for what was meant to hold everywhere. Neither is the answer. */
function unequalSides(links: readonly Link[], solution: Values): Text | undefined {
  const [axis = '', other] = lettersOf(links);
  const isAnywhere = isAxis(axis) && !other;
  const values = isAnywhere ? { [axis]: 0 } : solution;
  const link = links.find((one) => isTrue(one, values) === false);
  if (!link || subjectOf([link]) || nameIn(link.right)) return undefined;
  const [left, right] = [link.left, link.right].map((side) => written(worth(side, values))) as [
    Expression,
    Expression,
  ];
  const at = isAnywhere ? math`${letterIn(links, axis) ?? axis} = 0` : undefined;
  return {
    en: tex`${at ? tex`With $${at}$` : 'With the problem’s solution put in'}, the left side comes to $${left}$ and the right to $${right}$. Check it term by term.`,
    zh: tex`${at ? tex`取 $${at}$` : '把本题的解代入'}，左边是 $${left}$，右边是 $${right}$。请逐项检查。`,
  };
}

/** A number or a point that breaks the line. */
function counterexample(
  { claim, verdict: { fault, kept = [], lost = [] } }: Judged,
  scene: Scene,
  above?: Link,
): { says: Text; at?: Spot } {
  const links = linksOf(claim);
  const link = links.at(-1);
  if (fault?.kind === 'arithmetic')
    return {
      says: {
        en: tex`Work out $${fault.link.left}$ again: the marked part does not follow from it.`,
        zh: tex`再算一算 $${fault.link.left}$：标出的部分与它不符。`,
      },
    };
  if (fault && 'value' in fault) {
    const letter = letterIn(links, fault.letter);
    const value = letter ? math`${letter} = ${written(fault.value)}` : written(fault.value);
    return fault.kind === 'extra'
      ? { says: doesNotWork(value) }
      : {
          says: {
            en: tex`$${value}$ works in the problem, but this line leaves it out.`,
            zh: tex`$${value}$ 符合题意，但这一行把它漏掉了。`,
          },
        };
  }
  const [x, y] = claim.kind === 'point' ? (claim.forms.at(-1) ?? []) : [];
  if (x && y)
    return {
      says: {
        en: tex`Find $(${x}, ${y})$ in the figure: it is not where this point has to be.`,
        zh: tex`在图中找到 $(${x}, ${y})$：这个点不应该在那里。`,
      },
    };
  const letters = lettersOf(links);
  const at =
    link && lettersOf([link]).sort().join() === 'x,y' && Object.keys(scene.letters).length === 0
      ? pointOff(link, scene)
      : undefined;
  if (at)
    return {
      at,
      says: {
        en: tex`The point $${pair(at)}$ has to fit this equation. Put it in: it does not.`,
        zh: tex`点 $${pair(at)}$ 应该满足这个方程，但代入后并不成立。`,
      },
    };
  const [key = '', other] = letters;
  const letter = letterIn(links, key);
  const isSolvedFor = isAxis(key) || key in scene.letters || (above && !subjectOf(links));
  if (letter && !other && link && isSolvedFor && claim.kind === 'relation') {
    const solutions = [...kept, ...lost].map(({ values }) => Number(values[key]));
    const roots = setOf(claim.options, key)?.ends.filter(
      (value) => !solutions.some((one) => isNear(one, value)),
    );
    if (roots?.[0] !== undefined) return { says: doesNotWork(math`${letter} = ${written(roots[0])}`) };
  }
  const values = link && above && other ? fittingOnly(above, link) : undefined;
  const both = Object.entries(values ?? {}).flatMap(([name, value]) =>
    [letterIn(links, name) ?? []].flat().map((one) => math`${one} = ${written(value)}`),
  );
  if (both.length > 1) {
    const list: Expression = { kind: 'row', parts: both, signs: both.slice(1).map(() => ',') };
    return {
      says: {
        en: tex`$${list}$ fits the equation that this came from, but not this one.`,
        zh: tex`$${list}$ 满足变形前的方程，却不满足这一行。`,
      },
    };
  }
  if (claim.kind === 'word')
    return {
      says: {
        en: 'That is not what the numbers say. Compare them again, and look at the figure.',
        zh: '结论与数据不符。再比较一下，并对照图形。',
      },
    };
  const sides = unequalSides(links, lost[0]?.values ?? {});
  if (sides) return { says: sides };
  return links.some((one) => subjectOf([one]))
    ? {
        says: {
          en: 'That is not its value in this problem. Check the numbers that went into it.',
          zh: '它在本题中不是这个值。检查一下代入的数。',
        },
      }
    : {
        says: {
          en: 'The problem’s solution does not fit this line. Check it term by term.',
          zh: '本题的解不满足这一行。请逐项检查。',
        },
      };
}

/** The latest equation that the wrong one may have come from: the student's own, or else the problem's. */
function linkAbove(wrong: Link, earlier: readonly Claim[], scene: Scene): Link | undefined {
  const given = scene.paths.flatMap(({ thing }): Link | [] => {
    const [left, right] = thing?.tree?.kind === 'chain' ? thing.tree.parts : [];
    return left && right ? { left, sign: '=', right } : [];
  });
  const letters = (link: Link): string => lettersOf([link]).sort().join();
  const isAlike = (link: Link): boolean =>
    letters(link) === letters(wrong) &&
    (!hasAxis(link) || drawnBy(link, scene.letters).kind === drawnBy(wrong, scene.letters).kind);
  return [...given, ...earlier.flatMap(linksOf)].filter(isAlike).at(-1);
}

export function explain(judged: Judged, earlier: readonly Claim[], problem: Solved): Explanation {
  const { claim, verdict } = judged;
  const scene = (verdict.lost?.[0]?.scene ?? (verdict.part ?? problem.parts[0])?.scenes[0]) as Scene;
  const links = linksOf(claim);
  const last = links.at(-1);
  const above = last && lettersOf([last]).length > 0 ? linkAbove(last, earlier, scene) : undefined;
  const isRewritten =
    last && above && isEquality(last) && !areOneEquation(last, above) && settledBy(links).length === 0;
  const flipped = isRewritten ? flippedTerm(last, above) : undefined;
  const slip =
    verdict.fault?.kind === 'arithmetic'
      ? undefined
      : (setSlip(judged, above) ??
        (isRewritten ? algebraSlip(last, above) : undefined) ??
        knownSlip(claim, scene) ??
        slipInValues(judged, scene) ??
        (flipped && named('term-sign')));
  const shown = slip ? { says: slip.says, at: undefined } : counterexample(judged, scene, above);
  const pairOfPoint = claim.kind === 'point' ? claim.forms.at(-1) : undefined;
  const differs =
    verdict.fault?.kind === 'arithmetic'
      ? verdict.fault.link.right
      : pairOfPoint
        ? partOfPair(pairOfPoint, scene)
        : last &&
          (flipped ??
            partOfCircle(last, scene) ??
            (isRewritten ? strayNumber(last, above) : undefined) ??
            (links[0] &&
            subjectOf(links) &&
            settledBy(links).length < 2 &&
            !verdict.set &&
            slip?.name !== 'dropped-root'
              ? links[0].right
              : undefined));
  return {
    says: shown.says,
    slip: slip?.name,
    drawn: slip?.name === 'dropped-root' ? [] : drawingOf(claim, scene, problem),
    breaks: shown.at ? [dotMark(shown.at, { label: pair(shown.at) })] : [],
    differs:
      differs?.start === undefined ? undefined : { start: differs.start, end: differs.end ?? differs.start },
  };
}
