import { expect, test } from '../sharedPage';

test('a circle found by completing the squares opens in the line lesson', async ({ lab, page }) => {
  await lab.open('general-form?eq=x^2+y^2-2x+4y=20&step=read');
  await page.getByRole('link', { name: 'Meet it with a line' }).click();
  await expect(lab.field('Circle')).toHaveValue('(x − 1)² + (y + 2)² = 25');
  await lab.type('Line', 'x=0');
  await page.getByRole('button', { name: 'Measure the chord' }).click();
  await expect(page.locator('[aria-current="step"] .numbers math')).toHaveText('L=225−1=46');
});

test('the line lesson refuses the wrong kind of curve, and keeps its figure', async ({ lab, page }) => {
  await lab.open('line');
  await lab.type('Line', 'y=x^2');
  await expect(page.getByRole('alert')).toContainText('That is not a line');
  await lab.expectVerdict('overlapping');
  await lab.press('line', 'ArrowRight', 3);
  await expect(lab.field('Line')).toHaveValue('y = 2x − 11');
  await lab.expectVerdict('apart');
});

test('every goal of the line lesson can be reached', async ({ lab, page }) => {
  await lab.open('line');
  await lab.meetGoal('slanted-tangent', () => lab.drag('radius', Math.sqrt(10) - Math.sqrt(5), 0));
  await lab.meetGoal('longest-chord', () => lab.drag('center', 2, -1));
  await lab.meetGoal('square-tangents', async () => {
    await page.getByLabel('Examples').selectOption('two-tangents');
    await lab.drag('p', -1, -3);
  });
});
