import { readFileSync } from 'node:fs';
import { expect, test } from '../sharedPage';

const PROBLEMS = JSON.parse(readFileSync('test/fixtures/textbook.json', 'utf8')).filter(
  ({ kind }) => kind === 'circle_circle',
);

for (const { input, expected } of PROBLEMS) {
  test(`two-circles gives the textbook’s answer for ${input.circles.join(' and ')}`, async ({
    lab,
    page,
  }) => {
    await lab.open('two-circles?step=positions');
    await lab.type('Circle 1', input.circles[0]);
    await lab.type('Circle 2', input.circles[1]);
    await expect(page.locator('[data-verdict] strong')).toHaveText(new RegExp(`^${expected.position}$`, 'i'));
    if (expected.d2) await expect(page.locator('[data-verdict] math')).toHaveText(`d2=${expected.d2}`);
  });
}

test('two-circles holds its figure still while an equation is typed, and a drag rewrites it', async ({
  lab,
  page,
}) => {
  await lab.open('two-circles');
  const before = await page.locator('.live-figure').boundingBox();
  await lab.type('Circle 1', 'x^2+y^2-12x-12y+59=0');
  await expect(lab.field('Radius 1')).toHaveValue('√13');
  expect(await page.locator('.live-figure').boundingBox()).toEqual(before);
  await lab.drag('center', -1, 0);
  await expect(lab.field('Circle 1')).toHaveValue('(x − 5)² + (y − 6)² = 13');
});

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
