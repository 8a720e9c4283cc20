import { describe, expect, test, vi } from 'vitest';
import { FURTHER_PROBLEMS, TOO_HARD } from '../fixtures/furtherProblems';
import problems from '../fixtures/problems.json';
import { differences } from './values';

// With the clock stopped, only the counted budget applies, however busy the machine is.
vi.useFakeTimers({ toFake: ['Date'] });

describe('problems from books and exams', () => {
  test.each(problems)('$id', ({ lines, answers }) => {
    expect(
      differences(
        lines.join('\n'),
        answers.map(({ values }) => values),
      ),
    ).toEqual([]);
  });
});

describe.each(Object.entries(FURTHER_PROBLEMS))('%s', (_, further) => {
  test.each(further)('%s', (rows, ...answers) => expect(differences(rows, answers)).toEqual([]));
});

test.each(TOO_HARD)('is right or says that it cannot tell: %s', (rows, answer) => {
  expect(differences(rows, [answer]).filter((one) => !/: (beyond|budget|tooFew)$/.test(one))).toEqual([]);
});
