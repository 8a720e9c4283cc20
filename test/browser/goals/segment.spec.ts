import { test } from '../lab';

test('every goal of the segment lesson can be reached', async ({ lab }) => {
  await lab.open('segment');
  await lab.meetGoal('pierce', () => lab.drag('center', -4.5, -1.5));
  await lab.meetGoal('zero-dot', () => lab.drag('center', -3.5, 0.5));
  await lab.meetGoal('tangent', async () => {
    await lab.drag('to', 0, -2);
    await lab.drag('center', 4, -1);
  });
  await lab.expectVerdict('touching');
});
