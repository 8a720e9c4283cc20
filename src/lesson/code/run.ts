import { rounded } from '../../notation/rounding';
import { linesOf, snakeCase } from './lines';
import type { Argument, Code, CodeLanguage, Listing, Value } from './listing';

export interface Run {
  readonly args: readonly Value[];
  readonly result: Value;
  /** Every value that a line took, by the line's key. A line in a loop takes several. */
  readonly values: ReadonlyMap<string, readonly Value[]>;
  readonly valuesOf: (variable: string) => readonly Value[];
}

export const toValue = (argument: Argument): Value =>
  Array.isArray(argument) ? argument.map(toValue) : Number(argument);

/** The listing's function, with no record of its lines. */
export const callable = (listing: Listing): ((...values: Value[]) => Value) =>
  listing.instrumented((_, value) => value);

/** Runs the TypeScript listing, in floats. */
export function run({ listing, args }: Pick<Code, 'listing' | 'args'>): Run {
  const lines = linesOf(listing.sources.typescript);
  const values = new Map<string, Value[]>();
  const floats = args.map(toValue);
  const result = listing.instrumented((line, value) => {
    const key = lines[line]?.key ?? '';
    // A list is copied, because a later line may add to it.
    values.set(key, [...(values.get(key) ?? []), Array.isArray(value) ? [...value] : value]);
    return value;
  })(...floats);
  const valuesOf = (variable: string): Value[] =>
    lines.flatMap(({ sets, key = '' }) => (sets === variable ? (values.get(key) ?? []) : []));
  return { args: floats, result, values, valuesOf };
}

export const nameIn = (language: CodeLanguage, name: string): string =>
  language === 'python' ? snakeCase(name) : name;

export function literal(
  language: CodeLanguage,
  value: Value,
  digits: (value: number) => string = String,
): string {
  const isPython = language === 'python';
  if (typeof value === 'number') return digits(value);
  if (typeof value === 'boolean') return isPython ? (value ? 'True' : 'False') : String(value);
  if (value === null) return isPython ? 'None' : 'null';
  const items = value.map((item) => literal(language, item, digits)).join(', ');
  return isPython && value.length > 0 && !Array.isArray(value[0]) ? `(${items})` : `[${items}]`;
}

const MOST_ITEMS = 3;

/** Without the noise of floats: 0.3 for 0.30000000000000004, and ≈0.707 for what has no short form. */
function shortDigits(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const to = (places: number): number => Number(rounded(value, places));
  return to(9) === to(6) ? String(to(9)) : `≈${to(3)}`;
}

export function brief(language: CodeLanguage, value: Value): string {
  if (!Array.isArray(value) || value.length <= MOST_ITEMS + 1) return literal(language, value, shortDigits);
  return literal(language, value.slice(0, MOST_ITEMS - 1), shortDigits).replace(/.$/, ', …$&');
}

/** The line that calls the function on the scene's numbers, with its result unless that is withheld. */
export function callLine(
  language: CodeLanguage,
  name: string,
  { args, result }: Run,
  concealed: boolean,
): string {
  const call = `${nameIn(language, name)}(${args.map((value) => literal(language, value)).join(', ')})`;
  const [statement, comment] =
    language === 'python' ? [`print(${call})`, '  #'] : [`console.log(${call});`, ' //'];
  return concealed ? statement : `${statement}${comment} ${brief(language, result)}`;
}

/** What Copy gives: it runs as it is. */
export function program(
  language: CodeLanguage,
  code: Pick<Code, 'listing' | 'args'>,
  concealed = false,
): string {
  const { sources, name } = code.listing;
  return `${sources[language]}\n\n${callLine(language, name, run(code), concealed)}\n`;
}
