import type { LinkProblem, Query } from './link';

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

/** What a link holds that is neither one of these fields nor understood by every page. */
export function strayKeys(query: Query, fields: readonly string[] = []): LinkProblem[] {
  const known = [...fields, ...RESERVED_KEYS];
  return Object.entries(query).flatMap(([key, text]): LinkProblem[] => {
    if (key === 'format' && text !== String(LINK_FORMAT))
      return [{ key, text, problem: { code: 'newerFormat' } }];
    return known.includes(key) ? [] : [{ key, text, problem: { code: 'unknownKey' } }];
  });
}
