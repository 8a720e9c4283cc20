import { sameAnswer } from '../../derivation/answer';
import type { Query } from '../../derivation/ask';
import type { Step } from '../../derivation/step';
import { centerMark, circleMark, dotMark, straightMark, type Mark } from '../../derivation/marks';
import { sentences, type Text } from '../../i18n/language';
import { ALL_STEPS, presetScene, workOut } from '../../lesson/working';
import { StillFigure } from '../../player/figure/StillFigure';
import type { Posed } from '../../player/practice/Exercise';
import {
  figureOf,
  nameTree,
  readProblem,
  solveProblem,
  unknownsBehind,
  type Figure,
  type Problem,
  type Shape,
} from '../../solver';
import { SOLVE } from '../../workbench/entry';
import { givensInWords } from '../../workbench/rows/prose';

/** One question of a teacher's own problem, or why it cannot be asked. */
export type ProblemQuestion =
  | { readonly ask: Query; readonly pose: () => Promise<Posed>; readonly fault?: undefined }
  | { readonly fault: Text };

const NOTHING_ASKED: Text = {
  en: 'It asks nothing yet. Add something to find.',
  zh: '还没有要求的内容，请添加一问。',
};

function marksOf(shape: Shape, name?: string): Mark[] {
  const label = name ? nameTree(name) : undefined;
  if (shape.kind === 'point') return [dotMark(shape, { label })];
  if (shape.kind === 'line') return [straightMark(shape, { label })];
  return shape.kind === 'circle' && !shape.side
    ? [circleMark(shape.center, shape.radius, { label }), centerMark(shape.center)]
    : [];
}

/** Only stated points are drawn at once. A circle or a construction would let the answer be read off the grid. */
function pictureOf(problem: Problem, figure: Figure): Pick<Query, 'givens' | 'reveals'> {
  const [givens, reveals]: [Mark[], Mark[]] = [[], []];
  problem.rows.forEach(({ statement }, row) => {
    if (statement?.kind !== 'object' || unknownsBehind(problem, row).length > 0) return;
    const marks = figure.rows[row]?.shapes.flatMap((shape) => marksOf(shape, shape.name)) ?? [];
    (statement.parts[0].kind === 'tuple' ? givens : reveals).push(...marks);
  });
  return { givens, reveals };
}

/** A step that asks for the same thing knows the ways to get it wrong, and how to picture them. */
function withMistakes(final: Query, steps: readonly Step[]): Query {
  const twin = [final, ...steps.flatMap((step) => step.ask?.() ?? [])].find(
    (ask): ask is Query =>
      ask.kind === final.kind && ask.mistakes.length > 0 && sameAnswer(ask.answer, final.answer),
  );
  return twin ? { ...final, mistakes: twin.mistakes, draw: twin.draw } : final;
}

/** A Solve problem as questions that stand alone: one for each thing to find, with the givens above it in words. */
export function questionsIn(text: string): ProblemQuestion[] {
  const { answers, errors } = solveProblem(text);
  const [error] = errors;
  if (answers.length === 0) return [{ fault: error?.message ?? NOTHING_ASKED }];
  return answers.map((answer): ProblemQuestion => {
    const final = answer.ask?.();
    if (error || !final) return { fault: error?.message ?? answer.message ?? NOTHING_ASKED };
    const isAsked = (row: number): boolean =>
      row !== answer.row && answers.some((other) => other.row === row);
    const own = text
      .split('\n')
      .filter((_, row) => row <= answer.row && !isAsked(row))
      .join('\n');
    const problem = readProblem(own);
    const figure = figureOf(problem);
    const givens = problem.rows.length > 1 ? givensInWords({ problem, figure }) : undefined;
    const ask = {
      ...withMistakes(final, answer.steps),
      ...pictureOf(problem, figure),
      prompt: sentences(givens, final.prompt),
    };
    async function pose(): Promise<Posed> {
      const lesson = await SOLVE.load();
      const working = workOut(lesson, presetScene(lesson, { scene: { p: own } }), ALL_STEPS);
      return { ask, steps: answer.steps, workedFigure: <StillFigure lesson={lesson} working={working} /> };
    }
    return { ask, pose };
  });
}
