import { expect, test } from '../lab';

test('every goal of the rectangle lesson can be reached, and is remembered', async ({ lab, page }) => {
  await lab.open('rectangle');
  await lab.meetGoal('corner-touch', () => lab.drag('center', 0.5, 0));
  await lab.meetGoal('no-dx', () => lab.drag('center', 3.5, 0));
  await lab.meetGoal('swallow', () => lab.drag('center', 0, -3));
  await lab.open('');
  await page.reload();
  await expect(page.getByRole('link', { name: /Circle and rectangle/ })).toContainText('3 goals met');
});
