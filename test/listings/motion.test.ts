import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { circleOf, impact, rectContact, reflection } from '../../src/geometry';
import bounceOffRect from '../../src/listings/bounceOffRect.ts?listing';
import timeOfImpact from '../../src/listings/timeOfImpact.ts?listing';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { program, run } from '../../src/lesson/code/run';
import { fromPython, python } from './python';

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
      { numRuns: 150 },
    );
  });

  test('the time of impact is the core’s', () => {
    fc.assert(
      fc.property(point(-4, 4), halves(0.5, 1), point(-3, 3), halves(0.5, 2), (center, r1, step, r2) => {
        const post = { center: vector(1, 0), radiusSquared: exact((r1 + r2) ** 2) };
        const { time } = impact(vector(...center), vector(...step), post);
        expect(answer({ listing: timeOfImpact, args: [...center, r1, ...step, 1, 0, r2] })).toEqual(
          time ? expect.closeTo(Number(time), 9) : null,
        );
      }),
      { numRuns: 150 },
    );
  });
});
