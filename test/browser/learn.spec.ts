import { expect, PHONE, test } from './sharedPage';

test.use(PHONE);

const expectAsk = (page, status) => expect(page.locator('[data-ask]')).toHaveAttribute('data-ask', status);

async function fill(lab, ...texts) {
  for (const [index, text] of texts.entries()) await lab.page.locator('.ask input').nth(index).fill(text);
  await lab.button('Check').tap();
}

async function goOn(lab) {
  await expectAsk(lab.page, 'right');
  // Two taps in a moment would be one double tap.
  await lab.button('Continue').press('Enter');
}

async function expectInView(page, ...selectors) {
  for (const selector of selectors)
    await expect(page.locator(selector).first()).toBeInViewport({ ratio: 0.95 });
}

test('a student finishes lesson 1 on a phone, with slips and a break, and home knows', async ({
  lab,
  page,
}) => {
  await lab.open('');
  await page.getByRole('link', { name: 'Start the course' }).tap();
  await expectAsk(page, 'open');
  await lab.ready();
  await lab.expectAccessible();

  const [dog, radius] = [await lab.centerOf('dog'), 5 * (await lab.unit('dog'))];
  const pole = { x: dog.x - 0.6 * radius, y: dog.y + 0.8 * radius };
  await lab.touch('touchStart', dog);
  for (let turn = 1; turn <= 12; turn++) {
    const angle = Math.atan2(4, 3) + (turn * Math.PI) / 6;
    if (turn === 7) await expectAsk(page, 'open');
    await lab.touch('touchMove', {
      x: pole.x + radius * Math.cos(angle),
      y: pole.y - radius * Math.sin(angle),
    });
  }
  await lab.touch('touchEnd');
  await goOn(lab);

  await lab.button('How far it is from the pole').tap();
  await goOn(lab);
  await fill(lab, '3', '4');
  await goOn(lab);

  // A keyboard takes nearly half of the window.
  await page.locator('.blank-input').tap();
  await page.setViewportSize({ width: 390, height: 430 });
  await fill(lab, '14');
  await expect(page.locator('.feedback')).toHaveAttribute('data-mistake', 'doubled');
  await fill(lab, '49');
  await expectInView(page, '.hint', '.learn-figure', 'h1', '.blank-input', '.feedback', '.ask-bar');
  await page.setViewportSize(PHONE.viewport);
  await lab.expectAccessible();
  await fill(lab, '25');
  await goOn(lab);

  await page.getByRole('link', { name: 'Home' }).tap();
  await page.reload();
  await expect(page.getByText('4 of 13 tasks')).toBeVisible();
  await page.getByRole('link', { name: 'Continue: The circle equation' }).tap();
  for (const answer of ['25', '3', 'x−2']) {
    await expectAsk(page, 'open');
    await fill(lab, answer);
    await goOn(lab);
  }

  // Dragging changes the question.
  await lab.ready();
  await lab.swipe(await lab.centerOf('center'), await lab.unit('center'), 0);
  await fill(lab, 'x-2');
  await expect(page.locator('.wrong-answer circle')).toBeVisible();
  await fill(lab, 'x + 2');
  await goOn(lab);

  await page.locator('.blank-input').nth(2).fill('r');
  await lab.button('x²: Insert a square').tap();
  await fill(lab, 'a', 'b');
  await goOn(lab);
  await lab.button('No').tap();
  await goOn(lab);
  for (const answer of ['center (-1, -4)', 'r = 4']) {
    await fill(lab, answer);
    await goOn(lab);
  }
  await lab.button('Show me').tap();
  await expectAsk(page, 'shown');
  await lab.button('Continue').press('Enter');
  await expect(page.getByText('You did 12 of the 13 tasks yourself.')).toBeVisible();

  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page.getByRole('link', { name: 'Next: The general form' })).toBeVisible();
  await expect(page.locator('.lesson-card[data-done]')).toHaveCount(1);
});

test('Explore is one tap away, with the same scene', async ({ lab, page }) => {
  await lab.open('equation?mode=learn&step=left');
  await lab.press('center', 'ArrowLeft');
  await lab.button('Explore').tap();
  await lab.expectQuery({ center: '-4,1', r: '5' });
  await expect(page.locator('[aria-current="step"]')).toBeVisible();
});

test('a student finds the rug’s closest point with a finger', async ({ lab, page }) => {
  await lab.open('rectangle?mode=learn');
  await expectAsk(page, 'open');
  await lab.ready();
  const [hoop, unit] = [await lab.centerOf('center'), await lab.unit('center')];
  const tapAt = (x, y) => page.touchscreen.tap(hoop.x + (x - 9) * unit, hoop.y - (y - 7) * unit);
  await lab.swipe(hoop, -3 * unit, unit);
  await goOn(lab);

  await expectAsk(page, 'open');
  await tapAt(7, 4);
  await lab.button('Check').tap();
  await expect(page.locator('.feedback')).toHaveAttribute('data-mistake', 'always-a-corner');
  await lab.expectAccessible();
  await tapAt(6, 4);
  await lab.button('Check').tap();
  await expectAsk(page, 'right');
});

test('an answer that lies under a fixed dot of the figure can be dragged, by mouse and by finger', async ({
  lab,
  page,
}) => {
  await lab.open('two-circles?mode=learn&step=ring');
  const x = page.locator('.ask input').first();
  await lab.drag('center', 1, 0);
  await expect(x).toHaveValue('1');

  await lab.open('line?mode=learn&step=closest');
  await lab.swipe(await lab.centerOf('answer'), 2 * (await lab.unit('answer')), 0);
  await expect(x).toHaveValue('2');
});
