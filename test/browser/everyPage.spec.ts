import { SLUGS } from './lab';
import { EXPLORE, PAGES, visit } from './routes';
import { expect, PHONE, test } from './sharedPage';

// What every page must do: at a desk in English and in the light, and on a phone in Chinese and in the dark.

const NARROWEST = { width: 320, height: 640 };

/** Labels that cover one another, a handle or an axis number, or that leave the figure. */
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
        [...labels.slice(0, index), ...boxes('.live-figure :is(.handle-dot, .grid text:not(.covered))')].some(
          ([, other]) => meet(box, other),
        )
      );
    })
    .map(([text]) => text);
}

/** What does not fit on the screen, or is too small for the back row. */
function slideFaults() {
  const slide = document.querySelector('.slide');
  const bar = document.querySelector('.presenter-bar');
  const fontSize = parseFloat(getComputedStyle(slide.firstElementChild).fontSize);
  return [
    [slide, bar, document.documentElement].some(
      (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight,
    ) && 'clipped',
    fontSize < innerWidth / 60 && `type of ${fontSize} px`,
    bar.getBoundingClientRect().top < innerHeight * 0.85 && 'controls too high',
  ].filter(Boolean);
}

async function dragAndTryExamples(lab, page) {
  const name = await page.locator('[data-handle]').last().getAttribute('data-handle');
  const before = await lab.centerOf(name);
  await lab.drag(name, -1.5, 1);
  expect(await lab.centerOf(name)).not.toEqual(before);

  const examples = page.getByLabel('Examples');
  const count = await examples.locator('option').count();
  for (let index = 1; index < count; index++) {
    await examples.selectOption({ index });
    expect(await page.evaluate(misplacedLabels), `example ${index}`).toEqual([]);
  }
}

async function print(lab, page) {
  const steps = await page.locator('.step').count();
  await lab.startPrinting();
  await expect(page.locator('.handout .why:visible')).toHaveCount(steps);
  await expect(page.locator('.handout figure svg')).toBeVisible();
  await expect(page.locator('#root')).toBeHidden();
  const cutOff = (items) => items.filter((item) => item.scrollWidth > item.clientWidth + 2).length;
  expect(await page.locator('.handout .step').evaluateAll(cutOff)).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: 'screen' });
}

async function present(lab, page, slug) {
  for (const [width, height, lang] of [
    [1920, 1080, 'zh'],
    [1024, 768, 'en'],
  ]) {
    await page.setViewportSize({ width, height });
    await lab.open(`${slug}?mode=present&lang=${lang}&step=all`);
    await expect(page.locator('.slide')).toBeVisible();
    for (let step = await page.locator('.step-progress button').count(); step > 0; step--) {
      await page.keyboard.press(String(step));
      await expect.poll(() => page.evaluate(slideFaults), `step ${step} at ${width} px`).toEqual([]);
    }
  }
}

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

for (const one of PAGES)
  test(`${one.name} passes axe at a desk`, async ({ lab }) => {
    await visit(lab, one);
    await lab.expectAccessible();
  });

for (const slug of SLUGS)
  test(`#/${slug} at a desk`, async ({ lab, page, viewport }) => {
    await lab.open(`${slug}?step=all`);
    await test.step('passes axe', () => lab.expectAccessibleInBothThemes());
    await test.step('prints its figure and all its steps, with nothing cut off', () => print(lab, page));
    await test.step('fits every step on a slide', () => present(lab, page, slug));
    await page.setViewportSize(viewport);
    await lab.open(`${slug}?step=all`);
    await test.step('can be dragged, and keeps its labels clear', () => dragAndTryExamples(lab, page));
  });

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: NARROWEST, colorScheme: 'dark', locale: 'zh-CN' });

  async function expectAccessibleAndNarrow(lab, one) {
    await visit(lab, one);
    await lab.expectAccessible();
    expect(await pageWidth(lab.page)).toBe(NARROWEST.width);
  }

  for (const one of PAGES)
    test(`${one.name} passes axe, and fits 320 px`, ({ lab }) => expectAccessibleAndNarrow(lab, one));

  for (const lesson of EXPLORE)
    test(lesson.name, async ({ lab, page }) => {
      await test.step('passes axe, and fits 320 px', () => expectAccessibleAndNarrow(lab, lesson));
      await test.step('shows figure and step together', async () => {
        await page.setViewportSize(PHONE.viewport);
        await expect(page.locator('.live-figure')).toBeInViewport({ ratio: 1 });
        await expect(page.locator('[aria-current="step"] .why')).toBeInViewport({ ratio: 1 });
        while (await page.locator('.step.ahead').count()) {
          expect(await page.evaluate(misplacedLabels)).toEqual([]);
          await lab.button('下一步').click();
        }
      });
      await test.step('fits 320 px with all its steps in English', async () => {
        await page.setViewportSize(NARROWEST);
        await lab.open(`${lesson.route}?step=all&lang=en`);
        await expect(page.locator('.steps.all')).toBeVisible();
        expect(await pageWidth(page)).toBe(NARROWEST.width);
        const bar = await page.locator('.step-bar').evaluate((one) => one.scrollWidth - one.clientWidth);
        expect(bar, 'the step bar’s overflow').toBe(0);
      });
    });
});
