import react from '@vitejs/plugin-react';
import type { Plugin } from 'postcss';
import { defineConfig } from 'vitest/config';
import { listings } from './vite.listings.ts';

/** The fonts that our formulas use. KaTeX lists twenty, each in three formats. */
const MATH_FONTS = /KaTeX_(Main-Regular|Math-Italic|Size\d-Regular)/;

const trimMathFonts: Plugin = {
  postcssPlugin: 'trim-math-fonts',
  Once(root) {
    root.walkAtRules('font-face', (rule) => {
      if (!rule.toString().includes('KaTeX_')) return;
      if (!MATH_FONTS.test(rule.toString())) return void rule.remove();
      rule.walkDecls('src', (source) => void (source.value = source.value.split(',')[0]));
    });
  },
};

export default defineConfig({
  // Relative, so that the site works in any folder of any host.
  base: './',
  plugins: [listings, react()],
  css: { postcss: { plugins: [trimMathFonts] } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    environment: 'happy-dom',
    setupFiles: 'test/setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
