import { describe, expect, test } from 'vitest';
import { exact } from '../../../src/math/fraction';
import { Surd } from '../../../src/math/surd';
import { math } from '../../../src/notation/math';
import { about } from '../../../src/notation/rounding';
import { judgeSteps } from '.';

/** The verdicts other than `true` on these lines, parted by semicolons. */
function doubts(lines, facts, place = 'numbers') {
  const step = { name: 'step', [place]: typeof lines === 'string' ? lines.split(';') : lines };
  const verdicts = judgeSteps([step], facts).map(({ verdict }) => verdict);
  expect(verdicts).not.toEqual([]);
  return [...new Set(verdicts)].filter((verdict) => verdict !== 'true');
}

/** Each row is true with the first of its [this¦that], and false with each of the others. */
function bites(rows, facts) {
  test.each(rows.trim().split(/\s*\n\s*/))('%s', (row) => {
    const [before, choices, after] = row.split(/[[\]]/);
    const [right, ...wrong] = choices.split('¦').map((choice) => before + choice + after);
    expect(doubts(right, facts)).toEqual([]);
    for (const lines of wrong) expect(doubts(lines, facts), lines).toContain('false');
  });
}

describe('numbers', () =>
  bites(String.raw`
    (-1.5)^2 + 2^2; = [6.25¦1.75¦6.25000001]
    2.89 [>¦=¦<¦\le] 2.8899999999999997
    3 [\le¦<¦>¦\ne] 3
    \sqrt{24} = [2\sqrt{6}¦4.898979485566356¦6\sqrt{2}]
    \sqrt{2} \approx [1.41¦1.42¦1.415¦1.5¦2]
    100 \approx [100¦102¦101]
    (1/3, -2/3) \approx (0.33, [-0.67¦-0.66¦0.67])
    \operatorname{clamp}(3, 5, 9) = 5 \qquad (1, 2) = (1, [2¦3])
    2\cos [60\degree¦60¦61\degree] = 1
    (2 + 5) \bmod 4 = [3¦1] \qquad \gcd(12, 8) = 4
    1/[1¦0] = 1
    \sqrt{[4¦-4]} = 2
  `));

describe('letters', () =>
  bites(String.raw`
    d^2 = u^2 + v^2; u = 3; v = 4; d = [5¦7¦-4]
    d^2 = u^2 [+¦-] v^2; u = 3; v = 4; d^2 = 25
    r = 2; r = [2¦3]
    (a, b) = (1, 2); a - b = [-1¦1]
    d^2 = 8; r = 2.5; 8 > 6.25 \Rightarrow d [>¦<¦=¦\le] r
    A(1, 2); B(4, 6); |AB| = [5¦25]
    u = (1, 2); w = (3, 4); u \cdot w = u_xw_x + u_yw_y = [11¦10]
    5t - 5 = 0 \Rightarrow t = [1¦-1]
    3k^2 - 10k + 3 = 0; k_1 = 1/3, k_2 = [3¦2]
    k^2 - 8k + 15 = 0; k = (8 \pm [2¦4])/2
    k^2 - 8k + 15 = 0; k = 3 \or k = [5¦4]
    d = \sqrt{2}; d \approx [1.41¦1.42]
  `));

describe('a line and a circle', () =>
  bites(
    String.raw`
      x^2 + y^2 - 4x - 2y [- 5¦+ 5¦- 10] = 0
      \sqrt{(x - 2)^2 + (y - 1)^2} = [\sqrt{10}¦10]
      4x - 2y = [16¦8]
      (x - 2)^2 + (2x - [9¦8])^2 = 10
      x^2 - 8x + [15¦16] = 0
      x = [4 \pm 1¦3¦4 \pm 2¦3 \pm 0]
      x [>¦<] 2
      H = [(4, 0)¦(4, 1)]
    `,
    {
      equations: ['(x - 2)^2 + (y - 1)^2 = 10', 'y = 2x - 8'],
      solutions: [
        [
          { x: 3, y: -2 },
          { x: 5, y: 2 },
        ],
      ],
      checks: ['H_y = 2H_x - 8'],
    },
  ));

test('rounded operands excuse only what their rounding can explain', () => {
  const root = about(Surd.sqrt(2));
  const isTrue = (result) =>
    doubts([math`100 \times ${root} \approx ${about(exact(result), 1)}`]).length === 0;
  expect([141.42, 140.52, 141.62, 140.32].map(isTrue)).toEqual([true, true, false, false]);
  expect(doubts([math`d = ${root}`], { letters: { d: Surd.sqrt(2) } })).toEqual([]);
  expect(doubts([math`d = ${root}`], { letters: { d: 1.416 } })).toEqual(['false']);
  expect(doubts([math`${root} > 1.41`])).toEqual(['false']);
});

test('what cannot be checked is not passed, unless it is of a named kind', () => {
  expect(doubts('(x + 3)^2 = x^2 + 6x + 9')).toEqual([]);
  expect(doubts('(x + 3)^2 = x^2 + 3x + 9')).toEqual(['unchecked']);
  expect(doubts('p + q = 3')).toEqual(['unchecked']);
  expect(doubts('x^2 + y^2 = 4', {}, 'letters')).toEqual(['unchecked']);
  expect(doubts('Ax + By = 1', { placeholders: ['A'] }, 'letters')).toEqual(['form']);
  expect(doubts('Ax + By = 1', { placeholders: ['A'] })).toEqual(['unchecked']);
  const apart = { letters: { d: 3, r: 2 } };
  expect(doubts('d^2 \\le r^2', apart, 'letters')).toEqual(['condition']);
  expect(doubts('d^2 \\le r^2', apart)).toEqual(['false']);
  expect(doubts('d = r', apart, 'letters')).toEqual(['false']);
});
