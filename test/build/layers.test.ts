import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { faultIn } from '../../build/layers.js';

test.each([
  ['methods/distance.ts', '../notation/math', undefined],
  ['methods/distance.ts', '../scene/link', 'may not import'],
  ['methods/distance.ts', 'react', 'pure'],
  ['player/steps/StepBar.tsx', '../page/Goals', 'may not import'],
  ['lessons/line/index.ts', '../orbit/steps', 'one another'],
  ['lessons/catalog.ts', './orbit/index', undefined],
  ['listings/clamp.ts', '../math/vector', 'may not import'],
  ['utils/index.ts', '../math/vector', 'not in the list'],
])('%s importing %s', (file, imported, fault) => {
  expect(faultIn(resolve('src', file), imported)).toEqual(fault && expect.stringContaining(fault));
});
