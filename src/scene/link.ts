import type { Query } from './address';
import type { FieldValue, Scene } from './fields';
import { formatValue } from './format';
import type { ValueProblem } from './values';

export { formatAddress, parseAddress, type Address, type Query } from './address';
export { LINK_FORMAT, RESERVED_KEYS, strayKeys } from './linkKeys';
// Import it from its own file: it brings the reader of typed math, which a guided path opens without.
export { sceneFromQuery } from './sceneFromQuery';

/** Characters, in a link or in a saved scene. */
export const MOST_CAPTION = 300;

export interface LinkProblem {
  readonly key: string;
  readonly text: string;
  readonly problem: ValueProblem | { readonly code: 'unknownKey' | 'newerFormat' | 'badSeed' };
}

/** Every field, so that a new default never alters an old link. Only a text can be empty, and it starts so. */
export function sceneToQuery(scene: Scene): Query {
  const filledIn = Object.entries(scene).filter(([, value]) => value !== '');
  return Object.fromEntries(filledIn.map(([name, value]) => [name, formatValue(value)]));
}

const differs = (value: FieldValue, other: FieldValue = ''): boolean =>
  value !== other && formatValue(value) !== formatValue(other);

/** The names of the fields that differ. */
export function changedFields(a: Scene, b: Scene): string[] {
  return Object.entries(a).flatMap(([name, value]) => (differs(value, b[name]) ? [name] : []));
}

export const sameScene = (a: Scene, b: Scene): boolean =>
  !Object.entries(a).some(([name, value]) => differs(value, b[name]));

/** Reads a reserved key that takes one of a few words, and notes any other. */
export function readOption<Option extends string>(
  query: Query,
  key: string,
  options: readonly Option[],
  problems: LinkProblem[],
): Option | undefined {
  const text = query[key];
  const option = options.find((candidate) => candidate === text);
  if (text !== undefined && !option)
    problems.push({ key, text, problem: { code: 'unknownOption', options } });
  return option;
}
