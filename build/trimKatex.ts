import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

const gone = (): string => '';
const undefine = (declaration: string): string => `${declaration.split('=')[0]};`;
const empty = (declaration: string): string => `${declaration.split('=')[0]}= {};`;

const CUTS: readonly (readonly [RegExp, (match: string) => string])[] = [
  // Some 350 letters such as é, which it can take apart into a base and an accent.
  [/^var unicodeSymbols = \{[^}]*\}/m, empty],
  // The AMS, bold and script fonts are not shipped, and no formula is a table.
  [/^defineSymbol\(\w+, ams,.*/gm, gone],
  [/^ {2}"(math(bf|sfit|bb|cal|frak|scr|sf|tt)|textbf|boldsymbol)": \{\n {4}variant[^}]*\},?/gm, gone],
  [/^defineEnvironment\(\{[^]*?^\}\);/gm, gone],
  // Of its drawn arrows, braces and hats, only the arrow over a vector.
  [/^var path = \{[^]*?^\};/m, (paths) => `var path = { ${/^ {2}vec: .*/m.exec(paths)?.[0]} };`],
  [/^var katexImagesData = \{[^]*?^\};/m, empty],
  [/^var (stretchySvg = [^]*?^\}|stretchyCodePoint = [^]*?^\});/gm, undefine],
  // No bracket is a floor, a ceiling, a double bar or an arrow.
  [/^ {2}\} else if \(delim === "\\\\\w*(arrow|floor|ceil|group|moustache)".*\n( {4}.*\n)*/gm, gone],
  [
    /^var \w*[dD]elimiters = new Set.*/gm,
    (set) => set.replace(/"\\(u|\\\w*(arrow|floor|ceil|group|moustache))\w*",?/g, ''),
  ],
  [/^ {4}case "(doublevert|[lr]floor|[lr]ceil)":\n {6}return "M.*/gm, gone],
  // Letters such as 𝐱, which the reader turns into plain ones.
  [/^ *(wideChar = String.*|defineSymbol\(.*, wideChar\);)$/gm, gone],
  [/^var wideCharacterFont = [^]*?^\};/m, undefine],
  // No formula has a tag, a line break, a color, an address, verbatim text or \over.
  [/^defineFunction\w*\(\{\n {2}type: "(tag|cr|color|reflectbox)",[^]*?^\}\);/gm, gone],
  [/^class Anchor \{[^]*?^\}/m, () => 'class Anchor {}'],
  [/^ {2}if \(parser.*df@tag[^]*?^ {2}\}/m, gone],
  [/^ {4}if \(\/\^\\\\verb[^]*?^ {4}\}/m, gone],
  [/^ {2}(formatUnsupportedCmd|parseColorGroup|parseUrlGroup)\([^]*?^ {2}\}/gm, gone],
  [/^ {6}case "\\\\html(Class|Id|Style)":[^]*?break;/gm, gone],
  [/^ {2}handleInfixNodes\([^]*?^ {2}\}/m, () => 'handleInfixNodes(body) { return body; }'],
  // Nor a sum, an integral, or limits under an operator.
  [/^defineFunction\(\{\n {2}type: "op",\n {2}names: \["\\\\int"[^]*?^\}\);/gm, gone],
  [/^ {2}if \(group\.symbol\) \{[^]*?^ {2}\} else /gm, gone],
  [/^var singleCharBigOps = [^]*?^\};/m, empty],
  [/^var (assembleSupSub|protocolFromUrl|boldSymbol) = [^]*?^\};/gm, undefine],
  // Nor an accented letter, or one that is not Latin, Greek or Chinese.
  [/^defineFunction\(\{\n {2}type: "accent",\n {2}names: \["\\\\'"[^]*?^\}\);/m, gone],
  [/^var (extraCharacterMap|unicodeAccents) = [^]*?^\};/gm, empty],
  [/^ {2}name: '(cyrillic|armenian|brahmic|georgian)',[^]*?^\}, \{/gm, gone],
  // Nor signs such as ² and ₁, which the reader turns into powers and indexes.
  [/^ {6}\} else if \(uSubsAndSups\[lex[^]*?(?=^ {6}\} else \{)/m, gone],
  // The only text is the word “or”, which has no math, dashes or quotes in it.
  [/^defineFunction\(\{\n {2}type: "\w+",\n( {2}\/\/.*\n)? {2}names: \["\\\\[()]"[^]*?^\}\);/gm, gone],
  [/^ {2}formLigatures\([^]*?^ {2}\}/m, () => 'formLigatures() {}'],
  // An error says what is wrong, without underlining where.
  [/^ {4}if \(loc && loc\.start <= loc\.end\)[^]*?^ {4}\}/m, gone],
  // Formulas are made as elements, never as markup.
  [/^ {2}toMarkup\(\) \{[^]*?^ {2}\}/gm, gone],
  // Help for its command line.
  [/^ {4}(description|cli|cliDescription): .*/gm, gone],
];

