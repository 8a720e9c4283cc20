import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/math/random';
import { circle, line, matches, near, solved } from './values';

const { abs, cos, hypot, PI, sin, sqrt } = Math;
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 6) }, (_, seed) => seed);

/** A circle with whole points on it, a line, and a point. */
function draw(name) {
  const random = seededRandom(name);
  const whole = (most) => random.whole(-most, most);
  const [u, v, r] = random.pick([[3, 4, 5], [4, 3, 5], [5, 12, 13], [0, 2, 2], [8, 6, 10]]); // prettier-ignore
  const [a, b] = [whole(5), whole(5)];
  const [p, q] = [random.signed(1, 3), random.signed(1, 3)];
  return { a, b, r, u, v, p, q, s: whole(9), t: whole(9), c: `(x-(${a}))^2+(y-(${b}))^2=${r * r}` };
}

/** Where a function changes sign, by a fine scan and halving. It shares nothing with the solver. */
function crossings(f, from = -300, to = 300) {
  const found = [];
  for (let step = 0, width = (to - from) / 60011; step < 60011; step++) {
    let [low, high] = [from + step * width, from + (step + 1) * width];
    if (!(f(low) * f(high) < 0)) continue;
    while (high - low > 1e-11) {
      const middle = (low + high) / 2;
      [low, high] = f(low) * f(middle) <= 0 ? [low, middle] : [middle, high];
    }
    found.push(low);
  }
  return found;
}

function onlyAnswer(rows) {
  const { errors, answers } = solved(rows);
  expect(errors, rows).toEqual([]);
  expect(answers[0].status, rows).not.toBe('unsolved');
  return answers[0].values;
}

const BACKWARD = {
  'two points and the line of its center': ({ a, b, r, u, v, p, q }) => [
    `c = Circle(); (${a + u},${b + v}) on c; (${a - v},${b + u}) on c; Center(c) on ${p}x+(${q}+1/7)y=${p * a}+(${q}+1/7)(${b}); find c`,
    circle(a, b, r * r),
  ],
  'two points and a tangent': ({ a, b, r, u, v }) => [
    `c = Circle(); (${a - u},${b - v}) on c; (${a - v},${b + u}) on c; c touches ${u}x+${v}y=${u * a + v * b + r * r}; find c`,
    circle(a, b, r * r),
  ],
  'a point and two tangents': ({ a, b, r, u, v }) => [
    `c = Circle(); (${a + u},${b + v}) on c; c touches x=${a - r}; c touches y=${b - r}; find c`,
    circle(a, b, r * r),
  ],
  'two points and a circle that it touches': ({ a, b, r, u, v }) => [
    `c = Circle(); (${a - u},${b - v}) on c; (${a - v},${b + u}) on c; c touches Circle((${a + 3 * u},${b + 3 * v}), ${2 * r}); find c`,
    circle(a, b, r * r),
  ],
  'a line with a given chord': ({ a, r, u, t, c }) => [
    `l = Line((${a + u},${t + 0.5})); Chord(l, ${c}) = ${2 * sqrt(r * r - u * u)}; find l`,
    line(1, 0, -a - u),
  ],
  'a common tangent': ({ a, b, r, u, v, c }) => [
    `l = Line(); l touches ${c}; l touches Circle((${a + 2 * u - 3 * v},${b + 2 * v + 3 * u}), ${r}); find l`,
    line(u, v, -(u * a + v * b + r * r)),
  ],
};

test.each(Object.keys(BACKWARD))('finds what a problem was built from: %s', (name) => {
  for (const seed of SEEDS) {
    const [rows, wanted] = BACKWARD[name](draw(name + seed));
    expect(
      onlyAnswer(rows).some((value) => matches(value, wanted)),
      rows,
    ).toBe(true);
  }
});

