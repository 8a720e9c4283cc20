import { useLayoutEffect, type RefObject } from 'react';

const LEAST_SCALE = 0.4;
const SHRINK_BY = 0.04;

/**
 * Sets `--fit` on the box to the largest scale at which its content neither scrolls nor is cut off.
 * A new `slide` starts again from full size. A drag only ever shrinks it, so the type does not jitter.
 */
export function useFit(ref: RefObject<HTMLElement | null>, slide: string): void {
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box?.firstElementChild) return undefined;
    let scale = 1;
    const overflows = (): boolean => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    const shrink = (): void => {
      box.style.setProperty('--fit', String(scale));
      while (scale > LEAST_SCALE && overflows()) box.style.setProperty('--fit', String((scale -= SHRINK_BY)));
    };
    shrink();

    // A frame later, since an observer must not resize what it observes.
    let frame = 0;
    const observer = new ResizeObserver((entries) => {
      if (entries.some(({ target }) => target === box)) scale = 1;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(shrink);
    });
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [ref, slide]);
}
