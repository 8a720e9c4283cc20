import type { SurdPoint } from '../algebra';
import type { Polynomial } from '../algebra/polynomial';
import type { Text } from '../i18n/language';
import type { Random } from '../math/random';
import { Surd, type SurdLike } from '../math/surd';
import type { Scene } from '../scene/fields';
import { curveMarks, type Answer, type Form } from './answer';
import type { Level } from './seed';
import { dotMark, type Mark } from './sketch';

/** A known way to go wrong, and what it gives. Without `gives`, it cannot happen with these numbers. */
export interface Mistake<Value = Answer> {
  readonly name: string;
  readonly gives: Value | undefined;
  /** Names it kindly, and says how to mend it. */
  readonly says: Text;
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
  /** The lesson's scene with these numbers, and the steps that lead to the answer, if not all. */
  readonly working: { readonly scene: Partial<S>; readonly from?: string; readonly until?: string };
}

export interface Question<S = Scene> extends Asking<Answer, S> {
  /** Pictures an answer, right or wrong. */
  readonly draw: (answer: Answer) => readonly Mark[];
  readonly options?: Readonly<Record<string, Text>>;
  readonly form?: Form;
  /** The answer is a length, so ± is a mistake. */
  readonly isLength?: boolean;
  /** The point or the circle is dragged into place, on a grid this fine. */
  readonly dragBy?: number;
}

export interface QuestionType<S = Scene> {
  readonly name: string;
  /** All three, unless it says otherwise. */
  readonly levels?: readonly Level[];
  /** Returns nothing where the draw is no good, and is then asked again. */
  readonly make: (random: Random, level: Level) => Question<S> | undefined;
}

type PointValue = { readonly x: SurdLike; readonly y: SurdLike };

const surdPoint = ({ x, y }: PointValue): SurdPoint => ({ x: Surd.of(x), y: Surd.of(y) });

function tagged<Value>(
  { answer, mistakes }: Asking<Value, unknown>,
  tag: (value: Value) => Answer,
): Pick<Question, 'answer' | 'mistakes'> {
  return {
    answer: tag(answer),
    mistakes: mistakes.flatMap(({ gives, ...mistake }) =>
      gives === undefined ? [] : { ...mistake, gives: tag(gives) },
    ),
  };
}

export function askNumber<S>(
  asking: Asking<SurdLike, S> &
    Pick<Question, 'isLength'> & { readonly draw: (value: number) => readonly Mark[] },
): Question<S> {
  return {
    ...asking,
    ...tagged(asking, (value) => ({ kind: 'number', value: Surd.of(value) })),
    draw: ({ kind, value }) => (kind === 'number' ? asking.draw(Number(value)) : []),
  };
}

export function askPoint<S>(
  asking: Asking<PointValue, S> &
    Pick<Question, 'dragBy'> & { readonly draw?: (point: SurdPoint) => readonly Mark[] },
): Question<S> {
  return {
    ...asking,
    ...tagged(asking, (value) => ({ kind: 'point', value: surdPoint(value) })),
    draw: ({ kind, value }) => (kind === 'point' ? [dotMark(value), ...(asking.draw?.(value) ?? [])] : []),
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

export function askChoice<S, Option extends string>(
  asking: Asking<NoInfer<Option>, S> & { readonly options: Readonly<Record<Option, Text>> },
): Question<S> {
  return { ...asking, ...tagged(asking, (value) => ({ kind: 'choice', value })), draw: () => [] };
}
