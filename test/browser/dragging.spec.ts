import { expect, PHONE, test, testAlone } from './sharedPage';

test.use({ reducedMotion: 'no-preference' });

// The hoop opens at (3, 5) with r = 2.5, and the rug's nearest corner is (5, 3).
const PASS = [
  ['apart', 'd2=(−2)2+22=8'],
  ['touching', 'd2=(−1.5)2+22=6.25'],
  ['overlapping', 'd2=(−1)2+22=5'],
];

async function passThrough(lab, moveHalfRight) {
  await lab.open('rectangle?step=distance');
  const numbers = lab.page.locator('[aria-current="step"] .numbers');
  for (const [index, [verdict, line]] of PASS.entries()) {
    if (index > 0) await moveHalfRight();
    await lab.expectVerdict(verdict);
    await expect(numbers.locator('math')).toHaveText(line);
    await expect(numbers.locator('.katex-html')).toHaveText(line);
  }
}

async function holdCenter(lab) {
  const [start, unit] = [await lab.centerOf('center'), await lab.unit('center')];
  await lab.page.mouse.move(start.x, start.y);
  await lab.page.mouse.down();
  await lab.page.mouse.move(start.x + unit, start.y, { steps: 2 });
  await expect(lab.field('Center x')).toHaveValue('4');
  return start;
}

test('by mouse: apart, touching, overlapping', ({ lab }) =>
  passThrough(lab, () => lab.drag('center', 0.5, 0)));

test('by keys: apart, touching, overlapping', ({ lab }) =>
  passThrough(lab, () => lab.press('center', 'ArrowRight')));

test('by pen: apart, touching, overlapping', async ({ lab, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const pen = (type, at) =>
    devtools.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      pointerType: 'pen',
      button: 'left',
      buttons: 1,
      clickCount: 1,
    });
  await passThrough(lab, async () => {
    const from = await lab.centerOf('center');
    const to = { ...from, x: from.x + (await lab.unit('center')) / 2 };
    await pen('mousePressed', from);
    await pen('mouseMoved', to);
    await pen('mouseReleased', to);
  });
});

testAlone(
  'a body keeps its offset from the pointer under zoom, scroll and a CSS scale',
  async ({ lab, page }) => {
    await lab.open('rectangle');
    await lab.button('Zoom in').click();
    await page.addStyleTag({ content: '#root { transform: scale(0.8); margin: 300px 0 900px }' });
    await page.evaluate(() => scrollTo(0, 280));
    const [{ x, y }, unit] = [await lab.centerOf('center'), await lab.unit('center')];
    await page.mouse.move(x - unit, y + unit);
    await page.mouse.down();
    await page.mouse.move(x + unit, y + 2 * unit, { steps: 3 });
    await page.mouse.up();
    await lab.expectQuery({ center: '5,4' });
  },
);

test('a drag ends on release outside the figure, stays in sight, and is one undo', async ({ lab, page }) => {
  await lab.open('rectangle');
  const start = await holdCenter(lab);
  await page.mouse.move(1360, -40);
  await page.mouse.up();
  const left = await lab.field('Center x').inputValue();
  await page.mouse.move(start.x, start.y);
  await expect(lab.field('Center x')).toHaveValue(left);
  for (const name of ['center', 'radius']) await lab.handle(name).hover();
  await page.keyboard.press('Control+z');
  await expect(lab.field('Center x')).toHaveValue('3');
  await lab.button('Redo').click();
  await expect(lab.field('Center x')).toHaveValue(left);
});

