import { expect, test, testAlone } from './sharedPage';

test.use({ reducedMotion: 'no-preference' });

const timeOf = async (lab) => Number(await lab.field('Time').inputValue());

/** Opens the guard at t = 1, with the game begun, and presses Play, with the frames held. The first frame only starts the clock. */
async function playByHand(lab) {
  await lab.open('guard?t=1&run=walking');
  const showFrames = await lab.holdFrames();
  await lab.button('Play').click();
  await expect(lab.button('Pause')).toBeVisible();
  await showFrames(1, 0);
  return showFrames;
}

test('motion starts by itself, pauses, and goes on by single steps', async ({ lab, page }) => {
  await lab.open('guard');
  await expect.poll(() => timeOf(lab)).not.toBe(1);
  await lab.button('Pause').click();
  const paused = await timeOf(lab);
  await page.waitForTimeout(300);
  expect(await timeOf(lab)).toBe(paused);
  await lab.button('One frame').click();
  expect(await timeOf(lab)).toBeCloseTo((paused + 0.1) % 10, 9);
  await lab.expectQuery({ t: String(await timeOf(lab)) });
});

test('motion waits under reduced motion', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lab.open('guard');
  await expect(lab.button('Play')).toBeVisible();
  expect(await timeOf(lab)).toBe(1);
});

for (const rate of [10, 60, 144]) {
  test(`motion at ${rate} frames a second ends in the same place, with the same alarm`, async ({ lab }) => {
    const showFrames = await playByHand(lab);
    await showFrames(3 * rate, 1000 / rate);
    await lab.button('Pause').click();
    await lab.expectQuery({ t: '4', alarm: 'half' });
  });
}

test('motion follows the playback speed', async ({ lab, page }) => {
  const showFrames = await playByHand(lab);
  await page.getByLabel('Playback').selectOption('0.25');
  await showFrames(21, 100);
  await expect(lab.field('Time')).toHaveValue('1.5');
});

testAlone('motion stops in a hidden tab, and does not catch up', async ({ lab, page }) => {
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const showFrames = await playByHand(lab);
  await setHidden(true);
  await showFrames(50, 100);
  await setHidden(false);
  await showFrames(3, 100);
  await expect(lab.field('Time')).toHaveValue('1.2');
});

test('motion writes neither the address nor the undo history, even with a handle held', async ({
  lab,
  page,
}) => {
  const showFrames = await playByHand(lab);
  await page.waitForTimeout(600);
  const address = page.url();
  await showFrames(10, 100);
  await page.waitForTimeout(600);
  expect(page.url()).toBe(address);

  const { x, y } = await lab.centerOf('hero');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await showFrames(10, 100);
  await page.mouse.up();
  await expect(lab.field('Time')).toHaveValue('3');
  await expect(lab.button('Undo')).toBeDisabled();
});

test('motion goes on while the hero is steered, and stops for Undo or a hand on the guard', async ({
  lab,
}) => {
  const showFrames = await playByHand(lab);
  await lab.press('hero', 'ArrowDown');
  await showFrames(5, 100);
  await expect(lab.field('Time')).toHaveValue('1.5');
  await lab.button('Undo').click();
  await lab.expectQuery({ hero: '7,2', t: '1' });
  await lab.button('Play').click();
  await lab.drag('center', 0, 1);
  await expect(lab.button('Play')).toBeVisible();
});

test('motion out of a zoomed view leaves the zoom alone', async ({ lab }) => {
  const showFrames = await playByHand(lab);
  await lab.button('Zoom in').click();
  await lab.button('Zoom in').click();
  const zoomed = await lab.unit('center');
  for (let frame = 0; frame < 20; frame++) await showFrames(1, 200);
  await expect(lab.field('Time')).toHaveValue('5');
  expect(await lab.unit('center')).toBe(zoomed);
});
