import { expect, PHONE, problem, test } from './sharedPage';

test('a given is dragged, its working follows, and one tap restores it', async ({ lab, page }) => {
  await lab.open(`${problem('c: x^2+y^2=25', 'l: y=3', 'find Chord(l, c)')}&tab=working`);
  const answer = page.locator('.row-note.answer math');
  await expect(answer).toContainText('8');
  await lab.drag('c-center', 0, -1);
  await expect(answer).toContainText('6');
  await page.reload();
  await expect(answer).toContainText('6');
  await lab.expectAccessibleInBothThemes();
  await lab.button('Restore the numbers as stated').click();
  await expect(answer).toContainText('8');
});

test('a line is turned until it touches, and is then exactly the tangent', async ({ lab, page }) => {
  await lab.open(problem('c: x^2+y^2=4', 'P = (2, 3)', 'l = Line(P)', 'l touches c', 'find l'));
  await expect(page.locator('.row-note')).toContainText('not yet');
  const [pivot, lever] = [await lab.centerOf('P'), await lab.centerOf('l-turn')];
  await page.mouse.move(lever.x, lever.y);
  await page.mouse.down();
  await page.mouse.move(pivot.x + 2, pivot.y - 80, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator('.row-note')).toContainText('holds');
});

test('three points come along from their lesson, and the problem is presented', async ({ lab, page }) => {
  await lab.open('three-points?p=1,3&q=4,2&third=1,-7&step=equation');
  await page.getByRole('link', { name: 'Meet it with a line' }).click();
  for (const name of ['P', 'Q', 'R', 'm-line']) await expect(lab.handle(name)).toBeVisible();
  await lab.button('Present').click();
  await expect(page.locator('.slide h1')).toContainText('Find where');
  await page.keyboard.press('End');
  await expect(page.locator('.slide .takeaway')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tangent problem is entered with two points typed and the rest tapped', async ({ lab, page }) => {
    const add = async (part, words) => {
      await lab.button(part).tap();
      await page.locator('dialog .sentence').filter({ hasText: words }).first().tap();
    };
    await lab.open('solve');
    for (const point of ['5,6', '-1,-2']) {
      await add('Given', 'the point');
      await expect(lab.field('point')).toBeFocused();
      await page.keyboard.type(point);
    }
    await add('Given', 'diameter');
    await add('Given', 'the tangent through');
    await add('Find', 'where');
    await page.locator('[data-slot="1"]').tap();
    await lab.expectAccessible();
    await lab.button('the x-axis').tap();
    await lab.button('Done').tap();
    await page.getByRole('tab', { name: 'Show the working' }).tap();
    await expect(page.locator('.row-note.answer math')).toContainText(/\(13,\s0\)/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
