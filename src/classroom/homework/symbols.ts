// Text and numbers in 32 capitals and digits, which no chat app takes for formatting, a link or an emoji.
// What answers are mostly made of takes one symbol each. Released codes rely on every table here.

/** Crockford's base 32, which has no I, L, O or U. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const [NEXT_FIELD, NEXT_ANSWER, NEXT_BOX] = ['\u001c', '\u001d', '\u001e'];

const COMMONEST = [...'0123456789xy()+-=,/.²√ ', '^2', NEXT_FIELD, NEXT_ANSWER, NEXT_BOX, '（', '）', '，'];
const COMMON = [
  ...'abcdefghiklmnoprstuw^−<>',
  'sqrt',
  'apart',
  'touching',
  'overlapping',
  'Tangent',
  '[',
  ']',
  '或',
];

/** The last two symbols announce a common piece, and any other UTF-16 unit. */
const [BEFORE_COMMON, BEFORE_UNIT] = ['Y', 'Z'];
const UNIT_WIDTH = 4;

const SPELLINGS = new Map([
  ...COMMONEST.map((piece, index) => [piece, SYMBOLS.charAt(index)] as const),
  ...COMMON.map((piece, index) => [piece, BEFORE_COMMON + SYMBOLS.charAt(index)] as const),
]);
const PIECES = new Map([...SPELLINGS].map(([piece, spelling]) => [spelling, piece]));

export const spellNumber = (value: number, width: number): string =>
  [...value.toString(32).padStart(width, '0')].map((digit) => SYMBOLS.charAt(parseInt(digit, 32))).join('');

export const readNumber = (symbols: string): number =>
  [...symbols].reduce((value, symbol) => value * 32 + SYMBOLS.indexOf(symbol), 0);

export const spellText = (text: string): string =>
  text.replace(
    /\^2|sqrt|apart|touching|overlapping|Tangent|[^]/g,
    (piece) => SPELLINGS.get(piece) ?? BEFORE_UNIT + spellNumber(piece.charCodeAt(0), UNIT_WIDTH),
  );

export const readText = (symbols: string): string =>
  symbols.replace(
    /Z.{4}|Y.|./g,
    (spelling) => PIECES.get(spelling) ?? String.fromCharCode(readNumber(spelling.slice(1))),
  );
