import type { FloatPoint } from '../../../math/vector';
import { isWithin, type Pixel, type Viewport } from '../../../stage/view/viewport';
import { usePen, type Sheet } from './strokes';

/** A plane that takes ink. */
export interface Surface {
  readonly name: string;
  readonly view: Viewport;
}

interface Host {
  readonly surfaces: ReadonlySet<Surface>;
  readonly sheet: () => Sheet;
}

interface Drawing {
  readonly pointerId: number;
  readonly isTouch: boolean;
  readonly locate: (event: PointerEvent) => FloatPoint | undefined;
}

function shareOf(element: Element, { clientX, clientY }: PointerEvent): FloatPoint {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

function pixelOn(stage: SVGSVGElement, event: PointerEvent): Pixel {
  const [{ x, y }, { width, height }] = [shareOf(stage, event), stage.viewBox.baseVal];
  return { left: x * width, top: y * height };
}

/**
 * While the pen is on, a press on the figure or the words draws, and the stage never hears of it. Buttons, fields,
 * the wheel and a pinch work as ever. Returns the way to stop listening.
 */
export function attachPen(screen: HTMLElement, { surfaces, sheet }: Host): () => void {
  let drawing: Drawing | undefined;

  function finish(keeps: boolean): void {
    drawing = undefined;
    usePen.setState(({ strokes, wet }) => ({
      strokes: keeps && wet ? [...strokes, wet] : strokes,
      wet: undefined,
    }));
  }

  function press(event: PointerEvent): void {
    const { target, pointerId } = event;
    const isTouch = event.pointerType === 'touch';
    if (!(target instanceof Element) || target.closest('a, button') || !target.closest('.stage, .slide'))
      return;
    event.stopPropagation();
    // A hand that rests beside a stylus draws nothing, and a second finger makes it a pinch.
    if (drawing && !drawing.isTouch) return;
    if (drawing) finish(false);
    if (event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    screen.setPointerCapture(pointerId);

    const stage = target.closest<SVGSVGElement>('.stage > svg');
    const plane = stage
      ? [...surfaces].find(({ view }) => isWithin(pixelOn(stage, event), view.area))?.name
      : undefined;
    // The view is looked up each time, since a press of the clicker can change it in mid-stroke.
    const locate = (at: PointerEvent): FloatPoint | undefined =>
      stage && plane
        ? [...surfaces]
            .find(({ name }) => name === plane && stage.isConnected)
            ?.view.toWorld(pixelOn(stage, at))
        : shareOf(screen, at);
    drawing = { pointerId, isTouch, locate };
    usePen.setState(({ color }) => ({ wet: { ...sheet(), color, plane, points: [] } }));
    extend(event);
  }

  function extend(event: PointerEvent): void {
    if (drawing?.pointerId !== event.pointerId) return;
    const { locate } = drawing;
    // A stylus reports several points to a frame. Safari, and any page on plain HTTP, gets only the last.
    const samples = event.getCoalescedEvents?.() ?? [];
    const points = (samples.length > 0 ? samples : [event]).flatMap((sample) => locate(sample) ?? []);
    usePen.setState(({ wet }) => ({ wet: wet && { ...wet, points: [...wet.points, ...points] } }));
  }

  const release = ({ pointerId }: PointerEvent): void =>
    void (drawing?.pointerId === pointerId && finish(true));

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  screen.addEventListener('pointerdown', press, options);
  screen.addEventListener('pointermove', extend, options);
  screen.addEventListener('pointerup', release, options);
  screen.addEventListener('pointercancel', release, options);
  return () => {
    listening.abort();
    finish(true);
  };
}
