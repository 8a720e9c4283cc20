import { READING_LIMITS, type Cause, type ReadError } from '../algebra';
import type { Text } from '../i18n/language';

const { length, nesting, exponent, degree, digits, roots } = READING_LIMITS;

function ambiguousComma(found: string): Text {
  const plain = found.normalize('NFKC');
  const whole = plain.replaceAll(',', '');
  if (plain.split(',').length > 2)
    return { en: `Write ${whole}, without commas.`, zh: `请去掉逗号，写成 ${whole}。` };
  const decimal = plain.replace(',', '.');
  return {
    en: `Does “${found}” mean ${whole} or ${decimal}? Type the one you mean.`,
    zh: `“${found}”是指 ${whole} 还是 ${decimal}？请直接输入你想要的那个。`,
  };
}

const MESSAGES: Record<Cause, (found: string) => Text> = {
  empty: () => ({ en: 'Nothing is typed yet.', zh: '还没有输入内容。' }),
  tooLong: () => ({ en: `That is longer than ${length} characters.`, zh: `输入不能超过 ${length} 个字符。` }),
  tooDeep: () => ({
    en: `Brackets, signs and powers can nest ${nesting} deep at most.`,
    zh: `括号、正负号和乘方最多只能嵌套 ${nesting} 层。`,
  }),
  tooLarge: () => ({
    en: `That number is too large: use ${digits} digits at most, and 12 under a root.`,
    zh: `数太大了：最多 ${digits} 位，根号内最多 12 位。`,
  }),
  tooManyRoots: () => ({
    en: `Use at most ${roots} different square roots.`,
    zh: `最多只能含有 ${roots} 种不同的根式。`,
  }),
  badExponent: () => ({
    en: `A power can be up to ${exponent}. For x and y it must be a whole number up to ${degree}.`,
    zh: `指数不能超过 ${exponent}，x 和 y 的次数必须是不超过 ${degree} 的整数。`,
  }),
  unknownSymbol: (found) => ({ en: `“${found}” cannot be used here.`, zh: `这里不能使用“${found}”。` }),
  unknownLetter: (found) => ({
    en: `“${found}” has no value. Put a number in its place.`,
    zh: `“${found}”没有确定的值，请换成具体的数。`,
  }),
  badNumber: (found) => ({
    en: `“${found}” has more than one decimal mark.`,
    zh: `“${found}”里有不止一个小数点。`,
  }),
  ambiguousComma,
  ambiguousFraction: (found) => ({
    en: `Is “${found}” a sum or a product? Put + or × before the fraction.`,
    zh: `“${found}”是相加还是相乘？请在分数前写上 + 或 ×。`,
  }),
  unclosedBracket: () => ({
    en: 'A bracket is opened but never closed.',
    zh: '有一个左括号没有配对的右括号。',
  }),
  unopenedBracket: () => ({
    en: 'A bracket is closed but never opened.',
    zh: '有一个右括号没有配对的左括号。',
  }),
  missingValue: (found) => ({
    en: `A number is missing next to “${found}”.`,
    zh: `“${found}”旁边少了一个数。`,
  }),
  missingOperator: (found) => ({
    en: `A sign such as +, × or ^ is missing in “${found}”.`,
    zh: `“${found}”中间少了运算符号，如 +、× 或 ^。`,
  }),
  missingEquals: () => ({ en: 'An equation needs an equals sign.', zh: '方程里要有等号。' }),
  extraEquals: () => ({ en: 'There is one equals sign too many.', zh: '多了一个等号。' }),
  inequality: (found) => ({
    en: `“${found}” makes an inequality. Use = instead.`,
    zh: `“${found}”是不等号，请改用等号。`,
  }),
  plusMinus: () => ({ en: '± stands for two values. Choose one.', zh: '± 表示两个值，请只写一个。' }),
  divisionByZero: () => ({ en: 'That divides by zero.', zh: '除数不能为 0。' }),
  variableDivisor: () => ({ en: 'Only numbers can divide here, not x or y.', zh: '分母里不能含有 x 或 y。' }),
  negativeRoot: () => ({ en: 'A negative number has no square root.', zh: '负数没有平方根。' }),
  unsupportedRoot: () => ({
    en: 'Only a plain number can go under a root: no x, y or second root.',
    zh: '根号内只能是有理数，不能含有 x、y 或另一个根号。',
  }),
  inexactRoot: (found) => ({
    en: `“${found}” cannot be written with square roots, and only those can be used here.`,
    zh: `“${found}”不能化成二次根式，这里只能使用二次根式。`,
  }),
  unknownWord: (found) => ({
    en: `“${found}” is not understood here. Leave it out, and write just the math.`,
    zh: `看不懂这里的“${found}”。请去掉它，只写数或式子。`,
  }),
  notAsked: (found) => ({
    en: `“${found}” is not what the question asks for. Give just that.`,
    zh: `“${found}”不是题目要求的量，请只写题目要求的。`,
  }),
  expectedNumber: () => ({
    en: 'Type a number here, without x or y.',
    zh: '这里要输入一个数，不能含有 x 或 y。',
  }),
  expectedPoint: () => ({
    en: 'A point has two coordinates, as in (3, −4). With decimal commas, write (1,5; 2).',
    zh: '点要有两个坐标，如 (3, −4)。若用逗号作小数点，请写成 (1,5; 2)。',
  }),
};

/** Plain text, since it quotes what was typed. */
export function explainReadError({ cause, found }: ReadError): Text {
  return MESSAGES[cause](found);
}
