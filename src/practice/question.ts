import type { Polynomial } from '../algebra/polynomial';
import type { Circle } from '../geometry';
import type { Text } from '../i18n/language';
import type { Random } from '../math/random';
import { Surd, type SurdLike } from '../math/surd';
import { surdPoint, type ExactPoint, type SurdPoint } from '../math/surdPoint';
import type { PointLike } from '../math/vector';
import type { Piece } from '../notation/math';
import type { Scene } from '../scene/fields';
import { curveMarks, sameAnswer, type Answer, type Form } from './answer';
import type { Level } from './seed';
import { dotMark, type Mark } from './sketch';

/** A known way to go wrong, and what it gives. Without `gives`, it cannot happen with these numbers. */
export interface Mistake<Value = Answer> {
  readonly name: string;
  readonly gives: Value | undefined;
  /** Names it kindly, and says how to mend it. */
  readonly says: Text;
  /** In some cases it does no harm. It is then left out, where any other would have the numbers drawn again. */
  readonly mayBeRight?: boolean;
}

/** A step of working that belongs to the question, and not to its lesson. */
export interface OwnStep {
  readonly title: Text;
  readonly why: Text;
  readonly numbers: readonly Piece[];
}

/** The lesson's scene with a question's numbers, and the steps that lead to the answer, if not all. */
export interface QuestionWorking<S> {
  readonly scene: Partial<S>;
  readonly from?: string;
  /** The figure is drawn as at this step. */
  readonly until?: string;
  /** Leaves out the other steps in that range. */
  readonly only?: readonly string[];
  readonly before?: OwnStep;
  readonly after?: OwnStep;
}

/** What every kind of question has. Texts may hold `$math$`, and the prompt is whole without the picture. */
interface Asking<Value, S> {
  readonly prompt: Text;
  readonly answer: Value;
  readonly mistakes: readonly Mistake<Value>[];
  readonly hint: Text;
  /** Drawn while the question is open, so they must not give the answer away. */
  readonly givens?: readonly Mark[];
  /** Drawn as well, once the student has answered. */
  readonly reveals?: readonly Mark[];
  readonly working: QuestionWorking<S>;
}

export interface Question<S = Scene> extends Asking<Answer, S> {
  /** Pictures an answer, right or wrong. */
  readonly draw: (answer: Answer) => readonly Mark[];
  readonly options?: Readonly<Record<string, Text>>;
  readonly form?: Form;
  /** The answer is a length, so ± is a mistake. */
  readonly isLength?: boolean;
  /** The letters that stand for a number that is asked for. An answer's label is held against them. A length is r, unless this says otherwise. */
  readonly asks?: readonly string[];
  /** The circle whose center or radius is asked for. The other may be given too. */
  readonly circle?: Circle;
  /** The point or the circle is dragged into place, on a grid this fine. */
  readonly dragBy?: number;
}

/** What marking needs to know of a question. */
export type Markable = Pick<
  Question,
  'answer' | 'mistakes' | 'form' | 'isLength' | 'asks' | 'circle' | 'dragBy'
> &
  Partial<Pick<Question, 'prompt'>>;

export interface QuestionType<S = Scene> {
  readonly name: string;
  /** All three, unless it says otherwise. */
  readonly levels?: readonly Level[];
  /** Returns nothing where the draw is no good, and is then asked again. */
  readonly make: (random: Random, level: Level) => Question<S> | undefined;
}

function tagged<Value>(
  { answer, mistakes }: Asking<Value, unknown>,
  tag: (value: Value) => Answer,
): Pick<Question, 'answer' | 'mistakes'> {
  return {
    answer: tag(answer),
    mistakes: mistakes.flatMap(({ gives, ...mistake }) =>
      gives === undefined || (mistake.mayBeRight && sameAnswer(tag(gives), tag(answer)))
        ? []
        : { ...mistake, gives: tag(gives) },
    ),
  };
}

export function askNumber<S>(
  asking: Asking<SurdLike, S> &
    Pick<Question, 'isLength' | 'asks' | 'circle' | 'form'> & {
      readonly draw: (value: number) => readonly Mark[];
    },
): Question<S> {
  return {
    ...asking,
    ...tagged(asking, (value) => ({ kind: 'number', value: Surd.of(value) })),
    draw: ({ kind, value }) => (kind === 'number' ? asking.draw(Number(value)) : []),
  };
}

export function askPoint<S>(
  asking: Asking<ExactPoint, S> &
    Pick<Question, 'dragBy' | 'circle'> & {
      readonly draw?: (point: SurdPoint) => readonly Mark[];
      /** Where an answer lies on the grid, if it is measured along other axes. */
      readonly place?: (point: SurdPoint) => PointLike;
    },
): Question<S> {
  return {
    ...asking,
    ...tagged(asking, (value) => ({ kind: 'point', value: surdPoint(value) })),
    draw: ({ kind, value }) =>
      kind === 'point' ? [dotMark(asking.place?.(value) ?? value), ...(asking.draw?.(value) ?? [])] : [],
  };
}

export function askEquation<S>(
  asking: Asking<Polynomial, S> & Pick<Question, 'form' | 'dragBy'>,
): Question<S> {
  return {
    ...asking,
    ...tagged(asking, (value) => ({ kind: 'equation', value })),
    draw: ({ kind, value }) => (kind === 'equation' ? curveMarks(value) : []),
  };
}

/** With so few options, mistakes often agree. The first to give a wrong option is the one that is named. */
export function askChoice<S, Option extends string>(
  asking: Asking<NoInfer<Option>, S> & { readonly options: Readonly<Record<Option, Text>> },
): Question<S> {
  const mistakes = asking.mistakes.filter(
    ({ gives }, index, all) =>
      gives !== asking.answer && all.findIndex((other) => other.gives === gives) === index,
  );
  return {
    ...asking,
    ...tagged({ ...asking, mistakes }, (value) => ({ kind: 'choice', value })),
    draw: () => [],
  };
}
