import { expect, test } from 'vitest';
import { markText } from '../../src/practice/marking';
import { askOf, solveProblem } from '../../src/solver';
import problems from '../fixtures/problems.json';
import { checkAsk } from '../support/asks';

test.each(problems)('$id takes its own answer, and the book’s', ({ id, lines, answers }) => {
  solveProblem(lines.join('\n')).answers.forEach((answer, index) => {
    const ask = askOf(answer);
    checkAsk(ask, id);
    if (ask.kind === 'write')
      expect(markText(ask, answers[index].exact).outcome).toMatch(/^(right|unsimplified)$/);
  });
});

const MARKS = {
  'c: x^2+y^2=25; (4,k) on c; find k': {
    right: ['3 or -3', 'k=±3', 'k = -3, k = 3', '3，-3', 'k=3或k=-3', '{3, -3}', 'k1=3, k2=-3', '3 and -3'],
    wrong: ['3', '3 or 3', '3, -3, 0', '±4'],
    unreadable: ['', '3 or', 'three'],
  },
  'c: x^2+y^2=25; (4,k) on c; k>0; find k': {
    right: ['3', 'k = 3'],
    wrong: ['±3', '3 or -3', '3, -3', '-3'],
  },
  'c: x^2+y^2=25; find Intersect(c, y=3)': {
    right: ['(4,3), (-4,3)', '(±4, 3)', '(-4,3)和(4,3)', 'x=4, y=3 or x=-4, y=3'],
    wrong: ['(4,3)', '(3,4), (3,-4)'],
  },
  'c: x^2+y^2=25; find Tangent((5,10), c)': {
    right: ['x=5 or 3x-4y+25=0', 'y=3x/4+25/4, x=5'],
    wrong: ['3x-4y+25=0', 'y=5 or 3x-4y+25=0'],
  },
  'c: x^2+y^2=4; find Area(c)': {
    right: ['4pi', 'S = 4π', '4π ≈ 12.57', 'A=4π square units'],
    rounded: ['12.57', '12.6'],
    wrong: ['4', '2π', '12.4', '13', '4π = 12'],
  },
  'find Angle(y=x, xAxis)': { right: ['45°', '45', 'π/4'], wrong: ['135°', 'π/2'] },
  'c = Circle((a,0), 2); find c': {
    right: ['(x-a)^2+y^2=4', 'x²+y²−2ax+a²−4=0'],
    wrong: ['(x+a)^2+y^2=4', 'x=x'],
  },
  'c: x^2+y^2=1; c meets y=k; range k': {
    right: ['[-1, 1]', '-1<=k<=1', 'k∈[−1，1]', '1≥k≥-1', 'k>=-1 and k<=1', '{k | -1≤k≤1}', '[-1,0)∪[0,1]'],
    wrong: ['(-1,1)', '[-1,1)', 'k<=1', 'k>=-1 or k<=1', '[-1,2]', 'R'],
    unreadable: ['', '1', 'k^2<=1', '[-1, k]'],
  },
  'c: x^2+y^2=2; c misses y=k; range k': {
    right: ['k<-√2 or k>√2', '(-∞,-√2)∪(√2,+∞)', '(-inf, -sqrt(2)) U (sqrt(2), inf)'],
    rounded: ['k<-1.41 或 k>1.41'],
    wrong: ['k>√2', '-√2<k<√2', 'k<-1.5 or k>1.5', 'k<-√2 and k>√2'],
  },
};

test.each(Object.entries(MARKS))('marks answers to %s', (problem, typed) => {
  const ask = askOf(solveProblem(problem.replaceAll('; ', '\n')).answers[0]);
  for (const [outcome, texts] of Object.entries(typed))
    for (const text of texts) expect.soft(markText(ask, text).outcome, text).toBe(outcome);
});