test('only the main button drags, and a click does not snap a typed value', async ({ lab, page }) => {
  await lab.open('rectangle?center=10/3,5');
  const { x, y } = await lab.centerOf('center');
  await page.mouse.click(x, y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(x + 100, y);
  await page.mouse.up({ button: 'right' });
  await expect(lab.field('Center x')).toHaveValue('10/3');
});

test('Reset ends a held drag', async ({ lab, page }) => {
  await lab.open('rectangle');
  const start = await holdCenter(lab);
  await lab.button('Reset').press('Enter');
  await page.mouse.move(start.x + 150, start.y);
  await page.mouse.up();
  await expect(lab.field('Center x')).toHaveValue('3');
});

test('center and radius can both be grabbed at the least radius', async ({ lab }) => {
  await lab.open('rectangle?r=0.1');
  expect((await lab.handle('radius').boundingBox()).width).toBeGreaterThanOrEqual(43.9);
  await lab.drag('center', -1, 0);
  await lab.drag('radius', 0.9, 0);
  await lab.expectQuery({ center: '2,5', r: '1' });
});

test('the radius snaps to the root that just touches', async ({ lab }) => {
  await lab.open('rectangle');
  await lab.drag('radius', 0.3, 0);
  await expect(lab.field('Radius')).toHaveValue('2√2');
  await lab.expectVerdict('touching');
});

test('a handle that is linked or typed out of sight brings the view along', async ({ lab }) => {
  await lab.open('rectangle?center=-400,300');
  await lab.handle('center').hover();
  await lab.button('Zoom in').click();
  await lab.type('Center x', '900');
  await lab.handle('center').hover();
  await expect(lab.handle('center')).toBeInViewport();
});

test('100 right and 100 left return exactly, and n presses are n steps', async ({ lab, page }) => {
  await lab.open('rectangle');
  await page.getByLabel('Snap').selectOption('0.1');
  await lab.press('center', 'ArrowRight', 10);
  await expect(lab.field('Center x')).toHaveValue('4');
  for (const [key, x] of [
    ['ArrowRight', '14'],
    ['ArrowLeft', '4'],
  ]) {
    // From inside the page, so that a frame is not painted for each.
    await lab.handle('center').evaluate(async (handle, key) => {
      for (let count = 0; count < 100; count++)
        for (const type of ['keydown', 'keyup'])
          await handle.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    }, key);
    await expect(lab.field('Center x')).toHaveValue(x);
  }
});

test('the wheel zooms only with Ctrl, a mouse pans on empty grid, and Fit comes back', async ({
  lab,
  page,
}) => {
  await lab.open('rectangle');
  const [start, unit] = [await lab.centerOf('center'), await lab.unit('center')];
  await page.mouse.move(720, 220);
  await page.mouse.wheel(0, -100);
  await page.mouse.down();
  await page.mouse.move(680, 220);
  await page.mouse.up();
  expect((await lab.centerOf('center')).x).toBeCloseTo(start.x - 40, 1);
  expect(await lab.unit('center')).toBe(unit);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => lab.unit('center')).toBeGreaterThan(unit);
  await lab.button('Fit the view').click();
  expect(await lab.centerOf('center')).toEqual(start);
});

testAlone('dragging survives a translator that wraps text nodes', async ({ lab, page }) => {
  await lab.open('rectangle?step=all');
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ parentElement }) => !parentElement.closest('[translate="no"], svg'))) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.textContent }));
    }
  });
  await lab.drag('center', 4, -1);
  await lab.button('Back').click();
  await expect(page.locator('[data-verdict]')).toContainText('Overlapping');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 560 } });
  const scrolled = (page) => page.evaluate(() => scrollY);

  test('by touch: apart, touching, overlapping', ({ lab }) =>
    passThrough(lab, async () => lab.swipe(await lab.centerOf('center'), (await lab.unit('center')) / 2, 0)));

  test('a drag never scrolls, and one finger on empty grid does', async ({ lab, page }) => {
    await lab.open('rectangle?step=all');
    const [center, unit] = [await lab.centerOf('center'), await lab.unit('center')];
    await lab.swipe({ x: center.x - 1.6 * unit, y: center.y + unit }, 0, -2 * unit);
    await lab.expectQuery({ center: '3,7' });
    expect(await scrolled(page)).toBe(0);
    await lab.swipe({ x: 350, y: center.y }, 0, -90);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
  });

  test('two fingers zoom the figure', async ({ lab }) => {
    await lab.open('rectangle');
    const [{ y }, unit] = [await lab.centerOf('center'), await lab.unit('center')];
    await lab.touch('touchStart', { x: 290, y }, { x: 330, y });
    await lab.touch('touchMove', { x: 270, y }, { x: 350, y });
    await lab.touch('touchEnd');
    await expect.poll(() => lab.unit('center')).toBeCloseTo(2 * unit, 0);
  });

  testAlone('a canceled touch or a second finger ends the drag', async ({ lab, page }) => {
    await lab.open('rectangle');
    const center = await lab.centerOf('center');
    const dragging = page.locator('[data-dragging]');
    for (const interrupt of [
      () => lab.touch('touchCancel'),
      () => lab.touch('touchStart', center, { x: 340, y: center.y }),
    ]) {
      await lab.touch('touchStart', center);
      await expect(dragging).toHaveCount(1);
      await interrupt();
      await expect(dragging).toHaveCount(0);
    }
  });
});
