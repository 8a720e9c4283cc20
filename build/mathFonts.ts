import type { Plugin as CssPlugin } from 'postcss';
import type { Plugin } from 'vite';

/** The fonts that our formulas use. KaTeX lists twenty, each in three formats. */
const SHIPPED = /KaTeX_(Main-Regular|Math-Italic|Size\d-Regular)/;

export const trimMathFonts: CssPlugin = {
  postcssPlugin: 'trim-math-fonts',
  Once(root) {
    if (!root.source?.input.file?.includes('katex-swap')) return;
    root.walkAtRules('font-face', (rule) => {
      // formula.css declares the other two.
      if (!rule.toString().includes('KaTeX_Size')) return void rule.remove();
      rule.walkDecls('src', (source) => void (source.value = source.value.replace(/,.*/s, '')));
    });
  },
};

const METRICS_TABLE = /^ {2}"([A-Z]\w+-\w+)": \{\n[^}]*\}/gm;

/**
 * KaTeX's code holds the size of every glyph in every font. A font that is not shipped is drawn in
 * another anyway, so it borrows that one's table.
 */
export const trimMathMetrics: Plugin = {
  name: 'trim-math-metrics',
  transform: {
    filter: { id: /katex\.mjs$/ },
    handler: (code) =>
      code.replace(METRICS_TABLE, (table, font: string) =>
        SHIPPED.test(`KaTeX_${font}`)
          ? table
          : `get "${font}"() { return this["${font.startsWith('Math') ? 'Math-Italic' : 'Main-Regular'}"]; }`,
      ),
  },
};
