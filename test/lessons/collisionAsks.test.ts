import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueOf } from '../../src/algebra/valueOf';
import { presetScene } from '../../src/lesson/working';
import { LESSONS } from '../../src/lessons/catalog';
import { vector } from '../../src/math/vector';
import { checkAsk } from '../support/asks';

// The collision tests ask on whatever has been dragged, and work from the digits that they print.

const coordinatesOf = ({ x, y }) => [x, y];

/** What the core found, for each step that asks for numbers. */
const EXPECTED = {
  blast: ({ chosen }) => ({ gaps: coordinatesOf(chosen.offset), distance: [chosen.distanceSquared] }),
  rectangle: ({ rug }) => ({
    clamp: [rug.closest.x],
    'both-axes': coordinatesOf(rug.closest),
    gaps: coordinatesOf(rug.gap),
    distance: [rug.distanceSquared],
  }),
  segment: ({ beam }) => ({
    clamp: [beam.t],
    closest: coordinatesOf(beam.closest),
    distance: [beam.distanceSquared],
  }),
  'rotated-rectangle': ({ crate }) => ({
    clamp: coordinatesOf(crate.local.closest),
    distance: [crate.distanceSquared],
  }),
  polygon: () => ({}),
};

describe.each(LESSONS.filter(({ slug }) => slug in EXPECTED))('$slug', ({ slug, load }) => {
  test('asks at every step, wherever the circle is dragged, and the answers agree with the core', async () => {
    const lesson = await load();
    const tenths = fc.integer({ min: -40, max: 160 }).map((count) => count / 10);
    const scenes = lesson.presets.flatMap(({ scene }, seed) => [
      presetScene(lesson, { scene }),
      ...fc
        .sample(fc.tuple(tenths, tenths), { seed, numRuns: 3 })
        .map(([x, y]) => presetScene(lesson, { scene: { ...scene, center: vector(x, y) } })),
    ]);
    for (const [index, scene] of scenes.entries()) {
      const solution = lesson.solve(scene);
      for (const step of lesson.steps(solution)) {
        const about = `scene ${index}, ${step.name}`;
        const ask = step.ask();
        checkAsk(ask, about);
        EXPECTED[slug](solution)[step.name]?.forEach((value, place) => {
          const error = Math.abs(Number(valueOf(ask.answer.value[place])) - Number(value));
          expect(error / Math.max(1, Math.abs(Number(value))), about).toBeLessThan(0.01);
        });
      }
    }
  });
});
