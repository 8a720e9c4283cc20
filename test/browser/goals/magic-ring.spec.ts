import { expect, test, testAlone } from '../sharedPage';

test('every goal of the magic-ring lesson can be reached', async ({ lab }) => {
  await lab.open('magic-ring?step=star');
  await lab.meetGoal('pentagram', async () => {
    await lab.type('Points n', '5');
    await lab.press('jump', 'ArrowUp', 2);
  });
  await lab.meetGoal('two-triangles', () => lab.type('Points n', '6'));
  await lab.meetGoal('smooth', async () => {
    await lab.drag('count', 2, 0);
    await lab.press('count', 'ArrowLeft');
  });
});

test('a click picks a point of the magic-ring, and shows its working', async ({ lab, page }) => {
  await lab.open('magic-ring?step=place');
  const [{ x, y }, unit] = [await lab.centerOf('center'), await lab.unit('center')];
  await page.mouse.click(x + 2 * unit, y + 3.5 * unit);
  await lab.expectQuery({ i: '10', center: '6,5' });
  await expect(page.locator('[aria-current="step"] .numbers math').first()).toHaveText(/\(5π3\)=8$/);
  await lab.press('point', 'ArrowUp', 3);
  await lab.expectQuery({ i: '1' });
  await lab.type('i', '50');
  await expect(page.getByRole('alert')).toHaveText('i: There are 12 points, numbered 0 to 11.');
  await expect(lab.field('i')).toHaveValue('50');
});

testAlone(
  'a magic-ring of 120 points has no more elements than one of 24, and a drag changes none for each point',
  async ({ lab, page }) => {
    async function costOf(count) {
      await lab.open(`magic-ring?n=${count}&k=7&step=star`);
      await expect(lab.field('Points n')).toHaveValue(String(count));
      await page.evaluate(() => {
        window.watcher?.disconnect();
        window.changes = 0;
        window.watcher = new MutationObserver((records) => (window.changes += records.length));
        window.watcher.observe(document.querySelector('.stage'), {
          subtree: true,
          attributes: true,
          childList: true,
        });
      });
      await lab.drag('center', 2, 0);
      return {
        elements: await page.locator('.stage *').count(),
        changes: await page.evaluate(() => window.changes),
      };
    }
    const [few, many] = [await costOf(24), await costOf(120)];
    expect(many.elements).toBeLessThanOrEqual(few.elements);
    // Labels make the count vary a little. One change for each further point, in just one move, would fail.
    expect(many.changes - few.changes).toBeLessThan(120 - 24);
  },
);
