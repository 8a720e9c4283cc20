import { MOST_CHARACTERS } from '../scene/solveLink';
import { textField, type SceneOf } from '../scene/fields';
import { figureOf, fixedPoints, readProblem, type Figure, type Placing, type Problem } from '../solver';
import { answersTo, type Answers } from './answers/answers';
import { withMoves } from './moves';
import { placingOf } from './placing';

export const fields = {
  /** The problem as it was stated, one row a line. */
  p: textField({ en: 'Problem', zh: '题目' }, MOST_CHARACTERS),
  /** Line for line, what dragging has made of those rows. */
  moved: textField({ en: 'Dragged rows', zh: '拖动后的条件' }, MOST_CHARACTERS),
  /** Where the unknowns stand. */
  at: textField({ en: 'Unknowns', zh: '未知量' }, 1000),
  /** The student's own working, one line a line. */
  w: textField({ en: 'Your working', zh: '你的过程' }, MOST_CHARACTERS),
  /** `other` takes the second way, where books teach two. */
  way: textField({ en: 'Method', zh: '解法' }, 10),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution extends Answers {
  readonly scene: Scene;
  /** The problem with its dragged numbers. */
  readonly text: string;
  readonly problem: Problem;
  readonly placing: Placing;
  readonly figure: Figure;
  readonly fixedPoints: ReturnType<typeof fixedPoints>;
}

let read: Pick<Solution, 'text' | 'problem' | 'fixedPoints'> | undefined;
const solutions = new WeakMap<Scene, Solution>();

/** A slide changes only the placing, so it neither reads nor solves again. */
export function solve(scene: Scene): Solution {
  const known = solutions.get(scene);
  if (known) return known;
  const text = withMoves(scene);
  if (read?.text !== text) {
    const problem = readProblem(text);
    read = { text, problem, fixedPoints: problem.unknowns.length > 0 ? fixedPoints(problem) : [] };
  }
  const answers = answersTo(text);
  const placing = placingOf(scene.at, answers.solutions);
  const solution = { scene, ...read, ...answers, placing, figure: figureOf(read.problem, placing) };
  solutions.set(scene, solution);
  return solution;
}
