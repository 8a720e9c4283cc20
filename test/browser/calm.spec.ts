import { expect, PHONE, test } from './sharedPage';

test('a step brings its own marks and fields forward, and all of it fits', async ({ lab, page }) => {
  await lab.go('rectangle');
  await expect(lab.field('Corner x')).toBeVisible();
  await expect(lab.field('Radius')).toHaveCount(0);
  await expect(page.locator('.stage .past')).toHaveCount(0);

  await page.getByRole('button', { name: 'Compare with the radius' }).click();
  await expect(lab.field('Radius')).toBeVisible();
  await expect(lab.field('Corner x')).toHaveCount(0);
  await expect(page.locator('.mark[data-term="dx"]:not(.past), .past[data-term="distance"]')).toHaveCount(0);
  await expect(page.locator('.mark.dashed[data-term="radius"]')).toBeInViewport({ ratio: 1 });
  await lab.button('All values').click();
  await expect(lab.field('Corner x')).toHaveValue('5');
});

test('Guide me takes the path from the opening scene, and keeps any other both ways', async ({
  lab,
  page,
}) => {
  await lab.open('equation');
  await lab.button('Guide me').click();
  await expect(page).toHaveURL(/#\/equation\?mode=learn$/);

  await lab.open('rectangle');
  await lab.drag('center', -1, 1);
  await lab.button('Guide me').click();
  await expect(page.locator('[data-ask="open"]')).toBeVisible();
  await lab.expectQuery({ mode: 'learn', center: '2,6' });
  await lab.button('Explore').click();
  await expect(lab.field('Center y')).toHaveValue('6');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Share, the next step and a goal that was met are in sight', async ({ lab, page }) => {
    await lab.open('rectangle');
    await expect(lab.button('Share')).toBeInViewport();
    await lab.press('center', 'ArrowRight');
    await expect(page.locator('.goal-met')).toContainText('right triangle');
    await expect(page.locator('.goal')).toBeInViewport({ ratio: 1 });

    await lab.open('line');
    await lab.button('Next step').click();
    await expect(page.locator('[aria-current="step"] .why')).toBeInViewport({ ratio: 1 });
    await expect(lab.handle('center')).toBeInViewport();
  });
});
