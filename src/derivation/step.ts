import type { Expression } from '../algebra/expression';
import type { Values } from '../algebra/letters/poly';
import type { Text } from '../i18n/language';
import type { Ask } from './ask';
import type { Mark } from './marks';

/** Texts may hold `$math$`. A line that starts with a relation continues the one above. */
export interface Step<Name extends string = string> {
  /** In a lesson it stands in links, so there it never changes. */
  readonly name: Name;
  readonly title: Text;
  readonly why: Text;
  readonly letters?: readonly Expression[];
  readonly numbers?: readonly Expression[];
  /** Whatever gives the verdict away goes here, and is withheld while it is concealed. */
  readonly conclusion?: { readonly lines?: readonly Expression[]; readonly text?: Text };
  /** What it adds to the figure. A lesson may draw its own instead. */
  readonly marks?: readonly Mark[];
  /** The same for a step in letters, which is drawn wherever its unknowns stand. */
  readonly marksAt?: (values: Values) => readonly Mark[];
  /** What to ask before the step is told. It is made on demand, since a drag has no use for it. */
  readonly ask?: () => Ask;
}

/** An object with the name that working calls it by. */
export type Named<Value> = Value & { readonly name: Expression };

/** What a method returns. */
export interface Worked<Result, Steps extends readonly Step[] = readonly Step[]> {
  readonly result: Result;
  readonly steps: Steps;
}

export const linesOf = ({ letters = [], numbers = [], conclusion }: Step): Expression[] => [
  ...letters,
  ...numbers,
  ...(conclusion?.lines ?? []),
];
