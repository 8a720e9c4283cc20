import fc from 'fast-check';
import Fraction from 'fraction.js';
import { __renderToDomTree as renderToTree } from 'katex';
import { expect, test } from 'vitest';
import { circlePolynomial, readEquation, readNumber, readPoint } from '../../src/algebra';
import { collectTerms, minus } from '../../src/algebra/polynomial';
import { Surd } from '../../src/math/surd';
import { coordinates, zeroForm } from '../../src/notation/arithmetic';
import { standardForm } from '../../src/notation/circle';
import { inStyle } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { explainReadError } from '../../src/notation/readError';
import { toTex } from '../../src/notation/tex';
import { asTyped, restoresSquares } from '../../src/notation/typed';
import typedEquations from '../fixtures/typed-equations.json';

test.each(typedEquations)('reads $form', ({ typed, expected }) => {
  const { kind, center, radiusSquared } = readEquation(typed);
  const floats = {
    center: center && [Number(center.x), Number(center.y)],
    radiusSquared: Number(radiusSquared),
  };
  expect({ kind, ...floats }).toMatchObject(expected);
});

test.each([
  ['x^2+2y^2=4', 'unequalSquares'],
  ['x^2-y^2=4', 'oppositeSquares'],
  ['x^2+xy+y^2=4', 'crossTerm'],
  ['y=x^2', 'oneSquare'],
  ['x^3+y^2=1', 'highDegree'],
  ['2x=x+x', 'alwaysTrue'],
])('%s is another curve: %s', (text, reason) => {
  expect(readEquation(text)).toMatchObject({ kind: 'other', reason });
});

test.each([
  ['(x-3^2+y^2=25', 'unclosedBracket', '('],
  ['x^2+y^2)=25', 'unopenedBracket', ')'],
  ['x^2+y^2=r^2', 'unknownLetter', 'r'],
  ['x²+y²=5/(2−2)', 'divisionByZero', '(2−2)'],
  ['x^2+y^2=16,000', 'ambiguousComma', '16,000'],
  ['x^2+y^2<=25', 'inequality', '<='],
  ['x^2+y^2=25=5^2', 'extraEquals', '='],
  ['x^2+y^2', 'missingEquals', ''],
  ['x^2+y^2=', 'missingValue', '='],
  ['x^2+y^2=9^9^9^9', 'badExponent', '9^9'],
])('%s is refused for %s, at "%s"', (text, cause, found) => {
  expect(readEquation(text)).toMatchObject({ kind: 'error', cause, found });
});

test('the preview shows how it was read, and says when squares were restored', () => {
  const flattened = readEquation('(x-3)2+y2=1/2x');
  expect(plain(asTyped(flattened))).toBe('(x − 3)² + y² = (1/2)x');
  expect(toTex(asTyped(flattened))).toContain('\\frac{\\num{1}}{\\num{2}}x');
  expect([restoresSquares(flattened), restoresSquares(readEquation('x²+y²=2'))]).toEqual([true, false]);
});

test.each([
  ['(3, -4)', [3, -4]],
  ['3,4', [3, 4]],
  ['（３，－４）', [3, -4]],
  ['(1,5; 2)', [1.5, 2]],
  ['(1+2)/2, (4)', [1.5, 4]],
  ['\\left(\\frac12, √4\\right)', [0.5, 2]],
  ['(16,000)', [16, 0]],
])('reads the point %s', (text, expected) => {
  const { x, y } = readPoint(text).value;
  expect([Number(x), Number(y)]).toEqual(expected);
});

test.each(['3', '(1,5, 2)', '(1,5,2,5)'])('%s is not a point', (text) => {
  expect(readPoint(text).cause).toBe('expectedPoint');
});

const fraction = fc
  .tuple(fc.integer({ min: -30, max: 30 }), fc.constantFrom(1, 1, 2, 3, 4, 7))
  .map(([top, bottom]) => new Fraction(top, bottom));
const surd = fc
  .tuple(fraction, fraction, fc.constantFrom(0, 0, 2, 12))
  .map(([whole, times, radicand]) => Surd.sqrt(radicand).mul(times).add(whole));

test('whatever we print reads back as itself', () => {
  const power = fc.nat(2);
  const polynomial = fc
    .array(fc.record({ coefficient: surd, xPower: power, yPower: power }))
    .map(collectTerms);
  const style = fc.constantFrom('decimal', 'fraction');
  fc.assert(
    fc.property(polynomial, surd, surd, surd, style, (terms, x, y, squared, numbers) => {
      const general = readEquation(plain(inStyle(numbers, zeroForm(terms))));
      expect(minus(general.polynomial, terms)).toEqual([]);
      expect(minus(readEquation(plain(asTyped(general))).polynomial, terms)).toEqual([]);
      const standard = readEquation(plain(inStyle(numbers, standardForm({ x, y }, squared))));
      expect(minus(standard.polynomial, circlePolynomial({ x, y }, squared))).toEqual([]);
      expect(readPoint(plain(coordinates({ x, y }))).value).toEqual({ x, y });
    }),
  );
});

test('random strings are read or refused, and every preview typesets', () => {
  const pieces = [...'xy012359()+-*/^²√=.,; ½{}', '\\frac', 'sqrt', '999999999', 'e9', '=x'];
  const text = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((parts) => parts.join('')),
    fc.string({ unit: 'binary', maxLength: 400 }),
  );
  fc.assert(
    fc.property(text, (typed) => {
      for (const read of [
        readEquation(typed),
        readEquation(`${typed}=1`),
        readPoint(typed),
        readNumber(typed),
      ]) {
        if (read.kind === 'error') expect(explainReadError(read).en).not.toBe('');
        else {
          const [spoken] = renderToTree(toTex(asTyped(read)), { macros: { '\\num': '{#1}' } }).children;
          expect(spoken.children[0].type).toBe('math');
        }
      }
    }),
    { numRuns: 3000 },
  );
});
