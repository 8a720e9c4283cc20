import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Grid, hideCoveredNumbers, planGrid } from '../../src/stage/view/Grid';
import { box, createViewport, FITTED } from '../../src/stage/view/viewport';

test('an axis number makes way for a label, and comes back', () => {
  const area = { left: 0, top: 0, width: 800, height: 500 };
  const plan = planGrid(createViewport(box(-2, -1, 8, 3), area, area, FITTED, false));
  const plane = render(
    <svg>
      <Grid plan={plan} />
    </svg>,
  ).container.firstChild;
  const coveredBy = (labels) => {
    hideCoveredNumbers(plane, plan, labels);
    return [...plane.querySelectorAll('.covered')].map((number) => number.textContent);
  };
  expect(coveredBy([plan.texts.find(({ text }) => text === '5').area])).toEqual(['5']);
  expect(coveredBy([])).toEqual([]);
});
