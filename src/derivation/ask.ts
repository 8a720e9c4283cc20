import { partsOf, type Expression } from '../algebra/expression';
import type { Polynomial } from '../algebra/polynomial';
import type { Text } from '../i18n/language';
import type { RealLike } from '../math/real';
import { realOf } from '../math/root';
import { realPoint, type RealPoint, type RealPointLike } from '../math/surdPoint';
import type { PointLike } from '../math/vector';
import { treeOf, type Piece } from '../notation/math';
import { curveMarks, sameAnswer, type Answer, type Form } from './answer';
import { dotMark, type Mark } from './marks';

/** A known way to go wrong, and what it gives. Without `gives`, it cannot happen with these numbers. */
export interface Mistake<Value = Answer> {
  readonly name: string;
  readonly gives: Value | undefined;
  /** Names it kindly, and says how to mend it, without giving the answer. */
  readonly says: Text;
  /** In some cases it does no harm. Practice then leaves it out, where any other would have the numbers drawn again. */
  readonly mayBeRight?: boolean;
  /** It is left out wherever the answer or another mistake is the same, so adding it changes no seed’s questions. */
  readonly givesWay?: boolean;
}

/** Texts may hold `$math$`. */
interface Prompting {
  readonly prompt: Text;
  readonly hint: Text;
  /** One sentence, for after the right answer. */
  readonly why?: Text;
  /** Drawn while the ask is open, so they must not give the answer away. */
  readonly givens?: readonly Mark[];
  /** Drawn as well, once it is answered. */
  readonly reveals?: readonly Mark[];
}

interface Asking<Value> extends Prompting {
  readonly answer: Value;
  readonly mistakes: readonly Mistake<Value>[];
}

/** The learner drags until something holds. */
export interface Task extends Prompting {
  readonly kind: 'do';
  readonly isDone: boolean;
  /** Something that happens, not a place to stop, so that it counts even in mid-drag. */
  readonly isEvent?: boolean;
}

/** The learner chooses, places a point, fills in blanks or writes, and that is marked. */
export interface Query extends Asking<Answer> {
  readonly kind: 'predict' | 'place' | 'fill' | 'write';
  /** Pictures an answer, right or wrong. */
  readonly draw: (answer: Answer) => readonly Mark[];
  readonly options?: Readonly<Record<string, Text>>;
  /** The line whose blanks are to be filled. */
  readonly line?: Expression;
  readonly form?: Form;
  /** The answer is a length, so ± is a mistake. */
  readonly isLength?: boolean;
  /** The letters for the number that is asked for, to hold an answer's label against. A length is r, unless this says otherwise. */
  readonly asks?: readonly string[];
  /** The circle whose center or radius is asked for. The other may be given too. */
  readonly circle?: { readonly center: RealPointLike; readonly radiusSquared: RealLike };
  /** The point or the circle is dragged into place, on a grid this fine. */
  readonly dragBy?: number;
}

export type Ask = Task | Query;

/** What marking needs to know. */
export type Markable = Pick<Query, 'answer' | 'mistakes'> & Partial<Query>;

/** A practice question also says where its working is. That is passed along unread. */
interface With<Working> {
  readonly working: Working;
}

function built<Value, Working>(
  asking: Asking<Value> & Partial<With<Working>>,
  tag: (value: Value) => Answer,
  parts: Pick<Query, 'kind' | 'draw'>,
): Query & With<Working> {
  const answer = tag(asking.answer);
  const possible = asking.mistakes.flatMap(({ gives, ...mistake }) =>
    gives === undefined || (mistake.mayBeRight && sameAnswer(tag(gives), answer))
      ? []
      : { ...mistake, gives: tag(gives) },
  );
  const firm = [answer, ...possible.flatMap(({ gives, givesWay }) => (givesWay ? [] : gives))];
  const mistakes = possible.filter(
    ({ gives, givesWay }, index) =>
      !givesWay ||
      ![...firm, ...possible.slice(0, index).map((earlier) => earlier.gives)].some((other) =>
        sameAnswer(other, gives),
      ),
  );
  return { ...asking, answer, mistakes, ...parts, working: asking.working as Working };
}

export const askToDo = (task: Omit<Task, 'kind'>): Task => ({ ...task, kind: 'do' });

type NumberAsking = Asking<RealLike> &
  Pick<Query, 'isLength' | 'asks' | 'circle' | 'form'> & {
    readonly draw?: (value: number) => readonly Mark[];
  };

export function askNumber<Working>(asking: NumberAsking & Partial<With<Working>>): Query & With<Working> {
  return built<RealLike, Working>(asking, (value) => ({ kind: 'number', value: realOf(value) }), {
    kind: 'write',
    draw: ({ kind, value }) => (kind === 'number' && asking.draw?.(Number(value))) || [],
  });
}

type PointAsking = Asking<RealPointLike> &
  Pick<Query, 'dragBy' | 'circle'> & {
    readonly draw?: (point: RealPoint) => readonly Mark[];
    /** Where an answer lies on the grid, if it is measured along other axes. */
    readonly place?: (point: RealPoint) => PointLike;
  };

export function askPoint<Working>(asking: PointAsking & Partial<With<Working>>): Query & With<Working> {
  return built<RealPointLike, Working>(asking, (point) => ({ kind: 'point', value: realPoint(point) }), {
    kind: asking.dragBy ? 'place' : 'write',
    draw: ({ kind, value }) =>
      kind === 'point' ? [dotMark(asking.place?.(value) ?? value), ...(asking.draw?.(value) ?? [])] : [],
  });
}

type EquationAsking = Asking<Polynomial> & Pick<Query, 'form' | 'dragBy'>;

export function askEquation<Working>(asking: EquationAsking & Partial<With<Working>>): Query & With<Working> {
  return built<Polynomial, Working>(asking, (value) => ({ kind: 'equation', value }), {
    kind: asking.dragBy ? 'place' : 'write',
    draw: ({ kind, value }) => (kind === 'equation' ? curveMarks(value) : []),
  });
}

type ChoiceAsking<Option extends string> = Asking<NoInfer<Option>> & {
  readonly options: Readonly<Record<Option, Text>>;
  readonly draw?: (option: string) => readonly Mark[];
};

/** With so few options, mistakes often agree. The first to give a wrong option is the one that is named. */
export function askChoice<Option extends string, Working>(
  asking: ChoiceAsking<Option> & Partial<With<Working>>,
): Query & With<Working> {
  const all: readonly Mistake<string>[] = asking.mistakes;
  const mistakes = all.filter(
    ({ gives }, index) =>
      gives !== asking.answer && all.findIndex((other) => other.gives === gives) === index,
  );
  return built<string, Working>({ ...asking, mistakes }, (value) => ({ kind: 'choice', value }), {
    kind: 'predict',
    draw: ({ kind, value }) => (kind === 'choice' && asking.draw?.(value)) || [],
  });
}

interface BlanksAsking extends Omit<Asking<readonly Piece[]>, 'answer'> {
  /** The whole line, with `blank` around each part to fill in. A mistake gives one piece for each. */
  readonly line: Expression;
  readonly draw?: (filled: readonly Expression[]) => readonly Mark[];
}

export function askBlanks(asking: BlanksAsking): Query {
  const answer = partsOf(asking.line).flatMap((part) => (part.kind === 'blank' ? part.inner : []));
  return built<readonly Piece[], unknown>(
    { ...asking, answer },
    (pieces) => ({ kind: 'blanks', value: pieces.map(treeOf) }),
    {
      kind: 'fill',
      draw: ({ kind, value }) => (kind === 'blanks' && asking.draw?.(value)) || [],
    },
  );
}
