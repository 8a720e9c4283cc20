import { expect, test } from '../sharedPage';

test('every goal of the rotated-rectangle lesson can be reached', async ({ lab }) => {
  await lab.open('rotated-rectangle');
  await lab.meetGoal('turn-to-hit', () => lab.press('angle', 'ArrowUp', 3));
  await lab.meetGoal('fool-the-box', () => lab.drag('center', -3, -1));
  await lab.meetGoal('on-the-axis', () => lab.drag('center', 4, -1));
});

test('rotated-rectangle turns by its knob, and the ball moves in the crate’s frame', async ({ lab }) => {
  await lab.open('rotated-rectangle');
  const [knob, middle] = [await lab.centerOf('angle'), await lab.centerOf('middle')];
  const unit = await lab.unit('angle');
  await lab.drag('angle', (middle.x - knob.x) / unit, (knob.y - middle.y) / unit + 3);
  await lab.expectQuery({ angle: '90' });
  // At a quarter turn, u points up and v points left.
  await lab.drag('local-center', -1, 0);
  await lab.expectQuery({ center: '4,5' });
  await lab.press('local-center', 'ArrowUp', 2);
  await lab.expectQuery({ center: '3,5' });
  await lab.press('size', 'ArrowLeft');
  await lab.expectQuery({ size: '5,2' });
});

test('rotated-rectangle keeps one scale on both planes', async ({ lab }) => {
  await lab.open('rotated-rectangle');
  for (const y of ['8', '9.5', '40', '3']) {
    await lab.type('Ball y', y);
    expect(await lab.unit('local-center')).toBeCloseTo(await lab.unit('center'), 1);
  }
});
