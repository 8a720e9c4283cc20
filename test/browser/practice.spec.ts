import { expect, PHONE, test } from './lab';

const feedback = (page) => page.locator('.feedback');

test('flipped signs are named and drawn, then come a hint and the working; progress lasts', async ({
  lab,
  page,
}) => {
  await lab.open('equation?tab=practice&seed=frozen');
  await expect(page.locator('.live-figure :is(.mark, .dot)')).toHaveCount(0);
  await lab.type('Answer', '(1, ');
  await expect(page.getByRole('alert')).toContainText('two coordinates');
  await expect(page.getByText('of 1 right')).toHaveCount(0);

  await lab.type('Answer', '(-1, -3)');
  await expect(feedback(page)).toContainText('The signs are flipped');
  await expect(page.locator('.wrong-answer circle, .right-answer circle')).toHaveCount(2);
  await expect(page.getByText('makes the first bracket')).toBeVisible();
  await lab.expectAccessible();
  await lab.button('Show the working').click();
  await expect(page.locator('.step').last()).toContainText('(x−1)2+(y−3)2');

  await lab.button('Next question').click();
  await lab.drag('center', 5, 4);
  await lab.drag('radius', 1, 0);
  await lab.button('Check').click();
  await expect(feedback(page)).toHaveAttribute('data-outcome', 'right');
  await lab.expectQuery({ seed: 'frozen.1.2' });

  await lab.open('');
  await page.reload();
  await expect(page.getByText('1 of 2 right')).toBeVisible();
  await lab.button('Clear my progress').click();
  await page.reload();
  await lab.ready();
  await expect(page.getByText('1 of 2 right')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an unsimplified root is right, and is shown simplified', async ({ lab, page }) => {
    await lab.open('equation?tab=practice&seed=frozen.3.3');
    await lab.button('√: Insert a square root').tap();
    await page.keyboard.type('32');
    await lab.button('Check').tap();
    await expect(feedback(page)).toContainText('Right, but not simplified');
    await expect(feedback(page).locator('math')).toHaveText('42');
  });
});
