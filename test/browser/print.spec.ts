import { expect, test } from './sharedPage';

const pagesIn = async (page, format) => String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;

test('a handout fits one side of A4 or Letter, and the notes print instead when open', async ({
  lab,
  page,
}) => {
  await lab.open('bounce?step=all');
  await expect(page.locator('.story')).toContainText('Press Play');
  await expect(page.locator('.steps .katex').first()).toBeVisible();
  for (const format of ['A4', 'Letter']) expect(await pagesIn(page, format)).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.handout')).toContainText(/already in the crate\.(?! Press)/);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await lab.button('For teachers').click();
  await lab.button('Teaching notes').click();
  await expect(page.getByText('Mistakes to expect')).toBeVisible();
  await lab.startPrinting();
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
