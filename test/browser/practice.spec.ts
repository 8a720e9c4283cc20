import { expect, PHONE, test } from './sharedPage';

const feedback = (page) => page.locator('.feedback');
const firstMark = (page) => page.locator('.result-mark').first();

test('flipped signs are named and drawn, then come a hint and the working; progress lasts', async ({
  lab,
  page,
}) => {
  await lab.open('equation?tab=practice&seed=frozen');
  await expect(lab.field('Answer')).toBeVisible();
  await expect(page.locator('.sandbox')).toBeHidden();
  await lab.type('Answer', '(1, ');
  await expect(page.getByRole('alert')).toContainText('two coordinates');
  await expect(firstMark(page)).toHaveAccessibleName('Not done');

  await lab.type('Answer', '(-1, -3)');
  await expect(feedback(page)).toContainText('The signs are flipped');
  await expect(page.locator('.wrong-answer circle')).toHaveCount(1);
  await expect(page.locator('.right-answer')).toHaveCount(0);
  await lab.button('Hint').click();
  await expect(page.getByText('makes the first bracket')).toBeVisible();
  await lab.expectAccessible();
  await lab.button('Show the working').click();
  await expect(page.locator('.step').nth(-2)).toContainText('(x−1)2+(y−3)2');
  await expect(page.locator('.step').last()).toContainText(/\(1,\s*3\)/);

  await lab.button('Next question').click();
  await lab.drag('center', 5, 4);
  await lab.drag('radius', 1, 0);
  await lab.button('Check').click();
  await expect(feedback(page)).toHaveAttribute('data-outcome', 'right');
  await lab.expectQuery({ seed: 'frozen.1.2' });
  await lab.button('Share').click();
  await expect(lab.field('Link')).toHaveValue(/seed=frozen\.1\.1/);
  await page.keyboard.press('Escape');

  await lab.open('');
  await page.reload();
  await expect(page.getByText('1 of 2 right')).toBeVisible();
  await lab.button('Clear my progress').click();
  await page.reload();
  await lab.ready();
  await expect(page.getByText('1 of 2 right')).toHaveCount(0);
});

test('a closest point is dragged into place, and a corner is named for what it is', async ({ lab, page }) => {
  await lab.open('rectangle?tab=practice&seed=x.2.1');
  await expect(page.locator('.right-answer')).toHaveCount(0);
  // The rug is 4 by 4 with its corner at (1, 4), and the center is at (4, 1).
  await lab.drag('answer', 5, 4);
  await lab.button('Check').click();
  await expect(feedback(page)).toHaveAttribute('data-mistake', 'always-a-corner');
  await expect(page.locator('.wrong-answer .dot, .right-answer .dot')).toHaveCount(1);

  await lab.drag('answer', -1, 0);
  await lab.button('Check').click();
  await expect(feedback(page)).toHaveAttribute('data-outcome', 'right');
  await expect(lab.handle('answer')).toHaveCount(0);
});

test('a point is typed or pasted, and an unreadable box costs nothing', async ({ lab, page }) => {
  await lab.open('rectangle?tab=practice&seed=x.2.1');
  await lab.field('x').fill('four');
  await lab.button('Check').click();
  await expect(page.getByRole('alert')).toContainText('four');
  await expect(lab.field('x')).toBeFocused();
  await lab.type('x', '4');
  await expect(lab.field('y')).toBeFocused();
  await expect(feedback(page)).toHaveCount(0);

  await lab.type('x', '(4,4)');
  await expect(feedback(page)).toHaveAttribute('data-outcome', 'right');
  await expect(firstMark(page)).toHaveAccessibleName('Right first time');
});

test('a verdict is chosen before the circle is drawn', async ({ lab, page }) => {
  await lab.open('rectangle?tab=practice&seed=frozen.1.4');
  const circle = page.locator('.live-figure circle.mark');
  await expect(lab.button('Touching')).toBeVisible();
  await expect(circle).toHaveCount(0);
  await expect(page.locator('[data-verdict]')).toHaveCount(0);

  await lab.button('Apart').click();
  await expect(feedback(page)).toHaveAttribute('data-outcome', 'wrong');
  await expect(circle).toHaveCount(0);
  await lab.button('Touching').click();
  await expect(feedback(page)).toHaveAttribute('data-outcome', 'right');
  await expect(circle).toHaveCount(1);
});

test('a student works an equation, flips the signs in practice, is told so, and keeps that progress', async ({
  lab,
  page,
}) => {
  await lab.open('general-form?seed=frozen');
  await lab.type('Equation', '2x²+2y²−12x+16y−22=0');
  for (let count = 0; count < 3; count++) await lab.button('Next step').click();
  const step = page.locator('[aria-current="step"]');
  await expect(step.locator('math').filter({ hasText: '(3,' })).toHaveText(/\(3,\s*−4\)/);
  await expect(step.locator('math').filter({ hasText: '36' })).toHaveText('r=36=6');

  await page.getByRole('tab', { name: 'Practice' }).click();
  // The first question's center is (4, −3).
  await lab.type('Answer', '(−4, 3)');
  await expect(feedback(page)).toContainText('The signs are flipped');
  await expect(firstMark(page)).toHaveAccessibleName('Wrong');

  await page.reload();
  await expect(lab.field('Answer')).toHaveValue('(−4, 3)');
  await expect(feedback(page)).toContainText('The signs are flipped');
});

test('the working ends with the question’s own step', async ({ lab, page }) => {
  await lab.open('line?tab=practice&seed=frozen.2.6');
  await lab.button('Hint').click();
  await lab.button('Show the working').click();
  await expect(page.locator('.step').last()).toContainText('≤m≤−3');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the response to a long question comes into view', async ({ lab, page }) => {
    await lab.open('rotated-rectangle?tab=practice&seed=frozen.3.1');
    await lab.type('Answer', '(0, 0)');
    const [response, bar] = [feedback(page), page.locator('.ask-bar')];
    const clearance = async () => {
      const { y, height } = await response.boundingBox();
      return (await bar.boundingBox()).y - y - height;
    };
    // A page scrolls by whole pixels.
    await expect.poll(clearance).toBeGreaterThan(-1);
  });

  test('an unsimplified root is right, and is shown simplified', async ({ lab, page }) => {
    await lab.open('equation?tab=practice&seed=frozen.3.3');
    await lab.button('√: Insert a square root').tap();
    await page.keyboard.type('32');
    await lab.button('Check').tap();
    await expect(feedback(page)).toContainText('Right, but not simplified');
    await expect(feedback(page).locator('math')).toHaveText('42');
  });
});
