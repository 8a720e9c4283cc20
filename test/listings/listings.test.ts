import fc from 'fast-check';
import { runInNewContext } from 'node:vm';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { collide } from '../../src/geometry';
import circleCircle from '../../src/listings/circleCircle.ts?listing';
import circlePolygon from '../../src/listings/circlePolygon.ts?listing';
import circleRect from '../../src/listings/circleRect.ts?listing';
import circleRotatedRect from '../../src/listings/circleRotatedRect.ts?listing';
import circleSegment from '../../src/listings/circleSegment.ts?listing';
import inCircle from '../../src/listings/inCircle.ts?listing';
import { program, run } from '../../src/lesson/code/run';
import { CASES } from '../support/cases';
import { fromPython, python } from './python';

function codeFor({ circle: { x, y, r }, shape }) {
  const box = [shape.x, shape.y, shape.width, shape.height];
  const [listing, ...args] = {
    point: () => [inCircle, shape.x, shape.y, x, y, r],
    circle: () => [circleCircle, x, y, r, shape.x, shape.y, shape.r],
    rect: () => [circleRect, x, y, r, ...box],
    rotatedRect: () => [circleRotatedRect, x, y, r, ...box, shape.degrees],
    segment: () => [circleSegment, x, y, r, shape.from.x, shape.from.y, shape.to.x, shape.to.y],
    polygon: () => [circlePolygon, x, y, r, shape.vertices.map((vertex) => [vertex.x, vertex.y])],
  }[shape.kind]();
  return { listing, args };
}

describe.each([
  ['TypeScript', (code) => run(code).result],
  ['Python', (code) => fromPython(python(program('python', code))[0])],
])('the %s listings', (_, answer) => {
  test('agree with the core on every fixture but exact tangency', () => {
    const clear = CASES.filter(({ circle, shape }) => collide(circle, shape).verdict !== 'touching');
    expect(clear.length).toBeGreaterThan(250);
    expect(clear.filter((row) => answer(codeFor(row)) !== (row.verdict === 'overlapping'))).toEqual([]);
  });

  test('count exact touching in whole numbers as a hit', () => {
    const whole = fc.integer({ min: -50, max: 50 });
    fc.assert(
      fc.property(whole, whole, (x, y) =>
        answer({ listing: circleRect, args: [x - 3, y - 4, 5, x, y, 2, 2] }),
      ),
      { numRuns: 20 },
    );
  });
});

test('the Python has the promised names', () => {
  const calls =
    'print(in_circle(13, 14, 10, 10, 5), circle_rect_collision(5, 5, 2, 7, 7, 3, 3), clamp(max_value=3, min_value=1, value=9))';
  expect(python([inCircle.sources.python, circleRect.sources.python, calls].join('\n'))).toEqual([
    'True False 3',
  ]);
});

test('a copied program ends with the call and its result', async () => {
  const code = { listing: inCircle, args: [13, 14, 10, 10, 5] };
  expect(program('python', code)).toMatch(/\nprint\(in_circle\(13, 14, 10, 10, 5\)\) {2}# True\n$/);
  const printed = [];
  const script = await transformWithOxc(program('typescript', code), 'copy.ts');
  runInNewContext(script.code, { console: { log: (value) => printed.push(value) } });
  expect(printed).toEqual([true]);
});
