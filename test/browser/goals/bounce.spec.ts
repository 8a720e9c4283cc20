import { expect, test } from '../sharedPage';

test('every goal of the bounce lesson can be reached', async ({ lab }) => {
  await lab.open('bounce?step=contact');
  await lab.meetGoal('head-on', () => lab.drag('velocity', -2.5, 0));
  await lab.meetGoal('leaving', () => lab.drag('velocity', -3, 3));
  await lab.meetGoal('inside', () => lab.drag('center', 5.4, -2.7));
});

test('the bounce replay leaves the working alone, and the next step puts it away', async ({ lab, page }) => {
  await lab.open('bounce?step=reflect');
  const step = page.locator('[aria-current="step"]');
  const working = await step.textContent();
  await lab.button('Play').click();
  await expect(page.locator('.replayed')).toBeAttached();
  expect(await step.textContent()).toBe(working);
  await lab.button('Next step').click();
  await expect(page.locator('.replayed')).toHaveCount(0);
});
