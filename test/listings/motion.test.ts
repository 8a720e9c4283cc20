// @vitest-environment node
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { circleOf, rectContact, reflection } from '../../src/geometry';
import bounceOffRect from '../../src/listings/bounceOffRect.ts?listing';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { program, run } from '../../src/player/code/run';
import { fromPython, startPython } from './python';

const python = await startPython();

// Floats hold halves exactly, so here even ties and exact touches must come out as in the core.
const halves = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((n) => n / 2);
const point = (min, max) => fc.tuple(halves(min, max), halves(min, max));
const near = ({ x, y }) => [x, y].map((value) => expect.closeTo(Number(value), 9));

describe.each([
  ['TypeScript', (code) => run(code).result],
  ['Python', (code) => fromPython(python(program('python', code))[0])],
])('in %s', (_, answer) => {
  test('a ball is pushed out and bounces as in the core', () => {
    fc.assert(
      fc.property(
        point(-2, 5),
        halves(0.5, 3),
        point(-4, 4),
        point(0, 4),
        halves(0, 1),
        (center, r, velocity, size, e) => {
          const contact = rectContact(circleOf(vector(...center), Surd.of(r)), {
            corner: vector(0, 0),
            size: vector(...size),
          });
          const { after } = reflection(vector(...velocity), contact.outward, exact(e));
          expect(
            answer({ listing: bounceOffRect, args: [...center, r, ...velocity, 0, 0, ...size, e] }),
          ).toEqual([
            near(contact.pushed),
            near(contact.collision.verdict === 'apart' ? vector(...velocity) : after),
          ]);
        },
      ),
      { numRuns: 300 },
    );
  });
});
