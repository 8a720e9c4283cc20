import { expect, PHONE, SLUGS, test } from './lab';

/** Labels that cover one another or a handle, or that leave the figure. */
function misplacedLabels() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => [
      element.textContent,
      element.getBoundingClientRect(),
    ]);
  const labels = boxes('.live-figure .label[visibility="visible"]');
  const figure = document.querySelector('.live-figure').getBoundingClientRect();
  // A text's box is taller than its ink.
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
  return labels
    .filter(([, box], index) => {
      const outside =
        box.left < figure.left - 1 ||
        box.right > figure.right + 1 ||
        box.top < figure.top ||
        box.bottom > figure.bottom + 2;
      return (
        outside ||
        [...labels.slice(0, index), ...boxes('.live-figure .handle-dot')].some(([, other]) =>
          meet(box, other),
        )
      );
    })
    .map(([text]) => text);
}

test('the home page has a live circle, and passes axe', async ({ lab, page }) => {
  await lab.open('');
  await lab.drag('center', -3, 1);
  await expect(page.locator('.home-circle math')).toHaveText('(x+1)2+y2=9');
  await lab.expectAccessible();
  await lab.button('Lessons').click();
  await lab.expectAccessible();
});

for (const slug of SLUGS) {
  test(`${slug} can be dragged, passes axe, and keeps its labels clear in every example`, async ({
    lab,
    page,
  }) => {
    await lab.open(`${slug}?step=all`);
    const name = await page.locator('[data-handle]').last().getAttribute('data-handle');
    const before = await lab.centerOf(name);
    await lab.drag(name, -1.5, 1);
    expect(await lab.centerOf(name)).not.toEqual(before);
    await lab.expectAccessible();

    const examples = page.getByLabel('Examples');
    for (let index = 1; index < (await examples.locator('option').count()); index++) {
      await examples.selectOption({ index });
      expect(await page.evaluate(misplacedLabels), `example ${index}`).toEqual([]);
    }
  });
}

test.describe('on a phone, in Chinese, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark', locale: 'zh-CN' });

  for (const slug of SLUGS) {
    test(`${slug} shows figure and step together, passes axe, and fits 320 px`, async ({ lab, page }) => {
      await lab.open(slug);
      await expect(page.locator('.live-figure')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('[aria-current="step"] .why')).toBeInViewport({ ratio: 1 });
      while (await page.locator('.step.ahead').count()) {
        expect(await page.evaluate(misplacedLabels)).toEqual([]);
        await lab.button('下一步').click();
      }
      await lab.expectAccessible();

      await page.setViewportSize({ width: 320, height: 640 });
      await lab.open(`${slug}?step=all&lang=en`);
      await expect(page.locator('.steps.all')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  }
});
