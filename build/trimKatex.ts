import type { Plugin } from 'vite';

/** What KaTeX can do and no formula of ours does, by the types of its parse nodes. */
const UNUSED_NODES = [
  'accentUnder', 'array', 'cdlabel', 'cdlabelparent', 'cr', 'enclose', 'environment', 'hbox', 'horizBrace', 'href',
  'includegraphics', 'infix', 'phantom', 'pmb', 'raisebox', 'reflectbox', 'smash', 'underline', 'vcenter', 'verb',
  'vphantom', 'xArrow', 'tag',
];

const DEFINITION = /^define(?:Function|FunctionBuilders|Environment)\(\{\n(?:\s*\/\/.*\n)*\s*type: "(\w+)"[^]*?^\}\);/gm;

const CUTS: readonly (readonly [RegExp, (match: string, name: string) => string])[] = [
  [DEFINITION, (definition, type) => (UNUSED_NODES.includes(type) ? '' : definition)],
  // Some 350 letters such as é, which it can take apart into a base and an accent.
  [/^var unicodeSymbols = \{[^}]*\}/gm, () => 'var unicodeSymbols = {}'],
  // The AMS font is not shipped.
  [/^defineSymbol\(\w+, ams,.*/gm, () => ''],
  // Of its drawn arrows, braces and hats, only the arrow over a vector.
  [/^var path = \{[^]*?^\};/gm, (paths) => `var path = { ${/^ {2}vec: .*/m.exec(paths)?.[0]} };`],
  [/^var katexImagesData = \{[^]*?^\};/gm, () => 'var katexImagesData = {};'],
];

/** Leaves those parts out. The unit tests typeset every formula with what is left. */
export const trimKatex: Plugin = {
  name: 'trim-katex',
  transform: {
    filter: { id: /katex\.mjs$/ },
    handler: (code) => CUTS.reduce((left, [part, rest]) => left.replace(part, rest), code),
  },
};
