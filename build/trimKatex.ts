import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** What KaTeX can do and no formula of ours does, by the types of its parse nodes. */
const UNUSED_NODES = [
  'accentUnder',
  'array',
  'cdlabel',
  'cdlabelparent',
  'cr',
  'enclose',
  'environment',
  'hbox',
  'horizBrace',
  'href',
  'includegraphics',
  'infix',
  'phantom',
  'pmb',
  'raisebox',
  'reflectbox',
  'smash',
  'underline',
  'vcenter',
  'verb',
  'vphantom',
  'xArrow',
  'tag',
];

const DEFINITION =
  /^define(?:Function|FunctionBuilders|Environment)\(\{\n(?:\s*\/\/.*\n)*\s*type: "(\w+)"[^]*?^\}\);/gm;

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

const ONE_LINE_DEFINITION =
  /^define(?:Symbol\(\w+, \w+, \w+, "(.+?)",|Macro\() ?"\\\\([a-zA-Z]+)".*\);.*\n/gm;

function sourceText(folder: string): string {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join();
}

/** A user may name things with any of these. */
const GREEK = 'αβγδεζηθικλμνξοπρςστυφχψω';

/** Drops each symbol and macro that neither our source nor the rest of KaTeX names. */
function withoutUnnamed(code: string): string {
  const ours = sourceText('src');
  // The printer also makes commands out of quoted names.
  const named = new Set([...ours.matchAll(/[\\']([a-zA-Z]+)/g)].map(([, name]) => name));
  const signs = new Set(ours + GREEK);
  const commands = [...code.matchAll(/\\\\([a-zA-Z]+)/g)].map(([, name]) => name);
  return code.replace(ONE_LINE_DEFINITION, (line, sign: string | undefined, name: string) => {
    const isOnlyHere = commands.indexOf(name) === commands.lastIndexOf(name);
    return isOnlyHere && !named.has(name) && !(sign && signs.has(JSON.parse(`"${sign}"`) as string))
      ? ''
      : line;
  });
}

/** Leaves those parts out. The unit tests typeset every formula with what is left. */
export const trimKatex: Plugin = {
  name: 'trim-katex',
  transform: {
    filter: { id: /katex\.mjs$/ },
    handler: (code) => withoutUnnamed(CUTS.reduce((left, [part, rest]) => left.replace(part, rest), code)),
  },
};
