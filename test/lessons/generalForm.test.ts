import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equationOf, readEquation } from '../../src/algebra';
import { sameEquation } from '../../src/algebra/polynomial';
import lesson from '../../src/lessons/general-form';
import { Surd } from '../../src/math/surd';
import { plain } from '../../src/notation/plain';
import { rewriteCircle } from '../../src/notation/rewrite';
import { sceneWith } from '../../src/scene/fields';
import { workOut } from '../../src/lesson/working';

const namesOf = (eq) => workOut(lesson, sceneWith(lesson.fields, { eq })).steps.map((step) => step.name);

test.each([
  ['2x^2+2y^2=8x+2', 'collect divide group complete read test'],
  ['2x²+2y²−12x+16y−22=0', 'divide group complete read test'],
  ['x^2+y^2-2x-3=0', 'group complete read test'],
  ['4x^2+4y^2=64', 'collect divide read test'],
  ['(x+2)^2+(y-1)^2=9', 'read collect test'],
  ['y=x^2', 'collect terms'],
])('%s takes only the steps that it needs', (eq, names) => {
  expect(namesOf(eq).join(' ')).toBe(names);
});

test('a step that a drag leaves with nothing to do gives way to the next', () => {
  expect(workOut(lesson, sceneWith(lesson.fields, { eq: '2x^2+2y^2-18=0' }), 'complete').step.name).toBe(
    'read',
  );
});

test.each([
  ['x^2+y^2=0', 'A single point'],
  ['x^2+y^2=-1', 'No points'],
  ['x=x+1', 'No points'],
  ['2x=x+x', 'Every point'],
  ['(x-1)^2+y^2=x^2+y^2', 'A line'],
  ['x^2+2y^2=4', 'An ellipse'],
  ['x^2+xy+y^2=4', 'An ellipse'],
  ['x^2+2y^2=-4', 'No points'],
  ['(x-1)^2+2(y+x)^2=0', 'A single point'],
  ['xy=1', 'A hyperbola'],
  ['(x-1)(x+y)=0', 'Two crossing lines'],
  ['x=y^2', 'A parabola'],
  ['(x+y)^2=x', 'A parabola'],
  ['(x-2y)^2=4', 'Two parallel lines'],
  ['(y-3)^2=0', 'A line'],
  ['x^2=-1', 'No points'],
  ['y=x^3', 'Degree above 2'],
])('%s is named: %s', (eq, name) => {
  expect(workOut(lesson, sceneWith(lesson.fields, { eq })).outcome.label.en).toBe(name);
});

test.each([
  ['x^2+y^2=3+2√2', 'r = √(3 + 2√2) = 1 + √2 ≈ 2.41'],
  ['x^2+y^2=√2', 'r = √(√2) ≈ 1.19'],
  ['x^2+y^2=0.000002', 'r = √0.000002 = √2/1000 ≈ 0.00141'],
])('the radius of %s is exact where it can be', (eq, line) => {
  expect(
    workOut(lesson, sceneWith(lesson.fields, { eq }), 'read').step.conclusion.lines.map(plain),
  ).toContain(line);
});

test.each([
  ['(x-1)^2+y^2=4', '(x − √3)² + (y + 0.5)² = 13'],
  ['2x^2+2y^2=8x', '2x² + 2y² − 4√3x + 2y − 19.5 = 0'],
])('a drag keeps the form of %s', (before, after) => {
  const center = { x: Surd.sqrt(3), y: Surd.of(-0.5) };
  expect(rewriteCircle(equationOf(before), center, Surd.of(13)).text).toBe(after);
});

test('each line of the derivation is equivalent to the one before', () => {
  const number = fc
    .tuple(fc.integer({ min: -12, max: 12 }), fc.constantFrom('', '', '', '/2', '/3', '.5', '√3', '+√3'))
    .map((parts) => `(${parts.join('')})`);
  const forms = [
    ([k, d, e, f]) => `${k}x^2+${k}y^2+${d}x+${e}y+${f}=0`,
    ([k, d, e, f]) => `${k}(x^2+y^2)-${f}=${d}x-${e}y`,
    ([a, b, c]) => `(x-${a})^2+(${b}+y)^2=${c}`,
    ([a, b, c, d]) => `(x-${a})(x-${b})=(y-${c})(${d}-y)`,
    ([a, b, k]) => `(x-${a})^2+y^2=${k}(x^2+(y-${b})^2)`,
    ([a, b, c, d]) => `${a}x^2+${b}xy=${c}y^2+${d}x`,
  ];
  const equations = fc
    .tuple(fc.constantFrom(...forms), fc.array(number, { minLength: 4, maxLength: 4 }))
    .map(([form, numbers]) => form(numbers));
  let compared = 0;
  fc.assert(
    fc.property(equations, (eq) => {
      let before = equationOf(eq).polynomial;
      const { steps } = workOut(lesson, sceneWith(lesson.fields, { eq }));
      const lines = steps.flatMap((step) => step.numbers ?? []).map(plain);
      for (const line of lines.filter((text) => /[xy]/.test(text))) {
        const read = readEquation(line);
        expect(read.kind, line).not.toBe('error');
        expect(sameEquation(before, read.polynomial), line).toBe(true);
        before = read.polynomial;
        compared++;
      }
    }),
    { seed: 2024, numRuns: 200 },
  );
  expect(compared).toBeGreaterThan(600);
});
