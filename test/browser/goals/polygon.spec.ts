import { expect, PHONE, test } from '../sharedPage';

const OPENING = '6,7;4,3;6,1;11,2;12,7;9,4';

test('every goal of the polygon lesson can be reached', async ({ lab }) => {
  await lab.open('polygon');
  await lab.meetGoal('tie', () => lab.drag('center', 6.5, 1.5));
  await lab.meetGoal('bury', async () => {
    await lab.drag('center', -2.5, -2);
    await lab.press('radius', 'ArrowDown', 2);
  });
  await lab.meetGoal('six-crossings', async () => {
    await lab.drag('center', -4, 0.5);
    await lab.press('vertex-2', '+');
    await lab.press('vertex-3', 'ArrowUp', 7);
  });
});

test('polygon adds and removes vertices by keyboard, from 3 to 24, and keeps the focus', async ({
  lab,
  page,
}) => {
  const vertices = page.locator('[data-handle^="vertex-"]');
  await lab.open('polygon');
  await lab.press('vertex-6', '+');
  await expect(lab.handle('vertex-7')).toBeFocused();
  await lab.expectQuery({ vertices: `${OPENING};7.5,5.5` });
  await lab.press('vertex-7', 'Delete', 6);
  await expect(lab.handle('vertex-3')).toBeFocused();
  await lab.expectQuery({ vertices: '6,7;4,3;6,1' });
  await lab.press('vertex-3', '+', 23);
  await expect(vertices).toHaveCount(24);
});

test('polygon adds and removes vertices by mouse, and moves as a whole', async ({ lab, page }) => {
  await lab.open('polygon');
  await lab.handle('vertex-3').click();
  await lab.button('Add a vertex after vertex 3').click();
  await lab.expectQuery({ vertices: '6,7;4,3;6,1;8.5,1.5;11,2;12,7;9,4' });
  await lab.button('Take out vertex 4').click();
  await lab.expectQuery({ vertices: OPENING });

  const [{ x, y }, unit] = [await lab.centerOf('vertex-2'), await lab.unit('vertex-2')];
  await page.mouse.move(x + 3 * unit, y);
  await page.mouse.down();
  await page.mouse.move(x + 2 * unit, y - unit, { steps: 4 });
  await page.mouse.up();
  await lab.expectQuery({ vertices: '5,8;3,4;5,2;10,3;11,8;8,5' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('polygon adds and removes vertices by touch', async ({ lab }) => {
    await lab.open('polygon');
    await lab.handle('vertex-4').tap();
    await lab.button('Take out vertex 4').tap();
    await lab.button('Add a vertex after vertex 3').tap();
    await lab.expectQuery({ vertices: '6,7;4,3;6,1;9,4;12,7;9,4' });
  });
});