/** Rows in which k is unknown, the two sides of a relation, and the left less the right in floats. */
const GAPS = {
  'distance to a turning line': ({ a, b, s, t, c }) => [
    `c: ${c}; l: y=k(x-(${s}))+(${t}); Distance(Center(c), l) ? 1.3`,
    (k) => abs(k * (a - s) + t - b) / hypot(k, 1) - 1.3,
  ],
  'chord of a sliding line': ({ a, b, r, p, q, c }) => [
    `Chord(${p}x+(${q})y=k, ${c}) ? 3`,
    (k) => 2 * sqrt(r * r - (p * a + q * b - k) ** 2 / (p * p + q * q)) - 3,
  ],
  'sum of two distances': ({ a, b, s, t, p }) => [
    `P = (k,${p}k); Distance(P, (${a},${b})) + Distance(P, (${s},${t})) ? 21`,
    (k) => hypot(k - a, p * k - b) + hypot(k - s, p * k - t) - 21,
  ],
  'distance from a parabola': ({ a, b, r }) => [
    `Distance((k,k^2/4), (${a},${b})) ? ${r}+1/7`,
    (k) => hypot(k - a, (k * k) / 4 - b) - r - 1 / 7,
  ],
  'angle seen from a moving point': ({ a, s, p, q }) => [
    `Angle((${a},${p}), (k,4), (${s}+1/2,${q})) ? 30°`,
    (k) => Math.acos(cos(Math.atan2(p - 4, a - k) - Math.atan2(q - 4, s + 0.5 - k))) - PI / 6,
  ],
};

const isWithin = ({ from, to }, k) => (from === null || k > Number(from)) && (to === null || k < Number(to));

describe.each(Object.keys(GAPS))('agrees with a numeric search: %s', (name) => {
  const cases = SEEDS.map((seed) => GAPS[name](draw(name + seed)));

  test('on every solution', () => {
    for (const [rows, gap] of cases) {
      const found = onlyAnswer(`${rows.replace('?', '=')}; find k`).map(({ value }) => Number(value));
      expect(
        found.filter((k) => !(abs(gap(k)) < 1e-7)),
        rows,
      ).toEqual([]);
      expect(
        crossings(gap).filter((k) => !found.some((one) => near(one, k))),
        rows,
      ).toEqual([]);
    }
  });

  test.each(['<', '>='])('on the range and its ends, with %s', (sign) => {
    for (const [rows, gap] of cases) {
      const [{ values, reason }] = solved(`${rows.replace('?', sign)}; range k`).answers;
      expect([undefined, 'contradictory'], rows).toContain(reason);
      const holds = (k) => (sign === '<' ? gap(k) < 0 : gap(k) >= 0);
      const tried = Array.from({ length: 1500 }, (_, step) => (step - 750) / sqrt(101) + 1 / 997);
      expect(
        tried.filter((k) => holds(k) !== values.some((one) => isWithin(one, k))),
        rows,
      ).toEqual([]);
      const ends = values.flatMap((one) => [[one.from, one.includesFrom], [one.to, one.includesTo]]); // prettier-ignore
      for (const k of crossings(gap))
        expect(ends.find(([end]) => near(end, k))?.[1], rows).toBe(sign === '>=');
    }
  });
});

const ON_A_CIRCLE = {
  'a linear form': ({ p, q }) => [`${p}x(P)+(${q})y(P)`, (x, y) => p * x + q * y],
  'a slope': ({ t }) => [`Slope(Line(P, (20,${t})))`, (x, y) => (y - t) / (x - 20)],
  'an area': ({ s, t, p }) => [
    `Area(P, (${s},${t}), (${s + p},${t + 2}))`,
    (x, y) => abs(2 * (x - s) - p * (y - t)) / 2,
  ],
  'a dot product': ({ s, t, p, q }) => [
    `Dot(P-(${s},${t}), P-(${p},${q}))`,
    (x, y) => (x - s) * (x - p) + (y - t) * (y - q),
  ],
  'a product': () => ['x(P)y(P)', (x, y) => x * y],
};

test.each(Object.keys(ON_A_CIRCLE))('finds the extremes that a walk round the circle finds: %s', (name) => {
  for (const seed of SEEDS) {
    const drawn = draw(name + seed);
    const [[asked, f], { a, b, r, c }] = [ON_A_CIRCLE[name](drawn), drawn];
    const rows = `P = Point(${c}); range ${asked}`;
    const walked = Array.from({ length: 40000 }, (_, step) =>
      f(a + r * cos(step / 6000), b + r * sin(step / 6000)),
    );
    const [{ from, to, includesFrom, includesTo }, ...others] = onlyAnswer(rows);
    expect([includesFrom, includesTo, others], rows).toEqual([true, true, []]);
    expect(Number(from), rows).toBeCloseTo(Math.min(...walked), 2);
    expect(Number(to), rows).toBeCloseTo(Math.max(...walked), 2);
  }
});
