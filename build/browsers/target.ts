import type { Plugin } from 'vite';
import OLDEST from './oldest.json' with { type: 'json' };

const target = Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`);

/** Lowers script and CSS for the oldest browsers, and refuses lookbehind, which cannot be lowered. */
export const oldestBrowsers: Plugin = {
  name: 'oldest-browsers',
  // iOS has prefixes of its own.
  config: ({ build }) => (build?.ssr ? {} : { build: { target: [...target, `ios${OLDEST.safari}`] } }),
  // In the output, so that a library's counts too, and so does one that is put together from strings.
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      const use = file.type === 'chunk' && /\(\?<[=!].{0,40}/.exec(file.code);
      if (use) this.error(`Safari ${OLDEST.safari} has no lookbehind, but ${file.fileName} has ${use[0]}`);
    }
  },
};
