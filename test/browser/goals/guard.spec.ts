import { expect, test } from '../sharedPage';

test('every goal of the guard lesson can be reached', async ({ lab, page }) => {
  await lab.open('guard?step=patrol');
  await lab.meetGoal('treasure', () => lab.drag('hero', 3, 4));
  await lab.meetGoal('graze', () => lab.drag('hero', -3, -4.5));
  await lab.meetGoal('blind-spot', () => lab.drag('hero', -2.5, 1));
  await lab.expectVerdict('apart');
  await page.getByRole('button', { name: 'Freeze one frame' }).click();
  await lab.expectVerdict('overlapping');
});

test('once the guard has sensed the hero, the treasure stays shut until a visit to the door', async ({
  lab,
  page,
}) => {
  await lab.open('guard?step=patrol');
  const alarm = page.getByText('Alarm! Back to the door');
  await lab.press('hero', 'ArrowLeft', 4);
  await lab.drag('hero', 5, 4);
  await lab.expectVerdict('apart');
  await expect(alarm).toBeVisible();
  await lab.meetGoal('treasure', async () => {
    await lab.drag('hero', -9, -5.5);
    await expect(alarm).toBeHidden();
    await lab.drag('hero', 9, 0);
    await lab.drag('hero', 0, 5.5);
  });
});

test('the guard takes his path along, and the plot’s dot sets the time', async ({ lab }) => {
  await lab.open('guard?step=plot');
  await lab.drag('center', 1, -0.5);
  await lab.expectQuery({ from: '3,3.5', to: '13,3.5', t: '1' });
  await lab.drag('time', 1, 0);
  await lab.expectQuery({ t: '2' });
  await lab.expectVerdict('overlapping');
});
