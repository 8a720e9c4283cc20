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

test('the home page has a live circle, and its menu passes axe', async ({ lab, page }) => {
  await lab.open('');
  await lab.drag('center', -3, 1);
  await expect(page.locator('.home-circle math')).toHaveText('(x+1)2+y2=9');
  await lab.button('Lessons').click();
  await lab.expectAccessible();
});

test('an axis number makes way for a label, and comes back', async ({ lab, page }) => {
  await lab.open('line?mode=present&step=chord');
  const five = page.locator('.live-figure .grid text', { hasText: /^5$/ }).first();
  await expect(five).toBeHidden();
  await lab.type('Line', 'y = 3');
  await expect(five).toBeVisible();
});

/** The summary page, once every lesson's figure has arrived. */
async function openSummary(lab) {
  await lab.open('summary');
  await expect(lab.page.locator('.small-figure [data-verdict]')).toHaveCount(6);
}

test('the summary page has figures that move one at a time', async ({ lab, page }) => {
  await openSummary(lab);
  const verdicts = () =>
    page.locator('[data-verdict] [data-tex]').evaluateAll((all) => all.map((one) => one.dataset.tex));
  const opening = await verdicts();
  for (const [index, figure] of (await page.locator('.small-figure').all()).entries()) {
    const before = await verdicts();
    await figure.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await figure.locator('[data-handle="center"]').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 30, y + height / 2 + 20, { steps: 4 });
    await page.mouse.up();
    const after = await verdicts();
    expect(after.flatMap((text, at) => (text === before[at] ? [] : at))).toEqual([index]);
  }
  expect(lab.query()).toEqual({});
  await lab.button('Reset').click();
  await expect.poll(verdicts).toEqual(opening);
  await page.getByRole('link', { name: 'Segment', exact: true }).click();
  await expect(page).toHaveURL(/#\/segment/);
});

test('the summary page prints on at most two sheets of A4 or Letter', async ({ lab, page }) => {
  await openSummary(lab);
  for (const format of ['A4', 'Letter']) {
    const sheets = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
    expect(sheets.length, format).toBeLessThanOrEqual(2);
  }
});

for (const slug of SLUGS) {
  test(`${slug} can be dragged, and keeps its labels clear in every example`, async ({ lab, page }) => {
    await lab.open(`${slug}?step=all`);
    const name = await page.locator('[data-handle]').last().getAttribute('data-handle');
    const before = await lab.centerOf(name);
    await lab.drag(name, -1.5, 1);
    expect(await lab.centerOf(name)).not.toEqual(before);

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
    test(`${slug} shows figure and step together, and fits 320 px`, async ({ lab, page }) => {
      await lab.open(slug);
      await expect(page.locator('.live-figure')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('[aria-current="step"] .why')).toBeInViewport({ ratio: 1 });
      while (await page.locator('.step.ahead').count()) {
        expect(await page.evaluate(misplacedLabels)).toEqual([]);
        await lab.button('下一步').click();
      }

      await page.setViewportSize({ width: 320, height: 640 });
      await lab.open(`${slug}?step=all&lang=en`);
      await expect(page.locator('.steps.all')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      const bar = await page.locator('.step-bar').evaluate((one) => one.scrollWidth - one.clientWidth);
      expect(bar, 'the step bar’s overflow').toBe(0);
    });
  }
});
