import { expect, test } from 'vitest';
import { plainProse } from '../../src/notation/plain';
import { checkWorking } from '../../src/solver';
import more from '../fixtures/more-workings.json';
import workings from '../fixtures/workings.json';

test.each([...workings, ...more])(
  '$id',
  ({ problem, working, firstWrong, followThrough, finished, ...rest }) => {
    const checked = checkWorking(problem.join('\n'), working);
    const wanted = (index) => {
      if (index === firstWrong) return 'wrong';
      if (followThrough.includes(index)) return 'follows';
      return rest.unchecked?.includes(index) ? 'unchecked' : 'right';
    };
    expect(checked.marks.map(({ status }) => status)).toEqual(working.map((_, index) => wanted(index)));
    expect(checked.finished).toBe(finished);
    if (firstWrong !== null) expect(plainProse(checked.marks[firstWrong].says).zh).toMatch(/[。？]$/);
  },
);
