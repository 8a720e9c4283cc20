import { expect, test } from '../sharedPage';

test('the dog is drawn to exact points, and carries ≈ elsewhere', async ({ lab, page }) => {
  await lab.open('equation?step=legs');
  const leg = page.locator('[aria-current="step"] .numbers math').first();
  await lab.drag('dog', 1.1, -0.9);
  await expect(leg).toHaveText('x−a=2−(−2)=4');
  await lab.drag('dog', 0.8, -1.5);
  await expect(leg).toContainText('≈');
});

test('every goal of the equation lesson can be reached', async ({ lab }) => {
  await lab.open('equation');
  await lab.meetGoal('twelve-points', () => lab.press('dog', 'ArrowLeft', 28));
  await lab.meetGoal('match', async () => {
    await lab.press('radius', 'ArrowLeft', 4);
    await lab.drag('center', 3, -3);
  });
  await lab.meetGoal('just-reach', () => lab.drag('bone', 2, 1));
});
