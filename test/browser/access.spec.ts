import { expect, test } from './lab';

/** Tabs to the control with this name, and checks on the way that the focus can always be seen. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => {
      const element = document.activeElement;
      const { x, y, width, height } = element.getBoundingClientRect();
      const ring = getComputedStyle(element.querySelector('.handle-halo') ?? element);
      return {
        name: element.getAttribute('aria-label') ?? element.labels?.[0]?.textContent ?? element.textContent,
        isPage: element === document.body,
        isSeen: element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
        hasRing: ring.outlineStyle !== 'none' || ring.stroke !== 'none',
      };
    });
    if (!focused.isPage) expect(focused, focused.name).toMatchObject({ isSeen: true, hasRing: true });
    if (focused.name === name) return;
  }
  throw new Error(`Tab never reached “${name}”.`);
}

test('at 200% zoom, keys alone work a lesson, a dialog and an exercise', async ({ lab, page }) => {
  await page.setViewportSize({ width: 683, height: 384 });
  await lab.open('equation?seed=frozen');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(683);
  await tabTo(page, 'For teachers');
  await page.keyboard.press('Enter');
  await tabTo(page, 'Teaching notes');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Mistakes to expect')).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(lab.button('For teachers')).toBeFocused();

  await tabTo(page, 'Next step');
  await page.keyboard.press('Enter');
  await lab.expectQuery({ step: 'legs' });
  await tabTo(page, 'Derivation');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.prompt')).toBeVisible();
  await tabTo(page, 'Answer');
  await page.keyboard.type('1, 3\n');
  await expect(page.locator('.feedback')).toContainText('Right!');
  await tabTo(page, 'Next question');
  await page.keyboard.press('Enter');
  await expect(page.locator('.prompt')).toBeFocused();
});

test('with forced colors the figure keeps its lines, and the current tab its mark', async ({ lab, page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await page.addInitScript(() => localStorage.setItem('circle-lab.profile', '{"version":1,"theme":"light"}'));
  await lab.open('rectangle?step=all');
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, key) => getComputedStyle(element)[key], name);
  expect(await style('.stage > svg', 'backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await style('.mark[data-term="radius"]', 'stroke')).toBe('rgb(163, 39, 155)');
  expect(await style('[role="tab"][aria-selected="true"]', 'borderBottomColor')).not.toBe(
    await style('[role="tab"][aria-selected="false"]', 'borderBottomColor'),
  );
});
