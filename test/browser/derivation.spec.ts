import { expect, test, testAlone } from './sharedPage';

test.use({ reducedMotion: 'no-preference' });

test('next, back, jump and show all', async ({ lab, page }) => {
  await lab.open('rectangle');
  const current = page.locator('[aria-current="step"] h2');
  await lab.button('Next step').click();
  await lab.button('Back').click();
  await expect(current).toContainText('number line');
  await page.getByRole('button', { name: 'Measure the two gaps' }).click();
  await expect(current).toContainText('two gaps');
  await lab.button('Show all').click();
  await expect(page.locator('.why')).toHaveCount(6);
});

test('terms and figure parts light each other', async ({ lab, page }) => {
  await lab.open('rectangle?step=distance');
  const lit = (locator) => expect(locator.first()).toHaveCSS('--lit', '1');
  const step = page.locator('[aria-current="step"]');
  await step.locator('.formula [data-term="dx"]').first().hover();
  await lit(page.locator('.stage [data-term="dx"]'));
  await lab.handle('center').hover();
  await lit(page.locator('.formula [data-term="center"]'));
  await step.getByRole('button', { name: 'Light the vertical part' }).focus();
  await lit(page.locator('.stage [data-term="dy"]'));
});

testAlone(
  'a move is announced once, after it settles, with the verdict and its reason',
  async ({ lab, page }) => {
    await lab.open('rectangle');
    await page.locator('.live-figure [role="status"]').evaluate((region) => {
      window.said = [];
      new MutationObserver(() => window.said.push(region.textContent)).observe(region, {
        subtree: true,
        characterData: true,
        childList: true,
      });
    });
    await lab.drag('center', 4, 0.5);
    await expect
      .poll(() => page.evaluate(() => window.said))
      .toEqual([
        'The hoop has center (7, 5.5) and radius 2.5. The rectangle runs from (5, 1) to (9, 3). ' +
          'Touching. The squared distance, 6.25, equals the squared radius, 6.25.',
      ]);
  },
);

test('a copied formula is one line, and pastes back into a field', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copy = async (locator) => {
    await locator.selectText();
    await page.keyboard.press('Control+c');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await lab.open('equation?step=test&r=sqrt13');
  expect(await copy(page.locator('.step').nth(4).locator('.numbers .formula'))).toBe(
    '(x + 2)² + (y − 1)² = 13',
  );
  await lab.type(
    'Rope',
    (await copy(page.locator('.step .numbers .formula').first())).split('=').at(-1) + '/2',
  );
  await lab.expectQuery({ r: 'sqrt13/2' });
});
