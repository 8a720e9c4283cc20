import { ROUTE, steerOf } from '../arena/route';
import { expect, PHONE, test } from './lab';

test.use({ reducedMotion: 'no-preference' });

/** The first frame only starts the clock. */
async function start(page, run, act = () => page.keyboard.press('Enter')) {
  await act();
  await expect(page.locator('.arena')).toHaveAttribute('data-phase', 'playing');
  await run(1);
}

async function steerByKeys(page, run, route) {
  const names = { N: 'ArrowUp', S: 'KeyS', E: 'ArrowRight', W: 'KeyA' };
  for (const [compass, ticks, spell] of route) {
    for (const way of compass) await page.keyboard.down(names[way]);
    if (spell) await page.keyboard.press(spell === 'fireball' ? 'Space' : 'KeyX');
    await run(ticks);
    for (const way of compass) await page.keyboard.up(names[way]);
  }
}

const status = (page) => page.locator('.arena [role="status"]');

test('the arena is won with keys, keeps the record, and restarts against its ghost', async ({
  lab,
  page,
}) => {
  await lab.open('arena');
  await lab.expectAccessible();
  const run = await lab.holdFrames();
  await start(page, run);
  await steerByKeys(page, run, ROUTE);
  await expect(status(page)).toContainText('You won in 14.69 seconds. Stars: 3.');
  expect(await page.evaluate(() => [framesWanted(), scrollY])).toEqual([0, 0]);
  await lab.expectAccessible();

  await page.reload();
  await expect(page.getByText('Best 14.69')).toBeVisible();
  await lab.button('Start').click();
  await expect(page.locator('.arena-ghost')).toBeVisible();
});

test('the arena is lost, shows what hit, and starts again', async ({ lab, page }) => {
  await lab.open('arena');
  const run = await lab.holdFrames();
  await start(page, run);
  await steerByKeys(page, run, [['E', 1500]]);
  await expect(page.getByRole('heading', { name: 'Out of hearts' })).toBeVisible();
  await lab.button('See what hit').click();
  await lab.expectVerdict('overlapping');
  await start(page, run, () => page.keyboard.press('KeyR'));
  await expect(page.getByRole('img', { name: 'Hearts 3 / 3' })).toBeVisible();
});

test('the arena runs only during play, at the chosen speed', async ({ lab, page }) => {
  await lab.open('arena');
  const run = await lab.holdFrames();
  const wanted = () => page.evaluate(() => framesWanted());
  await page.getByLabel('Speed').selectOption('0.25');
  expect(await wanted()).toBe(0);
  await start(page, run, () => lab.button('Start').click());
  await run(400);
  await expect(page.getByRole('timer')).toHaveText('1.0 s');

  for (const interrupt of [
    () => page.keyboard.press('Escape'),
    () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    () => lab.button('Settings').focus(),
  ]) {
    await interrupt();
    await expect(status(page)).toContainText('Paused.');
    expect(await wanted()).toBe(0);
    await start(page, run, () => page.keyboard.press('KeyP'));
  }
});

test('a paused arena is dragged, opens a lesson on its positions, and is there after Back', async ({
  lab,
  page,
}) => {
  await lab.open('arena');
  await lab.button('Start').click();
  await lab.button('X-ray').click();
  await expect(page.locator('.arena-xray')).toContainText('≈1.30');
  await expect(page.getByRole('timer')).not.toHaveText('0.0 s');
  await page.keyboard.press('KeyP');
  const time = await page.getByRole('timer').textContent();

  const crate = await lab.centerOf('crate-1');
  await lab.drag('crate-1', 8 / (await lab.unit('crate-1')), 0);
  expect(await lab.centerOf('crate-1')).toEqual(crate);
  await expect(lab.button('Undo the moves')).toHaveCount(0);

  // It starts at y = 1.15, so a whole unit would end halfway between two snaps.
  await lab.drag('crate-1', -1, 1.04);
  await lab.expectVerdict('overlapping');
  await lab.expectAccessible();
  await page.getByRole('link', { name: /^Open in/ }).click();
  await lab.expectQuery({ center: '1.1,2.9', r: '0.5', middle: '1.9,2.2', angle: '30' });
  await expect(lab.handle('radius').first()).toBeVisible();
  await lab.expectVerdict('overlapping');

  await page.goBack();
  await expect(page.getByRole('timer')).toHaveText(time);
  await lab.expectVerdict('overlapping');
  await lab.press('hero-1', 'ArrowUp', 8);
  await lab.press('wall-1', 'Enter');
  await lab.expectQuery({ center: '1.1,3.7', corner: '0,4.2' });
  await lab.expectVerdict('touching');
});

test.describe('on a phone, in Chinese, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark', locale: 'zh-CN' });

  test('the arena is won with two thumbs, and fits the screen', async ({ lab, page }) => {
    await lab.open('arena');
    await lab.expectAccessible();
    const middleOf = async (selector) => {
      await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    await middleOf('.arena-board');
    const stick = await middleOf('.arena-stick');
    const spells = {
      fireball: await middleOf('[data-spell="fireball"]'),
      shield: await middleOf('[data-spell="shield"]'),
    };
    const run = await lab.holdFrames();
    await start(page, run, () => lab.button('开始').tap());
    for (const [compass, ticks, spell] of ROUTE) {
      const { x, y } = steerOf(compass);
      const thumb = { x: stick.x + 40 * x, y: stick.y - 40 * y };
      await lab.touch('touchStart', stick);
      await lab.touch('touchMove', thumb);
      if (spell) await lab.touch('touchStart', thumb, spells[spell]);
      await run(ticks);
      await lab.touch('touchEnd');
    }
    await expect(status(page)).toContainText('得到 3 颗星');
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await lab.button('看看场地').tap();
    await lab.swipe(await lab.centerOf('rock-1'), 30, 0);
    await expect(page.getByRole('link', { name: '在“圆与多边形”中打开' })).toBeInViewport({ ratio: 1 });
    await lab.expectAccessible();
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
