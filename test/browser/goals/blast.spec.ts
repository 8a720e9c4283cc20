import { expect, test } from '../sharedPage';

test('the slime on the edge is hit with ≤ and not with <, and floats miss one', async ({ lab, page }) => {
  await lab.open('blast?step=compare');
  const step = page.locator('[aria-current="step"]');
  await expect(step.locator('.numbers math')).toHaveText('9+16=25≤25');
  await page.getByLabel('Hit when').selectOption('lt');
  await expect(page.locator('[data-verdict="touching"]')).toContainText('safe');
  await page.getByLabel('Examples').selectOption('floats');
  await page.getByRole('button', { name: 'What a computer sees' }).click();
  await expect(step.locator('.numbers math')).toHaveText('2.89>2.8899999999999997');
});

test('every goal of the blast lesson can be reached', async ({ lab }) => {
  await lab.open('blast');
  await lab.meetGoal('two-on-edge', () => lab.drag('enemy-2', -1, -1));
  await lab.meetGoal('corner-is-safe', () => lab.drag('enemy-2', 0, -1));
  await lab.meetGoal('hit-all', () => lab.press('radius', 'ArrowUp', 5));
});
