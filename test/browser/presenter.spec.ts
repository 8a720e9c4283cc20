import { expect, test } from './lab';

const stepTitle = (page) => page.locator('[aria-current="step"] h2');

test('PageDown alone presents a lesson after a drag, across a reload and into the next', async ({
  lab,
  page,
}) => {
  await lab.open('rectangle');
  await lab.button('Present').click();
  await expect(page.locator('.header')).toHaveCount(0);
  await expect(stepTitle(page)).toHaveText('Start on one number line');
  await lab.drag('center', 0.5, 0);
  await lab.expectVerdict('touching');

  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'PageDown']) await page.keyboard.press(key);
  await lab.expectQuery({ center: '3.5,5', step: 'distance', mode: 'present' });
  await page.reload();
  await expect(stepTitle(page)).toHaveText('Square and add');
  await lab.expectVerdict('touching');

  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page).toHaveTitle(/Circle and segment/);
  await expect(page.locator('.slide .story')).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(stepTitle(page)).toHaveText('Compare with the radius');
});

test('a field or a handle reached by keyboard keeps its arrows, but not PageDown', async ({ lab, page }) => {
  await lab.open('rectangle?mode=present');
  await lab.press('center', 'ArrowRight');
  await lab.expectQuery({ center: '3.5,5', step: 'clamp' });
  await lab.button('Values').click();
  await lab.field('Radius').click();
  for (const key of ['End', 'ArrowRight', '.', 'b', 'PageDown']) await page.keyboard.press(key);
  await expect(lab.field('Radius')).toHaveValue('2.5.b');
  await expect(page.locator('.blank')).toHaveCount(0);
  await lab.expectQuery({ step: 'both-axes' });
});

test('a clicker’s play and blank buttons work, and ? lists the keys', async ({ lab, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await lab.open('blast?mode=present');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.keyboard.press('F5');
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.querySelector('[role="status"]')?.tagName))
    .toBe('P');
  await page.keyboard.press('Escape');
  await page.keyboard.press('3');
  await lab.expectQuery({ step: 'distance', mode: 'present' });

  for (const key of ['.', 'B']) {
    await page.keyboard.press(key);
    await expect(page.locator('.blank')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('PageDown');
    await expect(page.locator('.blank')).toHaveCount(0);
  }
  await expect(page.locator('.step-progress [aria-pressed="true"]')).toHaveText('3');
  await lab.expectAccessible();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Blank the screen');
  await lab.button('Teaching notes').click();
  await expect(page.getByRole('dialog')).toContainText('Mistakes to expect');
  await lab.expectAccessible();
});

test('one key hides the verdict from eye and ear, and a link keeps it hidden', async ({ lab, page }) => {
  await lab.open('blast?mode=present&step=compare');
  await page.keyboard.press('h');
  await lab.expectQuery({ hide: 'verdict' });
  await page.reload();
  await lab.ready();
  await expect(page.locator('[data-verdict], .conclusion, [class*="is-touching"]')).toHaveCount(0);
  await expect(page.getByRole('status')).not.toContainText(/equals|On the circle/);
  await page.keyboard.press('h');
  await lab.expectVerdict('touching');
  await expect(page.getByRole('status')).toContainText('equals');
});

test('Space steps on after a click on a button, and presses one reached by keyboard', async ({
  lab,
  page,
}) => {
  await lab.open('rectangle?mode=present');
  await lab.button('Hide verdict').click();
  await page.keyboard.press('Space');
  await lab.expectQuery({ step: 'both-axes', hide: 'verdict' });
  for (const key of ['Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  await lab.expectVerdict('apart');
});

test('the focus goes to the heading when presenting starts and stops', async ({ lab, page }) => {
  await lab.open('rectangle');
  await lab.button('Present').press('Enter');
  await expect(page.locator('.slide h1')).toBeFocused();
  await lab.button('Stop presenting').press('Enter');
  await expect(page.locator('.lesson h1')).toBeFocused();
});
