import { expect, SLUGS, test } from './lab';

const pagesIn = async (page, format) => String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;

/** Lays the page out as it is while the print dialog is open, at the width of A4 within its margins. */
async function startPrinting(page) {
  await page.setViewportSize({ width: 680, height: 940 });
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
}

test('every lesson prints its figure and all its steps, with nothing cut off', async ({ lab, page }) => {
  test.slow();
  for (const slug of SLUGS) {
    await page.emulateMedia({ media: 'screen' });
    await lab.open(slug);
    const steps = await page.locator('.step').count();
    await startPrinting(page);
    await expect(page.locator('.handout .why:visible'), slug).toHaveCount(steps);
    await expect(page.locator('.handout figure svg')).toBeVisible();
    await expect(page.locator('#root')).toBeHidden();
    const cutOff = (items) => items.filter((item) => item.scrollWidth > item.clientWidth + 2).length;
    expect(await page.locator('.handout .step').evaluateAll(cutOff), slug).toBe(0);
  }
});

test('a handout takes at most two sides of A4 or Letter, and the notes print instead when open', async ({
  lab,
  page,
}) => {
  await lab.open('rectangle');
  for (const format of ['A4', 'Letter']) expect(await pagesIn(page, format)).toBeLessThan(3);
  await lab.button('For teachers').click();
  await lab.button('Teaching notes').click();
  await expect(page.getByText('Mistakes to expect')).toBeVisible();
  await startPrinting(page);
  await expect(page.locator('.printout:visible')).toContainText('Mistakes to expect');
});

test('a worksheet has its questions on grids, and the key on a page of its own', async ({ lab, page }) => {
  await lab.open('worksheet?topics=equation&count=3&seed=frozen.1');
  await expect(page.locator('.sheet figure')).toHaveCount(3);
  await expect(page.locator('.answer-key li math').first()).toHaveText(/\(1,\s*3\)/);
  for (const format of ['A4', 'Letter']) expect(await pagesIn(page, format)).toBe(2);
  await lab.type('Questions', '41');
  await expect(page.getByRole('alert')).toContainText('from 1 to 40');
  await lab.type('Questions', '5');
  await lab.expectQuery({ count: '5', seed: 'frozen.1' });
  await lab.expectAccessible();
});
