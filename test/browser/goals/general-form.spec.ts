import { expect, test } from '../sharedPage';

const results = (page) => page.locator('[aria-current="step"] .numbers math');

test('general-form steps from a typed equation to its center and radius', async ({ lab, page }) => {
  await lab.open('general-form');
  await lab.type('Equation', '2x²+2y²−12x+16y−22=0');
  await expect(results(page).last()).toHaveText('x2+y2−6x+8y−11=0');
  for (let count = 0; count < 3; count++) await lab.button('Next step').click();
  await expect(results(page)).toHaveText([/\(3,\s*−4\)$/, 'r=36=6']);
  await expect(lab.handle('center')).toBeInViewport();
  await expect(lab.handle('radius')).toBeInViewport();
});

test('general-form rewrites the equation on a drag, and keeps the figure on a typing error', async ({
  lab,
  page,
}) => {
  await lab.open('general-form');
  await lab.type('Equation', 'x^2+y^2-4x=5');
  await lab.drag('center', -1, 1);
  await expect(lab.field('Equation')).toHaveValue('x² + y² − 2x − 2y − 7 = 0');
  const before = await lab.centerOf('center');
  await lab.type('Equation', '(x-3^2+y^2=4');
  await expect(page.getByRole('alert')).toHaveText('A bracket is opened but never closed.');
  expect(await lab.centerOf('center')).toEqual(before);
  await lab.drag('radius', -1, 0);
  await expect(lab.field('Equation')).toHaveValue('x² + y² − 2x − 2y − 2 = 0');
});

for (const [radius, typed, dragged] of [
  [0.003, '(x-0.002)^2+y^2=0.000009', '(x − 0.002)² + (y − 0.001)² = 0.000009'],
  [30000, '(x-20000)^2+y^2=30000^2', '(x − 20000)² + (y − 10000)² = 900000000'],
]) {
  test(`general-form fits a circle of radius ${radius}, and drags it at that scale`, async ({ lab }) => {
    await lab.open('general-form');
    await lab.type('Equation', typed);
    await expect.poll(async () => Math.abs((await lab.unit('center')) * radius - 200)).toBeLessThan(80);
    await lab.drag('center', 0, radius / 3);
    await expect(lab.field('Equation')).toHaveValue(dragged);
  });
}

test('the home page leads to general-form, once the equation can be read', async ({ lab, page }) => {
  await lab.open('');
  await lab.type('Equation', 'x^2+y^2-6x');
  await expect(page.getByRole('alert')).toHaveText('An equation needs an equals sign.');
  await lab.type('Equation', 'x^2+y^2-6x=7');
  await expect(page.locator('.verdict math')).toHaveText('(x−3)2+y2=16');
});

test('every goal of the general-form lesson can be reached', async ({ lab }) => {
  await lab.open('general-form');
  await lab.meetGoal('no-x-term', () => lab.drag('center', -2, 0));
  await lab.meetGoal('no-constant', () => lab.drag('radius', -2, 0));
  await lab.meetGoal('single-point', () => lab.type('Equation', '2x² + 2y² + 4y + 2 = 0'));
});
