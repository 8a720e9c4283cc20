import { expect, test } from 'vitest';
import { readEquation } from '../../src/algebra';
import { sameEquation } from '../../src/algebra/polynomial';
import { solveProblem } from '../../src/solver';
import problems from '../fixtures/problems.json';

const near = (a, b) =>
  a === null || b === null ? a === b : Math.abs(Number(a) - b) < 1e-7 * (1 + Math.abs(b));

function matches(value, wanted) {
  if (value.kind !== wanted.kind) return false;
  if (wanted.kind === 'curve')
    return sameEquation(...[value, wanted].map(({ equation }) => readEquation(equation).polynomial));
  if (wanted.kind === 'line')
    return ['ab', 'bc', 'ca'].every(([p, q]) => near(value[p] * wanted[q], value[q] * wanted[p]));
  const same = (mine, theirs) =>
    typeof theirs === 'number' || theirs === null
      ? near(mine, theirs)
      : typeof theirs === 'object'
        ? Object.keys(theirs).every((key) => same(mine[key], theirs[key]))
        : mine === theirs;
  return same(value, wanted);
}

test.each(problems)('$id', ({ lines, answers }) => {
  const solved = solveProblem(lines.join('\n'));
  expect(solved.errors.map(({ cause }) => cause)).toEqual([]);
  expect(solved.answers.map(({ status, reason }) => reason ?? status)).toEqual(answers.map(() => 'solved'));
  answers.forEach(({ values }, index) => {
    const found = solved.answers[index].values;
    expect(found.length).toBe(values.length);
    expect(values.filter((wanted) => !found.some((value) => matches(value, wanted)))).toEqual([]);
  });
});
