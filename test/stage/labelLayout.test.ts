import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { placeLabels, squareAround } from '../../src/stage/labels/labelLayout';

const FIGURE = { left: 0, top: 0, width: 400, height: 300 };
const MIDDLE = { left: 200, top: 150 };
const label = (anchor = MIDDLE, direction = 0) => ({
  anchor,
  direction,
  gap: 8,
  width: 40,
  height: 16,
  place: vi.fn(),
});
const placeOne = (obstacles, request = label()) => placeLabels([request], obstacles, FIGURE)[0];
const meet = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

test('a label with room sits where it asks, its edge a gap from its anchor', () => {
  const request = label();
  expect(placeOne([], request)).toEqual({ left: 208, top: 142, width: 40, height: 16 });
  expect(request.place).toHaveBeenCalledExactlyOnceWith({ left: 228, top: 150 });
  const below = placeOne([], label(MIDDLE, Math.PI / 2));
  expect([below.left, below.top].map(Math.round)).toEqual([180, 158]);
});

test('it steps off a line or a ring, but stays put inside a ring', () => {
  const line = placeOne([{ kind: 'line', points: [MIDDLE, { left: 400, top: 150 }] }]);
  expect(line.top > 150 || line.top + line.height < 150).toBe(true);
  const ring = placeOne([{ kind: 'ring', center: { left: 1240, top: 150 }, radius: 1000 }]);
  expect(ring.left + ring.width).toBeLessThan(240);
  expect(placeOne([{ kind: 'ring', center: MIDDLE, radius: 100 }])).toEqual(placeOne([]));
});

test('it would sooner cross a line than cover a handle', () => {
  const handle = squareAround({ left: 228, top: 150 }, 12);
  const hatching = Array.from({ length: 31 }, (_, row) => ({ left: (row % 2) * 400, top: row * 10 }));
  expect(meet(placeOne([handle, { kind: 'line', points: hatching }]), handle.area)).toBe(false);
});

test.each([
  ['a dashed line than step away', { radius: 22, isDashed: true }],
  ['a solid line than go far away', { radius: 46 }],
])('it would sooner cross %s', (_, ring) => {
  const area = placeOne([{ kind: 'ring', center: MIDDLE, ...ring }], { ...label(), width: 60, height: 40 });
  expect(area).toMatchObject({ left: 208, top: 130 });
});

test('labels that crowd one point cover neither it nor one another, and stay in the figure', () => {
  const anchors = fc.record({
    left: fc.integer({ min: 0, max: 400 }),
    top: fc.integer({ min: 0, max: 300 }),
  });
  fc.assert(
    fc.property(
      anchors,
      fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 1, maxLength: 4 }),
      (anchor, directions) => {
        const handle = squareAround(anchor, 6);
        const areas = placeLabels(
          directions.map((direction) => label(anchor, direction)),
          [handle],
          FIGURE,
        );
        expect(areas).toHaveLength(directions.length);
        areas.forEach((area, index) => {
          expect([handle.area, ...areas.slice(0, index)].filter((other) => meet(area, other))).toEqual([]);
          expect(Math.min(area.left, area.top, 360 - area.left, 284 - area.top)).toBeGreaterThanOrEqual(0);
        });
      },
    ),
  );
});

test('a label is hidden, and takes no room, once what it names is well out of view', () => {
  const [near, far] = [label({ left: -50, top: 150 }), label({ left: -70, top: 150 })];
  expect(placeLabels([far, near], [], FIGURE)).toEqual([placeOne([], near)]);
  expect(far.place).toHaveBeenCalledExactlyOnceWith(undefined);
});

test('a label that has receded chooses last, and is left out where it would have to cross a line', () => {
  const [faint, bold] = [{ ...label(), isFaint: true }, label()];
  placeLabels([faint, bold], [], FIGURE);
  expect(bold.place).toHaveBeenCalledWith({ left: 228, top: 150 });
  const hatching = Array.from({ length: 31 }, (_, row) => ({ left: (row % 2) * 400, top: row * 10 }));
  expect(placeLabels([faint], [{ kind: 'line', points: hatching }], FIGURE)).toEqual([]);
});
