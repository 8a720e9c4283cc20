import { expect, test } from './sharedPage';

test('the home page has a live circle, and a menu that passes axe and is left with it', async ({
  lab,
  page,
}) => {
  await lab.open('');
  await lab.drag('center', -3, 1);
  await expect(page.locator('.home-circle math')).toHaveText('(x+1)2+y2=9');
  await lab.button('Lessons').click();
  await lab.expectAccessible();
  await lab.go('solve');
  await expect(page.getByRole('dialog')).toBeHidden();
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
