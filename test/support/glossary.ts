import { replacing } from '../../src/algebra/expression';
import { coordinates } from '../../src/notation/arithmetic';
import { math, treeOf } from '../../src/notation/math';

// What the letters of each lesson mean in a scene, as the facts that `judgeSteps` takes. A string is a formula in
// the letters before it. A letter that is left out takes its value from the first line that gives one.

const CIRCLE = '(x - a)^2 + (y - b)^2 = r^2';
const centered = ({ x, y }, r) => ({ a: x, b: y, r });

const numbered = (name, values, first = 1) =>
  Object.fromEntries(values.map((value, index) => [`${name}_${first + index}`, value]));

/** The center and radius of a typed circle, from its values at four points. */
function typedCircle(equation) {
  const at = valuesOf(equation);
  const leading = math`(${at(1, 0)} + ${at(-1, 0)})/2 - ${at(0, 0)}`;
  return {
    a: math`\frac{${at(-1, 0)} - ${at(1, 0)}}{4 \times ${leading}}`,
    b: math`\frac{${at(0, -1)} - ${at(0, 1)}}{4 \times ${leading}}`,
    'r²': math`a^2 + b^2 - \frac{${at(0, 0)}}{${leading}}`,
  };
}

function valuesOf(equation) {
  const [left, right] = equation.typed;
  return (x, y) =>
    replacing({ kind: 'difference', left, right }, ({ kind, name }) =>
      kind === 'variable' ? treeOf({ x, y }[name]) : undefined,
    );
}

const degrees = (angle) => math`${angle}\degree`;
const onCircle = (...points) => points.map((point) => `|${point} - (a, b)|^2 = r^2`);
const through = (point) => `${point}_x^2 + ${point}_y^2 + D${point}_x + E${point}_y + F = 0`;
const bisector = (one, other) => `|(x, y) - ${one}|^2 = |(x, y) - ${other}|^2`;
const tangentAt = (point) => String.raw`(${point} - (a, b)) \cdot ((x, y) - ${point}) = 0`;
const toSegment = (point, from, to) => {
  const [u, w] = [to, point].map((end) => math`${treeOf(end)} - ${treeOf(from)}`);
  return math`|${w} - \operatorname{clamp}((${w} \cdot ${u})/|${u}|^2, 0, 1)${u}|`;
};
const coefficients = (line) => ({ A: line?.a, B: line?.b, C: line?.c });

