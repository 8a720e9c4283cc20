export interface Line {
  readonly text: string;
  /** The function that it is in. Names are in camel case, whatever the language. */
  readonly owner: string;
  /** The variable that it sets, or `return`. */
  readonly sets?: string;
  /** The same for a line and its twins in the other languages. */
  readonly key?: string;
}

export const camelCase = (name: string): string =>
  name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

export const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const FUNCTION = /^(?:def|function) (\w+)/;
const STATEMENT = /^ +(?:(return)\b|(?:const |let )?(\w+)(?:: [^=]+)? [-+*]?= )/;

export function linesOf(source: string): Line[] {
  const seen = new Map<string, number>();
  let owner = '';
  return source.split('\n').map((text) => {
    owner = camelCase(FUNCTION.exec(text)?.[1] ?? owner);
    const [, returns, variable] = STATEMENT.exec(text) ?? [];
    const sets = returns ?? (variable && camelCase(variable));
    if (!sets) return { text, owner };
    const name = `${owner}.${sets}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { text, owner, sets, key: `${name}.${seen.get(name)}` };
  });
}
