import { partsOf, type Expression } from '../../algebra/expression';
import { linesOf, type Step } from '../../derivation/step';
import { sentences, type Text } from '../../i18n/language';
import { plain } from '../../notation/plain';
import { tex } from '../../notation/tex';
import { solveProblem } from '../answer/solveProblem';
import { areOneEquation } from './explain/algebraSlips';
import { isNear, worth } from './figure/worth';
import type { Judged, Progress } from './progress';
import { hasAxis, hasSquaredBracket, isConstant, lettersOf, linksOf, type Claim } from './read/claim';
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
  return (
    areOneEquation(mine, theirs) &&
    hasSquaredBracket(mine.left) === hasSquaredBracket(theirs.left) &&
    isConstant(mine.right) === isConstant(theirs.right) &&
    partsOf(mine.left).length <= partsOf(theirs.left).length + 2
  );
}

/** The first step of the model answer beyond the furthest one that the student has reached. */
export function hintFor(
  problemText: string,
  open: Progress | undefined,
  entries: readonly (Judged & { line: number })[],
): Hint | undefined {
  const steps =
    solveProblem(problemText).answers.find(({ row }) => row === open?.result.rows.at(-1))?.steps ?? [];
  const slip = entries.find(({ verdict }) => verdict.status === 'wrong');
  const right = entries.filter(
    ({ verdict, line }) => verdict.status === 'right' && line < (slip?.line ?? Infinity),
  );
  const isReached = (step: Step): boolean =>
    linesOf(step)
      .slice(-1)
      .flatMap((line) => readLine(plain(line), { kind: 'variable', name: '#' }).claims.slice(-1))
      .some((book) => right.some(({ claim }) => agree(claim, book)));
  const step = steps[Math.min(steps.map(isReached).lastIndexOf(true) + 1, steps.length - 1)];
  if (!step) return undefined;
  const back = slip && { en: `Go back to line ${slip.line + 1}.`, zh: `回到第 ${slip.line + 1} 行。` };
  return { title: step.title, says: sentences(back, step.ask?.().hint ?? step.why), lines: linesOf(step) };
}