const GLOSSARIES = {
  equation: ({ center, r, dog, bone }) => ({
    letters: centered(center, r),
    equations: [CIRCLE],
    solutions: [[math`(a, b) + r${coordinates(dog)}/|${coordinates(dog)}|`]],
    inStep: { test: { d: math`|${coordinates(bone)} - (a, b)|` } },
  }),
  'general-form': ({ eq }) => ({
    equations: [eq.typed],
    placeholders: ['D', 'E', 'F', 'a', 'b', 'r'],
  }),
  'three-points': ({ given, center, p, q, third, line }, { tangent }) =>
    ({
      three: {
        letters: { P: p, Q: q, R: third },
        equations: [CIRCLE, bisector('P', 'Q'), bisector('Q', 'R'), ...[...'PQR'].map(through)],
        checks: onCircle(...'PQR'),
      },
      diameter: {
        letters: {
          P: p,
          Q: q,
          x_1: p.x,
          y_1: p.y,
          x_2: q.x,
          y_2: q.y,
          a: '(x_1 + x_2)/2',
          b: '(y_1 + y_2)/2',
        },
        equations: [CIRCLE],
        checks: onCircle('P'),
      },
      point: { letters: { P: p, ...centered(center) }, equations: [CIRCLE], checks: onCircle('P', "P'") },
      tangent: {
        letters: { ...centered(center), ...coefficients(tangent?.line) },
        equations: [CIRCLE, line.typed],
        checks: onCircle('T'),
      },
    })[given],
  line: ({ ask, circle, line, p }, solution) =>
    ask === 'meet'
      ? {
          letters: { ...typedCircle(circle), ...coefficients(solution.line) },
          equations: [CIRCLE, line.typed],
          solutions: [['P_1', 'P_2'], ['P']],
          checks: [...onCircle('P', 'P_1', 'P_2'), '|H - (a, b)| = d', 'AH_x + BH_y + C = 0'],
        }
      : {
          letters: { ...typedCircle(circle), P: p, x_0: p.x, y_0: p.y, dx: 'x_0 - a', dy: 'y_0 - b' },
          equations: [
            CIRCLE,
            ...['k', 'k_1', 'k_2'].map((k) => `y - y_0 = ${k}(x - x_0)`),
            ...['P', 'T', 'T_1', 'T_2'].map(tangentAt),
          ],
          checks: onCircle('T', 'T_1', 'T_2'),
        },
  blast: ({ center, r, enemies, enemy }) => ({
    letters: {
      ...centered(center, r),
      ...numbered(
        'd',
        enemies.map((one) => math`|${coordinates(one)} - (a, b)|`),
      ),
    },
    equations: [CIRCLE],
    solutions: [[enemies[Number(enemy) - 1]]],
  }),
  'two-circles': ({ center, r, other, r2 }) => ({
    letters: { C_1: center, C_2: other, r_1: r, r_2: r2, d: '|C_1 - C_2|' },
    equations: [
      '|(x, y) - C_1|^2 = r_1^2',
      '|(x, y) - C_2|^2 = r_2^2',
      '|(x, y) - C_1|^2 - r_1^2 = |(x, y) - C_2|^2 - r_2^2',
    ],
    checks: ['P', 'P_1', 'P_2'].flatMap((point) => [`|${point} - C_1| = r_1`, `|${point} - C_2| = r_2`]),
  }),
  guard: ({ hero, r, from, to, t, cone }, { heading }) => ({
    letters: {
      P: hero,
      r,
      A: from,
      B: to,
      t,
      α: degrees(Number(cone)),
      G: String.raw`A + (1 - |1 - t/5|)(B - A)`,
      u: 'P - G',
      f: math`${coordinates(heading)}/|${coordinates(heading)}|`,
      'cos φ': String.raw`(f \cdot u)/|u|`,
    },

    placeholders: ['φ'],
  }),
  orbit: ({ center, r, theta, speed }) => ({
    letters: {
      ...centered(center, r),
      θ: degrees(math`${theta} \bmod 360`),
      ω: degrees(speed),
      Δ: 1,
      t: 0.1,
      d: r,
    },
  }),
  'magic-ring': ({ center, r, n, i, k, turn }) => ({
    letters: {
      ...centered(center, r),
      n,
      i,
      k,
      φ: degrees(turn),
      [`θ_${Number(i) + 1}`]: String.raw`\varphi + 2\pi(i + 1)/n`,
      L: String.raw`2nr \sin(\pi/n)`,
    },
  }),
  rectangle: ({ center, r, corner, size }) => ({
    letters: { c: center, r, r_x: corner.x, r_y: corner.y, w: size.x, h: size.y },
  }),
  segment: ({ center, r, from, to }) => ({
    letters: { C: center, r, A: from, B: to },
    inStep: {
      clamp: { F: String.raw`A + (((C - A) \cdot (B - A))/|B - A|^2)(B - A)`, P: 'A + 0.37(B - A)' },
    },
    placeholders: ['F'],
  }),
  'rotated-rectangle': ({ center, r, middle, size, angle }) => ({
    letters: { c: center, r, m: middle, w: size.x, h: size.y, θ: degrees(angle) },
  }),
  polygon: ({ center, r, vertices }, { chosen, crossed, rock }) => {
    const endsOf = ({ index }) => [vertices[index], vertices[(index + 1) % vertices.length]];
    const [[A, B], [a, b]] = [endsOf(chosen), endsOf(crossed ?? chosen)];
    return {
      letters: {
        c: center,
        r,
        ...numbered('P', vertices),
        A,
        B,
        a,
        b,
        u: 'B - A',
        w: 'c - A',
        k: rock.crossings.length,
        ...numbered(
          'd',
          vertices.map((_, index) => toSegment('c', ...endsOf({ index }).map((end) => coordinates(end)))),
        ),
      },
    };
  },
  bounce: ({ center, r, velocity, e }, { turns }) => ({
    letters: { C: center, r, v: velocity, e },
    inStep: { bounciness: { v_1: turns ? String.raw`v - (1 + e)(v \cdot n)n` : 'v' } },
    notApplied: turns ? [] : ['reflect', 'bounciness'],
  }),
  tunneling: ({ center, r, post, r2, velocity, fps }, { shot }) => ({
    letters: { C: center, P: post, v: velocity, f: fps, R: math`${r} + ${r2}` },
    equations: ['|(x, y) - P|^2 = R^2', 'x = C_x + tv_x/f', 'y = C_y + tv_y/f', '|C + tv/f - P|^2 = R^2'],
    inStep: Object.fromEntries(
      ['frames', 'grow'].map((step) => [step, { 'd²': shot.frames.distanceSquared }]),
    ),
    unknowns: ['x', 'y', 't'],
    solutions: [[{ t: String.raw`\max(t_1, 0)` }]],
    checks: ['H = C + t_1v/f', '|H - P| = R', '|C + t_2v/f - P| = R'],
  }),
};

export const factsOf = (slug, solution) => GLOSSARIES[slug]?.(solution.scene, solution) ?? {};

/** What is added by the types of question that bring letters of their own. */
const QUESTIONS = {
  'general-form/find-constant': (answer) => ({ letters: { k: answer }, limits: ['k'] }),
  'line/find-intercept': (answer, { letters }) => ({ letters: { ...letters, m: answer } }),
};

export function factsOfQuestion(slug, type, solution, question) {
  const facts = factsOf(slug, solution);
  return { ...facts, ...QUESTIONS[`${slug}/${type.name}`]?.(question.answer.value, facts) };
}