/** A user may name things with any of these. */
const GREEK = 'αβγδεζηθικλμνξοπρςστυφχψω';

/** The commands in a text, and its signs that are not on a keyboard. */
const wordsIn = (text: string): string[] => text.match(/\\(?:[a-z@]+|.)|[^ -~]/giu) ?? [];

function ourWords(): string[] {
  const read = (file: string): string => readFileSync(`src/${file}`, 'utf8');
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  // The printer makes commands out of the quoted names in this file.
  const quoted = read('notation/formulaText.ts').replaceAll("'", '\\');
  return wordsIn([...files.map(read), quoted, GREEK].join().replaceAll('\\\\', '\\'));
}

interface Statement extends ESTree.Span {
  /** The variables, commands, signs or kinds of node that it defines. */
  readonly names: readonly string[];
  readonly uses: string[];
}

const textOf = (node: ESTree.Node | null | undefined): string[] =>
  node?.type === 'Literal' && typeof node.value === 'string' ? [node.value] : [];

const keyOf = ({ key }: { key: ESTree.Node }): string => (key.type === 'Identifier' ? key.name : '');

function namesOf(statement: ESTree.Node): string[] {
  if (statement.type === 'FunctionDeclaration') return [`$${statement.id?.name}`];
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? `$${id.name}` : []));
  const call = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
  if (call?.type !== 'CallExpression' || call.callee.type !== 'Identifier') return [];
  const [first, , , sign, command] = call.arguments;
  if (call.callee.name === 'defineSymbol')
    return [...textOf(command), ...(call.arguments[5] ? textOf(sign) : [])];
  if (call.callee.name === 'defineMacro') return textOf(first);
  if (call.callee.name !== 'defineFunction' || first?.type !== 'ObjectExpression') return [];
  // Its commands and, if it draws a kind of node that other code may make too, that kind.
  const draws = first.properties.some((each) => 'key' in each && keyOf(each) === 'htmlBuilder');
  return first.properties
    .slice(draws ? 0 : 1, 2)
    .flatMap((property) => ('value' in property ? [property.value] : []))
    .flatMap((value) => (value.type === 'ArrayExpression' ? value.elements.flatMap(textOf) : textOf(value)));
}

function statementOf(program: ESTree.Program, node: ESTree.Program['body'][number]): Statement {
  const uses: string[] = [];
  // A command that is only looked up in a table, or compared with, is not thereby used.
  const listed = new Set<unknown>();
  new Visitor({
    Identifier: ({ name }) => void uses.push(`$${name}`),
    Property({ key, value }) {
      listed.add(key);
      if (key.type === 'Identifier' && key.name === 'type') uses.push(...textOf(value));
    },
    ArrayExpression: ({ elements }) => elements.forEach((element) => listed.add(element)),
    BinaryExpression: ({ operator, right }) => void (operator !== '+' && listed.add(right)),
    Literal: (literal) => void (listed.has(literal) || uses.push(...textOf(literal).flatMap(wordsIn))),
  }).visit({ ...program, body: [node] });
  return { start: node.start, end: node.end, names: namesOf(node), uses };
}

/** Drops each definition, and each of a definition's commands, that our source does not lead to. */
function withoutUnused(code: string): string {
  const { program } = parseSync('katex.mjs', code);
  const used = new Set(ourWords());
  const isNeeded = ({ names }: Statement): boolean =>
    names.length === 0 || names.some((name) => used.has(name) || /^\\?[ -@[-`{-~]$|^[a-z]$/i.test(name));
  let left = program.body.map((node) => statementOf(program, node));
  while (left.some(isNeeded)) {
    const needed = left.filter(isNeeded);
    left = left.filter((statement) => !needed.includes(statement));
    for (const word of needed.flatMap(({ uses }) => uses)) used.add(word);
  }
  const usedOf = (names: string): string =>
    names.replace(/"\\(\\[a-z]+)",?/gi, (item, command: string) => (used.has(command) ? item : ''));
  return left
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code)
    .replace(/^ {2}names: \[[^\]]*\]/gm, usedOf);
}

const GLYPH_SIZE = /^ {4}"(\d+)": \[.*\n/gm;

/** Drops the size of each glyph that the rest of the code no longer names. */
function withoutUnusedGlyphs(code: string): string {
  const unescaped = code.replace(/\\u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const named = new Set(Array.from(unescaped, (sign) => String(sign.codePointAt(0))));
  return code.replace(GLYPH_SIZE, (row, glyph: string) => (named.has(glyph) ? row : ''));
}

/** Leaves out what no formula of ours does. The unit tests typeset every formula with what is left. */
export const trimKatex: Plugin = {
  name: 'trim-katex',
  transform: {
    filter: { id: /katex\.mjs$/ },
    handler: (code) =>
      withoutUnusedGlyphs(withoutUnused(CUTS.reduce((left, [part, rest]) => left.replace(part, rest), code))),
  },
};
