import { expect, PHONE, test } from './sharedPage';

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

test('the built app fetches a lesson’s asks for Ask first, by key and by link', async ({ lab, page }) => {
  await lab.open('rectangle?mode=present');
  await page.keyboard.press('q');
  await expect(page.locator('[data-ask="open"]')).toBeVisible();
  await page.keyboard.press('PageDown');
  await lab.expectQuery({ asking: 'first', slide: 'answer' });
  await page.reload();
  await expect(page.locator('.slide-answer')).toBeVisible();
});

/** How far the middle of the only stroke is from a handle, in pixels. */
async function inkOffset(lab, page, handle) {
  const [ink, center] = [await page.locator('[data-ink]').boundingBox(), await lab.centerOf(handle)];
  return Math.hypot(ink.x + ink.width / 2 - center.x, ink.y + ink.height / 2 - center.y);
}

test('ink stays with the coordinates, moves no shape, and leaves the clicker working', async ({
  lab,
  page,
}) => {
  await lab.open('line?mode=present');
  const equation = lab.field('Circle');
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect.poll(() => equation.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  const before = await equation.inputValue();

  await page.keyboard.press('d');
  await lab.button('Blue').click();
  const { x, y } = await lab.centerOf('center');
  await page.mouse.move(x - 8, y);
  await page.mouse.down();
  await page.mouse.move(x + 8, y, { steps: 2 });
  await page.mouse.up();
  await expect(page.locator('[data-ink="blue"]')).toHaveCount(1);
  await expect(equation).toHaveValue(before);

  for (const key of ['PageDown', 'Space']) await page.keyboard.press(key);
  await expect(page.locator('.step-progress [aria-pressed="true"]')).toHaveText('3');
  await page.setViewportSize({ width: 1000, height: 700 });
  await expect.poll(async () => (await lab.centerOf('center')).x).toBeLessThan(x - 20);
  await expect.poll(() => inkOffset(lab, page, 'center')).toBeLessThan(2);

  await page.locator('.slide h2').click();
  await expect(page.locator('[data-ink]')).toHaveCount(2);
  await lab.button('Clear ink').click();
  await expect(page.locator('[data-ink]')).toHaveCount(0);
  await lab.button('Undo ink').click();
  await page.keyboard.press('Control+z');
  await expect(page.locator('[data-ink]')).toHaveCount(1);
  await lab.expectAccessible();

  await page.keyboard.press('d');
  await lab.drag('center', 1, 0);
  await expect(equation).not.toHaveValue(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws on a Solve problem, and a second finger makes it a pinch', async ({
    lab,
    page,
    context,
  }) => {
    await lab.open(`solve?mode=present&p=${encodeURIComponent('c: x^2+y^2=4\nfind Radius(c)')}`);
    await lab.button('Pen').tap();
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...xs) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 150, id })),
      });
    for (const step of [['touchStart', 100], ['touchMove', 130], ['touchMove', 160], ['touchEnd']])
      await touch(...step);
    const width = async () => (await page.locator('[data-ink]').boundingBox()).width;
    await expect.poll(width).toBeGreaterThan(55);
    for (const step of [['touchStart', 150], ['touchStart', 150, 200], ['touchMove', 120, 230], ['touchEnd']])
      await touch(...step);
    await expect(page.locator('[data-ink]')).toHaveCount(1);
    await expect.poll(width).toBeGreaterThan(110);
  });
});
