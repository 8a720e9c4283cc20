import type { SurdLike } from '../../math/surd';
import type { Term } from '../../notation/terms';
import type { Solved } from '../lesson';

export const CODE_LANGUAGES = ['python', 'javascript', 'typescript'] as const;

export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** What listings take and return. */
export type Value = number | boolean | null | readonly Value[];

/** An exact number, or a list of them. It becomes a float on the way in. */
export type Argument = SurdLike | readonly Argument[];

/** What a `?listing` import gives. */
export interface Listing {
  /** Of the function to call, in TypeScript. */
  readonly name: string;
  readonly sources: Readonly<Record<CodeLanguage, string>>;
  readonly instrumented: (report: (line: number, value: Value) => Value) => (...values: Value[]) => Value;
}

/** A listing, applied to one scene. Names are spelled as in TypeScript. */
export interface Code<Name extends string = string> {
  readonly listing: Listing;
  readonly args: readonly Argument[];
  /** The lines of each step, by the variable that they set. `return` is the main function's; a helper's name is all of it. */
  readonly lit: Partial<Record<Name, readonly string[]>>;
  readonly terms: Partial<Record<Term, readonly string[]>>;
  /** The core's answer, and its values for the variables that decide it. Unless it is a yes or no, give it only where floats go wrong. */
  readonly exact?: { readonly result: Value; readonly values: Readonly<Record<string, SurdLike>> };
}

/** A lesson may show another listing at some steps. Without a step, it gives its main one. */
export type CodeOf = (solution: Solved, step?: string) => Code;

export function defineCode<Solution extends Solved<unknown>, Name extends string>(
  codeOf: (solution: Solution, step?: Name) => Code<Name>,
): CodeOf {
  return codeOf as unknown as CodeOf;
}
