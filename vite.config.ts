import react from '@vitejs/plugin-react';
import { build, mergeConfig, type UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { oldestBrowsers } from './build/browsers/target.ts';
import { listings } from './build/listings.ts';
import { trimMathFonts, trimMathMetrics } from './build/mathFonts.ts';
import { command, singleFile, site } from './build/outputs.ts';
import { trimKatex } from './build/trimKatex.ts';

/** Each is a mode, which `vite build` runs after building the site. */
const OTHER_OUTPUTS: Record<string, () => UserConfig> = { 'single-file': singleFile, command };

/** Tests that render a page or touch its storage, and so get a new one each. */
const STATEFUL_TESTS = ['test/!(lessons)/**/*.test.tsx', 'test/{app,arena,player,reader}/**/*.test.ts'];

const shared = defineConfig({
  // Relative, so that the site works in any folder of any host.
  base: './',
  plugins: [listings, trimMathMetrics, trimKatex, oldestBrowsers, react()],
  css: { postcss: { plugins: [trimMathFonts] } },
  builder: {
    async buildApp(builder) {
      if (builder.environments.client) await builder.build(builder.environments.client);
      for (const mode of Object.keys(OTHER_OUTPUTS)) await build({ mode, logLevel: 'warn' });
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'pages', include: STATEFUL_TESTS } },
      // Starting a DOM and importing the lessons costs more than most files' tests, so these share both.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: STATEFUL_TESTS,
          isolate: false,
        },
      },
    ],
    // So that formulas are tested with the KaTeX that is shipped.
    server: { deps: { inline: ['katex'] } },
    environment: 'happy-dom',
    // Most of what the tests allocate dies young, and more room for that spares the collector.
    execArgv: ['--max-semi-space-size=64', '--min-semi-space-size=64'],
    setupFiles: 'test/setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

export default defineConfig(({ mode }) => mergeConfig(shared, (OTHER_OUTPUTS[mode] ?? site)()));
