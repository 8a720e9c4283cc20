import type { Expression } from '../../algebra/expression';
import { nameTree } from '../../algebra/read/statementTokens';
import { linesOf, type Step } from '../../derivation/step';
import { sentences, type Text } from '../../i18n/language';
import { plain } from '../../notation/plain';
import { tex } from '../../notation/tex';
import type { Result } from '../answer/result';
import { solveProblem } from '../answer/solveProblem';
import { areOneEquation } from './explain/algebraSlips';
import { isNear, worth } from './figure/worth';
import { senseOf } from './judge/meanings';
import { isSolvedFor, type Judged, type Progress } from './progress';
import {
  hasAxis,
  hasBothAxes,
  hasSquaredBracket,
  isConstant,
  lettersOf,
  linksOf,
  settledBy,
  termsOf,
  type Claim,
} from './read/claim';
import { readLine } from './read/readLine';

export interface Hint {
  readonly title: Text;
  readonly says: Text;
  /** The step worked out, for a student who asks for it. */
  readonly lines: readonly Expression[];
}

const THINGS: Readonly<Record<string, Text>> = {
  Center: { en: 'the center', zh: '圆心' },
  Radius: { en: 'the radius', zh: '半径' },
  Intersect: { en: 'the common points', zh: '交点坐标' },
  Tangent: { en: 'the tangent’s equation', zh: '切线方程' },
  Distance: { en: 'the distance', zh: '距离' },
  Chord: { en: 'the chord’s length', zh: '弦长' },
  Area: { en: 'the area', zh: '面积' },
  Slope: { en: 'the slope', zh: '斜率' },
  range: { en: 'the range', zh: '取值范围' },
  min: { en: 'the least value', zh: '最小值' },
  max: { en: 'the greatest value', zh: '最大值' },
  locus: { en: 'the path’s equation', zh: '轨迹方程' },
  circle: { en: 'the circle’s equation', zh: '圆的方程' },
  line: { en: 'the line’s equation', zh: '直线方程' },
  point: { en: 'the point', zh: '点的坐标' },
  word: { en: 'the conclusion, in words', zh: '文字结论' },
};

function nameFor({ result: { problem, rows, asking, things }, stated }: Progress): Text {
  const [asked] = problem.rows[rows.at(-1) ?? 0]?.statement?.parts ?? [];
  const [thing] = things;
  const isLetter =
    asked?.kind === 'variable' && asking === 'find' && (thing?.kind === 'number' || thing?.kind === 'point');
  const name = isLetter
    ? { en: tex`$${asked}$`, zh: tex` $${asked}$` }
    : (THINGS[asking] ??
      THINGS[asked?.kind === 'call' ? asked.name : ''] ??
      THINGS[thing?.kind ?? ''] ?? { en: 'the answer', zh: '答案' });
  return stated > 0 ? { en: `another solution for ${name.en}`, zh: `${name.zh}的另一个解` } : name;
}

export function missingFrom(open: readonly Progress[]): Text | undefined {
  const names = open.map(nameFor);
  const listed = (language: 'en' | 'zh', comma: string): string =>
    [...new Set(names.map((name) => name[language]))].join(comma);
  return names.length > 0
    ? { en: `Still to find: ${listed('en', ', ')}.`, zh: `还需求出：${listed('zh', '、')}。` }
    : undefined;
}

/** Whether two claims come to the same thing, in the same form. */
function agree(own: Claim, book: Claim): boolean {
  if (own.kind === 'point' && book.kind === 'point')
    return [0, 1].every((axis) =>
      isNear(
        ...([own, book].map(({ forms }) => worth(forms.at(-1)?.[axis] as Expression)) as [number, number]),
      ),
    );
  const [mine, theirs] = [linksOf(own).at(-1), linksOf(book).at(-1)];
  if (!mine || !theirs) return false;
  const isValue = (claim: Claim): boolean =>
    linksOf(claim).every(
      (link) =>
        isConstant(link.right) &&
        (isConstant(link.left) || link.left.kind !== 'sum') &&
        lettersOf([link]).length < 2,
    );
  if (isValue(own) && isValue(book) && !hasAxis(mine)) return isNear(worth(mine.right), worth(theirs.right));
  // Only in completing the squares is it the form that shows how far one has come.
  if (!hasBothAxes(mine))
    return areOneEquation(mine, theirs) && (hasAxis(mine) || isSolvedFor(own) === isSolvedFor(book));
  return (
    areOneEquation(mine, theirs) &&
    hasSquaredBracket(mine.left) === hasSquaredBracket(theirs.left) &&
    isConstant(mine.right) === isConstant(theirs.right) &&
    (['left', 'right'] as const).every((side) => termsOf(mine[side]).length === termsOf(theirs[side]).length)
  );
}

