import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const OLDEST = require('./oldest.json');

/** MDN's tables of which browser has what. */
export const tables = require('@mdn/browser-compat-data');

const versionOf = (text) => Number.parseFloat(String(text).replace('≤', ''));

/** Which of the oldest browsers lack a feature of those tables. The build adds prefixes to CSS, but not to script. */
export function lacking(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(
      ([browser, oldest]) =>
        ![support[browser] ?? []]
          .flat()
          .some(
            ({ version_added, version_removed, flags, prefix, alternative_name }) =>
              versionOf(version_added) <= oldest &&
              !(versionOf(version_removed) <= oldest) &&
              !flags &&
              !alternative_name &&
              (prefixed || !prefix),
          ),
    )
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}
