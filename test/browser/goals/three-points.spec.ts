import { expect, test } from '../sharedPage';

test('three-points slides and turns a tangent, and rewrites its equation', async ({ lab, page }) => {
  await lab.open('three-points?given=tangent&center=0,0&line=y=3');
  await lab.drag('line', 0, -1);
  await expect(lab.field('Tangent')).toHaveValue('y = 2');
  await expect(page.locator('.verdict math')).toHaveText('x2+y2=4');
  const pivot = await lab.centerOf('line');
  await lab.drag('turn', 0, -2);
  await expect(lab.field('Tangent')).toHaveValue(/^y = −.*x/);
  expect(await lab.centerOf('line')).toEqual(pivot);
});

test('every goal of the three-points lesson can be reached', async ({ lab }) => {
  await lab.open('three-points');
  await lab.meetGoal('center-inside', () => lab.drag('p', 1, -6));
  await lab.meetGoal('center-on-side', () => lab.drag('p', -2, 3));
  await lab.meetGoal('no-circle', () => lab.drag('q', 0, -5));
});
