import { expect, test } from '../lab';

test('two-circles works typed roots exactly', async ({ lab, page }) => {
  await lab.open('two-circles?step=positions');
  await lab.type('Radius 1', 'sqrt(70)');
  await lab.type('Radius 2', 'sqrt(52)');
  await lab.type('Center 2 x', '21');
  await lab.type('Center 2 y', '11');
  await expect(page.locator('[data-verdict="apart"] strong')).toHaveText('Separate');
  await expect(page.locator('[data-verdict] math')).toHaveText('d2=250');
});

test('two-circles lights the position of each example, but not while it is concealed', async ({
  lab,
  page,
}) => {
  await lab.open('two-circles?step=positions');
  const current = page.locator('.position.current');
  for (const [example, name] of [
    ['separate', 'Separate'],
    ['external', 'Externally tangent'],
    ['roots-touch', 'Externally tangent'],
    ['crossing', 'Intersecting'],
    ['internal', 'Internally tangent'],
    ['contained', 'Contained'],
    ['concentric', 'Contained'],
    ['identical', 'Identical'],
  ]) {
    await page.getByLabel('Examples').selectOption(example);
    await expect(current).toHaveText(name);
  }
  await lab.open('two-circles?step=positions&hide=verdict');
  await expect(page.locator('.position')).toHaveCount(5);
  await expect(current).toHaveCount(0);
});

test('every goal of the two-circles lesson can be reached', async ({ lab }) => {
  await lab.open('two-circles');
  await lab.meetGoal('slanted-touch', async () => {
    await lab.drag('other', 0, 0.5);
    await lab.drag('radius2', -0.5, 0);
  });
  await lab.meetGoal('inside-touch', () => lab.drag('other', -4.5, -2.5));
  await lab.meetGoal('hit-without-crossing', () => lab.press('other', 'ArrowDown'));
});
