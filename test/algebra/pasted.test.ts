import { expect, test } from 'vitest';
import { readEquation, readNumber, readPoint } from '../../src/algebra';
import { sameEquation } from '../../src/algebra/polynomial';

// Each pasted form, beside the same thing typed cleanly.

test.each([
  ['6\\frac{1}{4}', '25/4'],
  ['2\\frac14', '9/4'],
  ['2 \\dfrac{ 1 }{ 4 }', '9/4'],
  ['2\\,\\tfrac1{4}', '9/4'],
  ['2{\\frac {1}{4}}', '9/4'],
  ['-2\\frac{1}{2}', '-5/2'],
  ['10\\frac{11}{12}', '131/12'],
  ['2¹⁄₄', '9/4'],
  ['2 ¹¹/₁₂', '35/12'],
  ['³⁄₄', '3/4'],
  ['2又1/4', '9/4'],
  ['\\sqrt{6\\frac14}', '5/2'],
  ['9÷2\\frac14', '4'],
  ['3^2\\frac13', '3'],
  ['\\sqrt4\\frac12', '1'],
  ['\\frac12\\frac14', '1/8'],
  ['0.5\\frac12', '1/4'],
  ['2\\frac{\\sqrt3}{2}', '√3'],
  ['2\\cdot\\frac14', '1/2'],
  ['\\sqrt[3]{64}', '4'],
  ['\\sqrt[2]{9}', '3'],
  ['2\\sqrt[3]{-\\frac{8}{27}}', '-4/3'],
  ['\\sqrt[4]{4}', '√2'],
  ['sqrt[3](64)', '4'],
  ['Sqrt[13]', '√13'],
  ['∛64', '4'],
  ['³√64', '4'],
  ['2³√4', '16'],
  ['13^(1/2)', '√13'],
  ['13^0.5', '√13'],
  ['13^½', '√13'],
  ['13^{\\frac12}', '√13'],
  ['8^(2/3)', '4'],
  ['4^(-3/2)', '1/8'],
  ['根号下13', '√13'],
  ['2根3', '2√3'],
  ['square root of 13', '√13'],
  ['{\\displaystyle {\\sqrt {13}}.}', '√13'],
])('the number %s is %s', (pasted, clean) => {
  expect(readNumber(pasted).value).toEqual(readNumber(clean).value);
});

test.each([
  ['x^2+y^2=6\\frac{1}{4}', 'x^2+y^2=6.25'],
  ['y=2\\frac{1}{2}x', 'y=2.5x'],
  ['y=2\\frac{x}{4}', 'y=x/2'],
  ['x^2\\frac14+y=0', 'x^2/4+y=0'],
  ['〖(x-1)〗^2+〖(y+2)〗^2=9', '(x-1)^2+(y+2)^2=9'],
  ['{\\displaystyle (x-1)^{2}+(y-2)^{2}=9}', '(x-1)^2+(y-2)^2=9'],
  ['x 2 + y 2 = 9. {\\displaystyle x^{2}+y^{2}=9.}', 'x^2+y^2=9'],
  ['\\[\\bigl(x-1\\bigr)^2+\\left[y+2\\right]^2 &= 9\\]', '(x-1)^2+(y+2)^2=9'],
  ['\\begin{equation}\\mathrm{x}^2+y^2=4\\tag{2}\\end{equation}', 'x^2+y^2=4'],
  ['(x^2+y^2=4)', 'x^2+y^2=4'],
  ['(x)^2+y^2=(4)', 'x^2+y^2=4'],
  ['圆C：x²+y²=4', 'x^2+y^2=4'],
  ['⊙O₁:x²+y²=4', 'x^2+y^2=4'],
  ['圆C的方程为x²+y²=4。', 'x^2+y^2=4'],
  ['直线y=2x+1', 'y=2x+1'],
  ['l: y=2x+1', 'y=2x+1'],
  ['$C_{1}: x^2+y^2=4$', 'x^2+y^2=4'],
  ['The circle C: x^2+y^2=4', 'x^2+y^2=4'],
  ['f(x)=2x-7', 'y=2x-7'],
  ['x……2+y……2=4', 'x^2+y^2=4'],
  ['x的平方+y squared=4', 'x^2+y^2=4'],
  ['y=x——3', 'y=x-3'],
  ['х²+у²=4', 'x^2+y^2=4'],
  ['x²+y²=4①', 'x^2+y^2=4'],
  ['x²+y²=4 ……(2)', 'x^2+y^2=4'],
  ['x²+y²=4^(2)', 'x^2+y^2=16'],
  ['②x²+y²=4', 'x^2+y^2=4'],
  ['(2) x²+y²=4', 'x^2+y^2=4'],
  ['3. 2x+y=4', '2x+y=4'],
  ['(2)x+y=4', '2x+y=4'],
  ['(2) + x = y', '2+x=y'],
])('the equation %s is %s', (pasted, clean) => {
  const read = readEquation(pasted);
  expect(read.kind).not.toBe('error');
  expect(sameEquation(read.polynomial, readEquation(clean).polynomial)).toBe(true);
});

test.each([
  ['(1\\frac12,2)', '(1.5, 2)'],
  ['{\\displaystyle (3,-4)}', '(3, -4)'],
  ['[3, 4]', '(3, 4)'],
])('the point %s is %s', (pasted, clean) => {
  expect(readPoint(pasted).value).toEqual(readPoint(clean).value);
});

test.each([
  ['y=\\sqrt[3]{2}', 'inexactRoot', '\\sqrt[3]{2}'],
  ['y=\\sqrt[n]{2}', 'inexactRoot', '\\sqrt[n]'],
  ['y=2^(1/3)', 'inexactRoot', '2^(1/3)'],
  ['y=(-4)^(1/2)', 'negativeRoot', '(-4)'],
  ['y=x^(1/2)', 'unsupportedRoot', 'x'],
  ['y=2\\frac32', 'ambiguousFraction', '2\\frac32'],
  ['x²+y²=4 (2)', 'missingOperator', '4 (2)'],
  ['x₂+y₂=4', 'unknownLetter', 'x₂'],
  ['y=2ˣ', 'badExponent', 'ˣ'],
  ['x:y=2', 'unknownSymbol', ':'],
  ['y=2π', 'unknownSymbol', 'π'],
  ['圆C：x²+y²=r²', 'unknownLetter', 'r'],
])('%s is refused for %s, at "%s"', (text, cause, found) => {
  expect(readEquation(text)).toMatchObject({ kind: 'error', cause, found });
});
