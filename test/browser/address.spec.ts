import { expect, test } from './lab';

test('the address restores scene, step and language; Back skips the edits', async ({ lab, page }) => {
  await lab.open('');
  await page.getByRole('link', { name: /Circle and rectangle/ }).click();
  await expect(page).toHaveTitle('Circle and rectangle · Circle Lab');
  await lab.button('Explore').click();
  await lab.button('Reset').click();
  await lab.type('Radius', '7/3');
  await lab.button('Next step').click();
  await lab.button('中文').click();
  await page.getByRole('link', { name: /上一课/ }).click();
  await expect(page).not.toHaveURL(/#\/rectangle/);

  await page.goBack();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await lab.ready();
  await expect(lab.field('半径')).toHaveValue('7/3');
  await expect(page.locator('[aria-current="step"]')).toContainText('分别夹取');
  expect(lab.query()).toMatchObject({
    center: '3,5',
    corner: '5,1',
    size: '4,2',
    step: 'both-axes',
    lang: 'zh',
  });
  await page.goBack();
  await expect(page.locator('.learn')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.hero')).toBeVisible();
});

test('a broken link opens what is valid, and says what is not', async ({ lab, page }) => {
  await lab.open('rectangle?center=7,7&r=-2&size=<b>,1&step=nope');
  await expect(lab.field('Center x')).toHaveValue('7');
  await expect(lab.field('Radius')).toHaveValue('2.5');
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    /r=-2.*from 0.01 to 1000/,
    /size=<b>,1/,
    /step=nope.*clamp/,
  ]);
  await lab.open('circel');
  await expect(page.getByRole('alert')).toContainText('There is no lesson called “circel”');
});

test('many edits write the address seldom, and a refusal is survived', async ({ lab, page }) => {
  await lab.open('rectangle');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...values) => {
      if (++window.writes === 22) throw new DOMException('Too many calls', 'SecurityError');
      replace(...values);
    };
  });
  await lab.press('center', 'ArrowLeft', 2);
  await lab.expectQuery({ center: '2,5' });
  for (let halfSeconds = 0; halfSeconds < 4; halfSeconds++) {
    await lab.press('center', 'ArrowLeft', 12);
    await page.clock.runFor(500);
  }
  await page.clock.runFor(1000);
  // A burst of 20, and then two a second, stays under Safari's 100 in 30 seconds.
  expect(await page.evaluate(() => window.writes)).toBeLessThanOrEqual(25);
  await lab.expectQuery({ center: '-22,5' });
});

test('the app works with storage blocked, and says what it could not save', async ({ lab, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await lab.open('rectangle');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await lab.meetGoal('corner-touch', () => lab.drag('center', 0.5, 0));
  await expect(page.getByRole('alert')).toContainText('was not saved');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the app speaks Chinese, and keeps its settings', async ({ lab, page }) => {
    await lab.open('equation?step=equation');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await lab.button('设置').click();
    await page.getByLabel('配色').selectOption('dark');
    await page.getByLabel('圆心写作').selectOption('hk');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(page.locator('[aria-current="step"] math').last()).toHaveText('(x−h)2+(y−k)2=r2');
  });
});

test('a delayed write does not overwrite a new link to the same lesson', async ({ lab, page }) => {
  await lab.open('rectangle');
  await lab.press('center', 'ArrowRight', 2);
  await page.evaluate(() => {
    location.hash = '#/rectangle?r=4';
    dispatchEvent(new Event('beforeunload'));
  });
  await lab.ready();
  await expect(lab.field('Radius')).toHaveValue('4');
});
