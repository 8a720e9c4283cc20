import { expect, test } from './sharedPage';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the code follows the step and the drag, and copies as a program', async ({ lab, page }) => {
  await lab.open('rectangle?tab=code&step=gaps');
  const lit = page.locator('.code-line.lit');
  await expect(lit).toHaveText([/dx = cx - qx\s*-2$/, /dy = cy - qy\s*2$/]);
  await lab.drag('center', 0.5, 0);
  await lab.button('Next step').click();
  await lab.button('TypeScript').click();
  await expect(lit).toHaveText([/const distanceSquared = .*6\.25$/]);
  await lab.expectAccessible();

  await lab.button('Copy').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/function clamp[^]*circleRectCollision\(3\.5, 5, 2\.5, 5, 1, 4, 2\)\); \/\/ true\n$/);
});

test('where floats are wrong, it says so and shows their digits', async ({ lab, page }) => {
  await lab.open('blast?tab=code');
  await expect(page.locator('.listing')).toContainText('print(in_circle(13, 14, 10, 10, 5))  # True');
  await expect(page.locator('.float-note')).toHaveCount(0);
  await page.getByLabel('Examples').selectOption('floats');
  await expect(page.locator('.float-note')).toContainText('returns False, but the exact answer is True');
  await expect(page.locator('.float-note')).toContainText(
    'radius_squared = 2.8899999999999997 (exactly 2.89)',
  );
});
