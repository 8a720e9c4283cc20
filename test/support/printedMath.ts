import Fraction from 'fraction.js';
import { plain } from '../../src/notation/plain';
import { toTex } from '../../src/notation/tex';

// Redoes printed working the way a student would: from the text alone, with none of the app's own arithmetic.

const RELATION = /([=<>≤≥≈≠])/;
const FUNCTIONS = {
  min: (...values) => values.reduce((a, b) => (b.lt(a) ? b : a)),
  max: (...values) => values.reduce((a, b) => (b.gt(a) ? b : a)),
  clamp: (value, low, high) => FUNCTIONS.max(low, FUNCTIONS.min(value, high)),
  cos: (radians) => fromFloat(Math.cos(Number(radians))),
  sin: (radians) => fromFloat(Math.sin(Number(radians))),
};
const NUMERIC = /^([\d.\s+−×·÷/(),²√|°π]|min|max|clamp|cos|sin)+$/;
const DIGITS = 10n ** 60n;

const fromFloat = (value) => new Fraction(BigInt(Math.round(value * 2 ** 60)), 2n ** 60n);

function sqrt(value) {
  const target = value.n * value.d * DIGITS * DIGITS;
  let root = target && 1n << BigInt(target.toString(16).length * 2);
  while (root * root > target) root = (root + target / root) / 2n;
  return new Fraction(root, value.d * DIGITS);
}

/** The values in "2 + 3" or "(1, 2)". */
function calculate(text) {
  const tokens = text.match(/[\d.]+|[a-z]+|\S/g);
  const take = (...signs) => signs.includes(tokens[0]) && tokens.shift();
  const list = () => {
    const values = [sum()].flat();
    while (take(',')) values.push(sum());
    return values;
  };
  function atom() {
    const token = tokens.shift();
    if (token === '√') return sqrt(atom());
    if (token === 'π') return fromFloat(Math.PI);
    if (token in FUNCTIONS) return FUNCTIONS[token](...[tokens[0] === '(' ? atom() : power()].flat());
    if (token !== '(' && token !== '|') return new Fraction(token);
    const values = list();
    if (!take(')', '|')) throw new Error(`Unclosed bracket in ${text}`);
    return token === '|' ? values[0].abs() : values.length > 1 ? values : values[0];
  }
  function power() {
    if (take('−')) return power().neg();
    const base = atom();
    return take('²') ? base.mul(base) : take('°') ? base.mul(fromFloat(Math.PI)).div(180) : base;
  }
  function product() {
    let value = power();
    for (;;) {
      if (take('/', '÷')) value = value.div(power());
      else if (take('×', '·') || /^[(√πa-z]/.test(tokens[0] ?? '')) value = value.mul(power());
      else return value;
    }
  }
  function sum() {
    let value = product();
    for (let sign; (sign = take('+', '−'));)
      value = sign === '+' ? value.add(product()) : value.sub(product());
    return value;
  }
  const values = list();
  if (tokens.length > 0) throw new Error(`Cannot read ${text}`);
  return values;
}

function holds(left, relation, right, tolerance) {
  const gap = left.sub(right);
  const sign = Math.abs(Number(gap)) <= tolerance ? 0 : gap.compare(0);
  if (relation === '≈') return Math.abs(Number(gap)) <= 0.02 * Math.max(1, Math.abs(Number(right)));
  return { '=': sign === 0, '≠': sign !== 0, '<': sign < 0, '>': sign > 0, '≤': sign <= 0, '≥': sign >= 0 }[
    relation
  ];
}

/** Every relation between two plain numbers in these lines of TeX, and whether it is true. */
export function claimsIn(lines) {
  const statements = lines
    .map(toTex)
    .join('\n')
    .replace(/\n(?==|\\approx)/g, ' ')
    .split(/\n|\\q?quad|\\Rightarrow|\\iff/)
    .filter((statement) => !statement.includes('\\text'));
  return statements.flatMap((statement) => {
    const parts = plain(statement).replace(/,\s*$/, '').split(RELATION);
    const claims = [];
    for (let index = 1; index < parts.length; index += 2) {
      const [left, relation, right] = parts.slice(index - 1, index + 2);
      if (![left, right].every((side) => NUMERIC.test(side) && /[\dπ]/.test(side))) continue;
      const tolerance = /cos|sin|π|°/.test(left + right) ? 1e-9 : /√/.test(left + right) ? 1e-40 : 0;
      const [a, b] = [calculate(left), calculate(right)];
      const isTrue =
        a.length === b.length && a.every((value, at) => holds(value, relation, b[at], tolerance));
      claims.push({ text: left + relation + right, isTrue });
    }
    return claims;
  });
}