/** Where a way of working goes on after these claims, and the latest of them that it holds. */
function placeIn(steps: readonly Step[], own: readonly Claim[]): { next?: Step; latest: number } {
  let [next, latest] = [0, -1];
  steps.forEach((step, index) =>
    linesOf(step).forEach((line, at, lines) => {
      const book = readLine(plain(line), { kind: 'variable', name: '#' }).claims;
      const match = own.map((claim) => book.some((one) => agree(claim, one))).lastIndexOf(true);
      if (match < 0 || match < latest) return;
      // A step that reads off a center and a radius is not done with the center alone.
      const isDone =
        at === lines.length - 1 && book.slice(-1).some((one) => own.some((claim) => agree(claim, one)));
      if (match > latest || isDone) [next, latest] = [Math.max(next, index + Number(isDone)), match];
    }),
  );
  return { next: steps[Math.min(next, steps.length - 1)], latest };
}

/** The next move after a slope, or a line in one letter, whatever route led to it. */
function ownMove(claim: Claim, { things }: Result): Omit<Hint, 'lines'> | undefined {
  const links = linksOf(claim);
  const [name = '', other] = lettersOf(links);
  if (!name || other) return undefined;
  if (senseOf(name) === 'slope' && settledBy(links).length > 0 && things[0]?.kind === 'line')
    return {
      title: { en: 'From the slope to the line', zh: '由斜率写出方程' },
      says: {
        en: 'Make sure that this is the slope of the line that you want. Then put it, and a point of that line, into the point-slope form.',
        zh: '先确认这是所求直线的斜率，再把它和直线上的一个点代入点斜式。',
      },
    };
  if (name.length > 1 || name === 'Δ' || settledBy(links).some((one) => one.name) || isSolvedFor(claim))
    return undefined;
  const unknown = nameTree(name);
  return {
    title: { en: tex`Solve for $${unknown}$`, zh: tex`解出 $${unknown}$` },
    says: {
      en: tex`Your last line has only $${unknown}$ in it. Tidy it and solve it, and keep every solution that fits.`,
      zh: tex`上一行只含 $${unknown}$。整理后解出来，注意不要漏解。`,
    },
  };
}

/** The next move from the student's last right line, along whichever way of working is nearer to theirs. */
export function hintFor(
  problemText: string,
  open: Progress | undefined,
  entries: readonly (Judged & { line: number })[],
): Hint | undefined {
  const answer = solveProblem(problemText).answers.find(({ row }) => row === open?.result.rows.at(-1));
  if (!open || !answer) return undefined;
  const slip = entries.find(({ verdict }) => verdict.status === 'wrong');
  const own = entries
    .filter(({ verdict, line }) => verdict.status === 'right' && line < (slip?.line ?? Infinity))
    .map(({ claim }) => claim);
  const [usual, other] = [placeIn(answer.steps, own), placeIn(answer.otherWay?.steps ?? [], own)];
  const { next: step, latest } = other.latest > usual.latest ? other : usual;
  if (!step) return undefined;
  const last = own.at(-1);
  // The model answer goes on from a quadratic in x in its own way, by Δ or by solving it.
  const isInBook = latest === own.length - 1 && !!last && linksOf(last).some(hasAxis);
  const move = last && !isInBook ? ownMove(last, open.result) : undefined;
  const back = slip && { en: `Go back to line ${slip.line + 1}.`, zh: `回到第 ${slip.line + 1} 行。` };
  return {
    title: move?.title ?? step.title,
    says: sentences(back, move?.says ?? step.ask?.().hint ?? step.why),
    lines: linesOf(move ? (answer.steps.at(-1) ?? step) : step),
  };
}
