import { initialScene, type Fields, type FieldValue, type Scene } from './fields';
import { formatValue } from './format';
import { parseValue, type ValueProblem } from './values';

/** Raise it when a value changes its meaning, and keep reading the old one. A link without `format` is 1. */
export const LINK_FORMAT = 1;

/** Keys that no field may be named. */
export const RESERVED_KEYS = [
  'step',
  'lang',
  'mode',
  'tab',
  'seed',
  'hide',
  'format',
  'letters',
  'caption',
  'asking',
  'slide',
  'screen',
] as const;

/** Characters, in a link or in a saved scene. */
export const MOST_CAPTION = 300;

export type Query = Readonly<Record<string, string>>;

/** What follows the `#`: `#/<slug>?<query>`. Home has the empty slug. */
export interface Address {
  readonly slug: string;
  readonly query: Query;
}

export interface LinkProblem {
  readonly key: string;
  readonly text: string;
  readonly problem: ValueProblem | { readonly code: 'unknownKey' | 'newerFormat' | 'badSeed' };
}

export function parseAddress(hash: string): Address {
  const [, path = '', search = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // A plus is a plus here: in a form it would be a space.
  const query = Object.fromEntries(new URLSearchParams(search.replaceAll('+', '%2B')));
  return { slug: path.replace(/\/$/, ''), query };
}

/** Leaves , ; / and + as they are, so that a link can be read and edited by hand. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '')).replace(/%2C|%3B|%2F|%2B/g, decodeURIComponent);
}

export function formatAddress({ slug, query }: Address): string {
  const pairs = Object.entries(query).map(([key, value]) => `${encode(key)}=${encode(value)}`);
  return `#/${slug}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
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

/** Takes what is valid, keeps the default for the rest, and lists what it could not use. */
export function sceneFromQuery(fields: Fields, query: Query): { scene: Scene; problems: LinkProblem[] } {
  const scene = { ...initialScene(fields) };
  const problems: LinkProblem[] = [];
  // In the order of the fields, so that a pick is read after what it picks from.
  for (const key of new Set([...Object.keys(fields), ...Object.keys(query)])) {
    const text = query[key];
    if (text === undefined) continue;
    const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
    if (field) {
      const { value, problem } = parseValue(field, text, scene);
      if (problem) problems.push({ key, text, problem });
      else scene[key] = value;
    } else if (key === 'format' && text !== String(LINK_FORMAT)) {
      problems.push({ key, text, problem: { code: 'newerFormat' } });
    } else if (!RESERVED_KEYS.some((reserved) => reserved === key)) {
      problems.push({ key, text, problem: { code: 'unknownKey' } });
    }
  }
  return { scene, problems };
}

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
