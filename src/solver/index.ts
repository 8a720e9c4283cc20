export { nameOf, nameTree } from '../algebra/read/statementTokens';
export { fixedPoints } from './answer/fixedPoints';
export type { Reason } from './answer/result';
export { askOf, solveProblem, type Answer } from './answer/solveProblem';
export type { Value } from './answer/values';
export { checkWorking, MOST_LINES, type Checked, type LineMark } from './check/checkWorking';
export { trueFigure } from './check/explain/drawing';
export type { Hint } from './check/hint';
export { readLine, type Piece } from './check/read/readLine';
export { figureOf, type Figure, type FigureRow, type Placing, type Shape } from './model/figure';
export { Model, verticalKey, type Choices } from './model/model';
export { LIMITS, type RowError } from './statement/faults';
export { readProblem, unknownsBehind, type Problem, type Row, type Unknown } from './statement/problem';
export {
  namesIn,
  readStatement,
  renamed,
  withParts,
  writePart,
  writeStatement,
  type Asking,
  type Statement,
} from './statement/statement';
export {
  entryFor,
  KIND_NAMES,
  slotOf,
  VOCABULARY,
  WORD_NAMES,
  type Entry,
  type Kind,
  type Word,
} from './statement/vocabulary';
export type { OtherWay, SolverStep } from './working/sheet';
