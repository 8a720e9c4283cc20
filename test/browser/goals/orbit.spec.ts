import { expect, test } from '../sharedPage';

test('every goal of the orbit lesson can be reached', async ({ lab }) => {
  await lab.open('orbit?step=angle');
  await lab.meetGoal('same-height', () => lab.drag('moon', -7, 0));
  await lab.meetGoal('one-lap', () => lab.type('Speed', '-90'));
  await lab.meetGoal('waves-cross', async () => {
    await lab.type('Angle', '234');
    await lab.button('One frame').click();
  });
});

test('the orbit is exact at a special angle, in either unit, and rounded elsewhere', async ({
  lab,
  page,
}) => {
  await lab.open('orbit?step=coordinates');
  const x = page.locator('[aria-current="step"] .numbers math').first();
  await expect(x).toHaveText(/^x=6\+4cos.30°=6\+23≈9\.46$/);
  await lab.press('unit', 'ArrowUp');
  await expect(x).toHaveText(/^x=6\+4cos.35°≈9\.28$/);
  await lab.type('Angle', '120');
  await page.getByLabel('Show', { exact: true }).selectOption('radians');
  await expect(x).toHaveText(/^x=6\+4cos.\(2π3\)=4$/);
});

test('an orbit that only passes through a goal does not meet it', async ({ lab, page }) => {
  await lab.open('orbit?theta=149');
  await lab.type('Speed', '1');
  await lab.button('Play').click();
  await expect.poll(async () => Number(await lab.field('Angle').inputValue())).toBeGreaterThan(150.1);
  await expect(page.locator('[data-goal="same-height"]')).toHaveAttribute('data-met', 'false');
});

test('a moving orbit does not flash exact values, and shows them once it stops', async ({ lab, page }) => {
  await lab.open('orbit?speed=0&step=unit-circle');
  const cosine = page.locator('[aria-current="step"] .numbers .katex-html').first();
  await lab.button('Play').click();
  await expect(cosine).toHaveText(/°≈0\.866$/);
  await lab.button('Pause').click();
  await expect(cosine).toHaveText(/°=.+≈0\.866$/);
});
