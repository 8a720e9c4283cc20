import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  belowHeadroom,
  box,
  boxAround,
  centerOf,
  createViewport,
  extentOf,
  FITTED,
  isWithin,
  panCamera,
  pixelDistance,
  showsWell,
  zoomCamera,
} from '../../src/stage/view/viewport';

const AREA = { left: 0, top: 0, width: 800, height: 500 };
const FRAME = box(-2, 1, 8, 5);
const view = (camera = FITTED, yDown = false, clear = AREA) =>
  createViewport(FRAME, AREA, clear, camera, yDown);
const whole = (min, max) => fc.integer({ min, max });
const pixels = fc.record({ left: whole(0, 800), top: whole(0, 500) });
const cameras = fc.record({ zoom: fc.constantFrom(0.25, 1, 3), pan: pixels });

test('a frame is centered, with a margin, at one scale on both axes', () => {
  const { scale, toPixel } = view();
  expect(scale).toBe(74);
  expect(toPixel({ x: 3, y: 3 })).toEqual({ left: 400, top: 250 });
  expect(toPixel({ x: 4, y: 4 })).toEqual({ left: 474, top: 176 });
  expect(view(FITTED, true).toPixel({ x: 4, y: 4 })).toEqual({ left: 474, top: 324 });
});

test('any frame fits in the part that no control covers', () => {
  const clear = belowHeadroom(AREA, 120);
  expect(clear).toEqual({ left: 0, top: 120, width: 800, height: 380 });
  fc.assert(
    fc.property(
      whole(-1000, 1000),
      whole(0, 2000),
      whole(1, 2000),
      fc.boolean(),
      (at, width, height, yDown) => {
        const { toPixel } = createViewport(box(at, at, at + width, at + height), AREA, clear, FITTED, yDown);
        expect(isWithin(toPixel({ x: at, y: at }), clear)).toBe(true);
        expect(isWithin(toPixel({ x: at + width, y: at + height }), clear)).toBe(true);
      },
    ),
  );
});

test('a single point, or a stage with no size yet, still has a scale', () => {
  const nothing = { ...AREA, width: 0, height: 0 };
  expect(createViewport(box(1, 1, 1, 1), AREA, AREA, FITTED, false).scale).toBe(40);
  expect(createViewport(FRAME, nothing, nothing, FITTED, false).scale).toBe(40);
});

test('a pixel comes back from the world unchanged', () => {
  fc.assert(
    fc.property(pixels, cameras, fc.boolean(), (pixel, camera, yDown) => {
      const { toPixel, toWorld } = view(camera, yDown);
      expect(pixelDistance(toPixel(toWorld(pixel)), pixel)).toBeLessThan(1e-9);
    }),
  );
});

test('what is under the pointer stays there through a zoom, even one that meets its limit', () => {
  const [clear, middle] = [belowHeadroom(AREA, 120), centerOf(AREA)];
  fc.assert(
    fc.property(pixels, cameras, fc.constantFrom(0.001, 0.5, 2, 1000), (pixel, camera, factor) => {
      const zoomed = zoomCamera(camera, factor, {
        left: pixel.left - middle.left,
        top: pixel.top - middle.top,
      });
      const under = view(camera, false, clear).toWorld(pixel);
      expect(pixelDistance(view(zoomed, false, clear).toPixel(under), pixel)).toBeLessThan(1e-6);
    }),
  );
  expect([0.001, 1000].map((factor) => zoomCamera(FITTED, factor).zoom)).toEqual([1 / 16, 32]);
});

test('a pan moves the picture by as many pixels, and the visible part the other way', () => {
  const panned = view(panCamera(FITTED, 74, -10));
  expect(panned.toPixel({ x: 3, y: 3 })).toEqual({ left: 474, top: 240 });
  expect(panned.visible.minX).toBeCloseTo(view().visible.minX - 1);
});

test('a view shows well what is inside it and not tiny', () => {
  const showsCircle = (x, radius) =>
    showsWell(box(0, 0, 10, 10), boxAround(...extentOf({ x, y: 5 }, radius)));
  expect([showsCircle(5, 5), showsCircle(2, 2)]).toEqual([true, true]);
  expect([showsCircle(5, 1), showsCircle(1, 2), showsCircle(9, 2)]).toEqual([false, false, false]);
});
