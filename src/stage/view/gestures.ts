import { flushSync } from 'react-dom';
import type { Grip } from './context';
import { between, midpoint, panCamera, pixelDistance, zoomCamera, type Camera, type Pixel } from './viewport';

/** A press that moves less than this is a click, and must not snap a typed value. */
const SLOP_PX = 3;
/** How far a handle is seen to reach. */
const HALO_PX = 15;

export interface GestureHost {
  readonly grips: ReadonlySet<Grip>;
  readonly slop?: number;
  readonly onDragChange: (dragging: boolean) => void;
  readonly moveCamera: (change: (camera: Camera) => Camera) => void;
}

interface Drag {
  readonly pointerId: number;
  readonly name: string;
  readonly pressed: Pixel;
  readonly start: Pixel;
  moved: boolean;
}

export interface Gestures {
  readonly endDrag: () => void;
  readonly detach: () => void;
}

type Spot = Pick<PointerEvent, 'clientX' | 'clientY'>;

const grabbable = (element: EventTarget | null): Element | null =>
  element instanceof Element ? element.closest('[data-handle], [data-grab]') : null;

/**
 * All pointer input on a stage. A shape is dragged by any pointer. On empty grid, a mouse pans,
 * one finger scrolls the page, two fingers pan and zoom, and the wheel zooms only with Ctrl.
 */
export function attachGestures(
  svg: SVGSVGElement,
  { grips, slop = SLOP_PX, onDragChange, ...host }: GestureHost,
): Gestures {
  let drag: Drag | undefined;
  let panFrom: Pixel | undefined;
  let pinch: readonly [Pixel, Pixel] | undefined;

  // Here and for a handle, React would leave what it keeps in its own state until after the frame.
  const moveCamera: GestureHost['moveCamera'] = (change) => flushSync(() => host.moveCamera(change));

  /** Measured anew each time, so that scrolling, page zoom and CSS scaling cannot shift the grab. */
  function locate({ clientX, clientY }: Spot): Pixel {
    const bounds = svg.getBoundingClientRect();
    const ratio = svg.viewBox.baseVal.width / bounds.width;
    return { left: (clientX - bounds.left) * ratio, top: (clientY - bounds.top) * ratio };
  }

  function fromCenter({ left, top }: Pixel): Pixel {
    const { width, height } = svg.viewBox.baseVal;
    return { left: left - width / 2, top: top - height / 2 };
  }

  /** The topmost thing there that can be dragged. A label or a fixed dot over it is not in the way. */
  const grabbedAt = ({ clientX, clientY }: Spot, target: EventTarget | null): Element | null | undefined =>
    grabbable(target) ??
    document
      .elementsFromPoint(clientX, clientY)
      .map(grabbable)
      .find((found) => svg.contains(found));

  const gripNamed = (name: string | null): Grip | undefined => [...grips].find((grip) => grip.name === name);

  /** Where targets overlap, the handle nearest the pointer wins, not the one on top. */
  function gripAt(target: Element, pointer: Pixel): Grip | undefined {
    const hit = gripNamed(target.getAttribute('data-handle'));
    if (!hit) return gripNamed(target.getAttribute('data-grab'));
    return [...grips].reduce(
      (best, grip) => (pixelDistance(grip.pixel, pointer) < pixelDistance(best.pixel, pointer) ? grip : best),
      hit,
    );
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary) return endDrag();
    if (event.button !== 0) return;
    const pressed = locate(event);
    const target = grabbedAt(event, event.target);
    const grip = target && gripAt(target, pressed);
    if (!grip && event.pointerType === 'touch') return;
    svg.setPointerCapture(event.pointerId);
    if (!grip) return void (panFrom = pressed);
    // A field that is being typed in commits first, as an edit of its own.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    // A finger’s target reaches the next grid point, and a tap there means that point.
    const jumps =
      target.hasAttribute('data-jumps') ||
      (pixelDistance(grip.pixel, pressed) > HALO_PX &&
        svg.querySelector(`[data-jumps][data-grab="${grip.name}"]`) !== null);
    drag = {
      pointerId: event.pointerId,
      name: grip.name,
      pressed,
      start: jumps ? pressed : grip.pixel,
      moved: jumps,
    };
    onDragChange(true);
    if (jumps) move(event);
    // Focus by pointer shows no ring, and lets the arrow keys finish the move.
    svg
      .querySelector<SVGElement>(`[data-handle="${grip.name}"]`)
      ?.focus({ preventScroll: true, focusVisible: false });
  }

  function move(event: PointerEvent): void {
    if (panFrom) {
      const [from, to] = [panFrom, locate(event)];
      panFrom = to;
      moveCamera((camera) => panCamera(camera, to.left - from.left, to.top - from.top));
    }
    const grip = drag?.pointerId === event.pointerId ? gripNamed(drag.name) : undefined;
    if (!drag || !grip) return;
    const { start, pressed } = drag;
    const pointer = locate(event);
    drag.moved ||= pixelDistance(pointer, pressed) >= slop;
    if (!drag.moved) return;
    // A handle stays in reach; one that began outside it, under zoom, just gets no further out.
    const follow = (side: keyof Pixel, length: number): number =>
      between(
        start[side] + pointer[side] - pressed[side],
        Math.min(grip.reach[side], start[side]),
        Math.max(grip.reach[side] + length, start[side]),
      );
    const to = { left: follow('left', grip.reach.width), top: follow('top', grip.reach.height) };
    flushSync(() => grip.dragTo(to));
  }

  function endDrag(): void {
    panFrom = undefined;
    if (!drag) return;
    drag = undefined;
    onDragChange(false);
  }

  function touch(event: TouchEvent): void {
    const [first, second] = event.touches;
    const before = pinch;
    const now = first && second ? ([locate(first), locate(second)] as const) : undefined;
    pinch = now;
    // `touch-action` on an SVG child is not enough to stop the page from scrolling.
    const grabs = event.type === 'touchstart' && first && grabbedAt(first, event.target);
    if (event.cancelable && (now || grabs)) event.preventDefault();
    if (event.type !== 'touchmove' || !before || !now) return;
    const [from, to] = [midpoint(...before), midpoint(...now)];
    const factor = Math.max(pixelDistance(...now), 1) / Math.max(pixelDistance(...before), 1);
    moveCamera((camera) =>
      zoomCamera(panCamera(camera, to.left - from.left, to.top - from.top), factor, fromCenter(to)),
    );
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const about = fromCenter(locate(event));
    moveCamera((camera) => zoomCamera(camera, Math.exp(-between(event.deltaY, -30, 30) / 120), about));
  }

  const listening = new AbortController();
  const options = { passive: false, signal: listening.signal };
  svg.addEventListener('pointerdown', press, options);
  window.addEventListener('pointermove', move, { ...options, capture: true });
  // A drag has the pointer to itself, and React would still look for listeners to each move, four times.
  for (const type of ['pointermove', 'mousemove'] as const)
    window.addEventListener(type, (event) => drag && event.stopPropagation(), { ...options, capture: true });
  // Otherwise the press would select text and take the focus off the handle.
  svg.addEventListener('mousedown', (event) => drag && event.preventDefault(), options);
  svg.addEventListener('wheel', wheel, options);
  for (const type of ['pointerup', 'pointercancel'] as const) svg.addEventListener(type, endDrag, options);
  svg.addEventListener('lostpointercapture', (event) => event.target === svg && endDrag(), options);
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    svg.addEventListener(type, touch, options);
  window.addEventListener('blur', endDrag, options);
  return { endDrag, detach: () => listening.abort() };
}
