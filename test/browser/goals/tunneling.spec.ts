import { expect, test } from '../sharedPage';

test('every goal of the tunneling lesson can be reached', async ({ lab }) => {
  await lab.open('tunneling?step=frames');
  await lab.meetGoal('catch', () => lab.type('Frames a second', '120'));
  await lab.meetGoal('still-tunnels', () => lab.drag('next', 6, 3));
  await lab.meetGoal('graze', async () => {
    await lab.drag('next', 0, -4);
    await lab.drag('post', 0, -0.5);
  });
  await lab.expectVerdict('touching');
});

test('in tunneling, one frame takes the ball past the post, until the time of impact stops it', async ({
  lab,
  page,
}) => {
  const ballAfterOneFrame = async (step) => {
    await lab.open(`tunneling?step=${step}`);
    await lab.button('One frame').click();
    const { x, width } = await page.locator('.on-screen').boundingBox();
    return (x + width / 2 - (await lab.centerOf('center')).x) / (await lab.unit('center'));
  };
  expect(await ballAfterOneFrame('frames')).toBeCloseTo(8, 1);
  expect(await ballAfterOneFrame('impact')).toBeCloseTo(4, 1);
});
