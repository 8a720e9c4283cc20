import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { readNumber } from '../../src/algebra';
import { valueOf } from '../../src/algebra/valueOf';
import { Approximate } from '../../src/math/real';
import { Surd } from '../../src/math/surd';
import { chain, coordinates, sumOf } from '../../src/notation/arithmetic';
import { letter, mark, math, treeOf } from '../../src/notation/math';
import { plain, spoken } from '../../src/notation/plain';
import { about, handyPoint, placesToCompare, rounded } from '../../src/notation/rounding';
import { FRACTIONS } from '../../src/notation/style';
import { tex, toTex } from '../../src/notation/tex';

const half = new Fraction(1, 2);
const root2 = Surd.sqrt(2);

test.each([
  [math`${math`2x`}^2`, '(2x)²'],
  [math`${-1.5}^2 - ${-2}`, '(−1.5)² − (−2)'],
  [math`${root2}^2 + ${root2.add(1)}`, '(√2)² + (1 + √2)'],
  [math`${mark('dx', letter('dx'))}^2`, 'dx²'],
  [math`${-3} \times ${-1}`, '(−3) × (−1)'],
  [math`-${math`a + b`}`, '−(a + b)'],
  [math`1 \div ${math`2d`}`, '1 ÷ (2d)'],
  [math`${2}${3}`, '2 · 3'],
  [FRACTIONS.math`${half}m`, '(1/2)m'],
  [
    FRACTIONS.math`${sumOf([[half.neg(), 'x'], [-1, 'y'], [0, 'k'], [root2.sub(3)]])}`,
    '−(1/2)x − y − 3 + √2',
  ],
  [math`\frac{|a - b|}{\sqrt{k^2 + 1}}`, '|a − b|/√(k² + 1)'],
  [math`\cos ${-30}\degree + \sin^2\theta + \cos\frac{\pi}{6}`, 'cos(−30°) + sin² θ + cos(π/6)'],
  [math`${letter('P', 1)}${coordinates({ x: 3, y: -4 })}`, 'P_1(3, −4)'],
  [math`d ${'<'} r \Rightarrow t \ge 0`, 'd < r ⇒ t ≥ 0'],
  [chain('d', math`\sqrt{${13}}`, Surd.sqrt(13)), 'd = √13'],
])('brackets go where they must: %#', (tree, text) => {
  expect(plain(tree)).toBe(text);
});

test('TeX and speech come from the same tree', () => {
  const line = math`\sqrt{${mark('dx', -2)}^2} = ${about(1.005)}`;
  expect(toTex(line)).toBe('\\sqrt{(\\term{dx}{\\num{-2}})^{2}} \\approx \\num{1.01}');
  expect(spoken(line)).toBe('root ((−2) squared) is about 1.01');
  expect(plain(math`y - \centerY = \slope x`, { letters: 'hk' })).toBe('y − k = mx');
});

test.each([
  [math`r = ${about(root2)}`, 'r ≈ 1.41'],
  [math`r = ${about(2.5)}`, 'r = 2.5'],
  [math`r = ${new Approximate(0.0039691)}`, 'r ≈ 0.00397'],
  [math`x = ${about(root2)} - 1 = ${about(root2.sub(1), 2)}`, 'x ≈ 1.41 − 1 = 0.41'],
  [math`${about(root2)}^2 = 2`, '1.41² ≈ 2'],
  [
    math`P = ${coordinates(handyPoint({ x: new Fraction(193, 75), y: new Fraction(1541, 300) }))}`,
    'P ≈ (2.57, 5.14)',
  ],
])('a rounded number brings its own ≈: %#', (tree, text) => {
  expect(plain(tree)).toBe(text);
});

test('rounding is exact, and keeps as many places as a comparison needs', () => {
  expect([1.005, -1.005, 2.674].map((value) => Number(rounded(value)))).toEqual([1.01, -1.01, 2.67]);
  expect([placesToCompare(root2, 1.4), placesToCompare(root2, 1.414)]).toEqual([2, 4]);
});

test('any tree of numbers reads back as the value that it has', () => {
  const leaf = fc
    .tuple(
      fc.integer({ min: -6, max: 6 }),
      fc.constantFrom(1, 2, 3),
      fc.constantFrom(1, 1, 2),
      fc.constantFrom(0, 0, 1),
    )
    .map(([top, bottom, radicand, extra]) =>
      treeOf(Surd.sqrt(radicand).mul(new Fraction(top, bottom)).add(extra)),
    );
  const ways = [
    (a, b) => math`${a} + ${b}`,
    (a, b) => math`${a} - ${b}`,
    (a, b) => math`${a} \times ${b}`,
    (a, b) => math`${a}${b}`,
    (a, b) => math`\frac{${a}}{${b}}`,
    (a, b) => math`${a} \div ${b}`,
    (a) => math`-${a}`,
    (a) => math`${mark('dx', a)}^2`,
  ];
  const over = (part) =>
    fc.oneof(
      part,
      fc.tuple(fc.constantFrom(...ways), part, part).map(([way, a, b]) => way(a, b)),
    );
  fc.assert(
    fc.property(over(over(over(leaf))), (tree) => {
      const value = valueOf(tree);
      fc.pre(value !== undefined);
      expect(readNumber(plain(tree)).value?.equals(value), plain(tree)).toBe(true);
    }),
    { numRuns: 1500 },
  );
});

test('a letter after a command in prose does not join its name', () => {
  expect(tex`$${math`\slope`}x$`).toBe('$\\slope x$');
});
