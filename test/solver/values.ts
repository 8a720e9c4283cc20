import { readEquation } from '../../src/algebra';
import { sameEquation } from '../../src/algebra/polynomial';
import { solveProblem } from '../../src/solver';

// Expected answers, in the shapes of fixtures/problems.json.

export const point = (x, y) => ({ kind: 'point', x, y });
export const line = (a, b, c) => ({ kind: 'line', a, b, c });
export const circle = (x, y, radiusSquared) => ({ kind: 'circle', center: { x, y }, radiusSquared });
export const curve = (equation) => ({ kind: 'curve', equation });
export const word = (says) => ({ kind: 'word', word: says });
export const LETTERS = { kind: 'letters' };
export const interval = ([open, close], from, to) => ({
  kind: 'interval',
  from,
  to,
  includesFrom: open === '[',
  includesTo: close === ']',
});

export const near = (a, b) =>
  a === null || b === null ? a === b : Math.abs(Number(a) - b) < 1e-7 * (1 + Math.abs(b));

const same = (mine, theirs) =>
  typeof theirs === 'number' || theirs === null
    ? near(mine, theirs)
    : typeof theirs === 'object'
      ? Object.keys(theirs).every((key) => same(mine[key], theirs[key]))
      : mine === theirs;

export function matches(value, wanted) {
  if (typeof wanted === 'number') return value.kind === 'number' && near(value.value, wanted);
  if (value.kind !== wanted.kind) return false;
  if (wanted.kind === 'curve')
    return sameEquation(...[value, wanted].map(({ equation }) => readEquation(equation).polynomial));
  if (wanted.kind === 'line')
    return ['ab', 'bc', 'ca'].every(([p, q]) => near(value[p] * wanted[q], value[q] * wanted[p]));
  return same(value, wanted);
}

export const solved = (rows) => solveProblem(rows.replaceAll('; ', '\n'));

const inFloats = (values) =>
  JSON.stringify(values, (_, part) => (part && typeof part.sign === 'function' ? Number(part) : part));

/** How the answers differ from those wanted: for each question a value, a list of values, or the reason for having none. */
export function differences(rows, wanted) {
  const { errors, answers } = solved(rows);
  return [
    ...errors.map(({ row, cause }) => `row ${row}: ${cause}`),
    ...(answers.length === wanted.length ? [] : [`${answers.length} answers`]),
    ...answers.flatMap(({ values, reason }, index) => {
      const expected = [wanted[index]].flat();
      const isRight = reason
        ? reason === wanted[index]
        : values.length === expected.length &&
          expected.every((one) => values.some((value) => matches(value, one)));
      return isRight ? [] : `answer ${index}: ${reason ?? inFloats(values)}`;
    }),
  ];
}
