/** Someone who keeps clicking for longer than this means it. */
const DOUBLE_CLICK_MS = 600;

interface Press {
  readonly control: Element | null;
  readonly name: string | null | undefined;
  readonly time: number;
}

function pressOf({ target, timeStamp }: Event): Press {
  const control = target instanceof Element ? target.closest('a, button') : null;
  return { control, name: control?.textContent, time: timeStamp };
}

/** A stepper is still there, under the same name, after it is pressed. A `Button` can say otherwise. */
function mayRepeat(first: Press, { control, name }: Press): boolean {
  const stated = control?.getAttribute('data-repeats');
  return control === first.control && (stated ? stated === 'true' : name === first.name);
}

/**
 * Keeps the second half of a double click, or a held Enter, from pressing whatever the first press has put
 * in its place. Returns a function that stops doing so.
 */
export function guardRepeatedPresses(): () => void {
  let first: Press | undefined;

  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  function onMouse(event: MouseEvent): void {
    // Clicks made by a key or by a script have no count.
    if (event.detail === 0) return;
    const press = pressOf(event);
    const earlier = event.detail > 1 && first?.control ? first : undefined;
    if (earlier && press.time - earlier.time < DOUBLE_CLICK_MS && !mayRepeat(earlier, press)) drop(event);
    else if (event.type === 'click') first = press;
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    const press = pressOf(event);
    if (!event.repeat) first = press;
    else if (first && press.control && !mayRepeat(first, press)) drop(event);
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // The press itself would move the focus, or open a menu.
  window.addEventListener('mousedown', onMouse, options);
  window.addEventListener('click', onMouse, options);
  window.addEventListener('keydown', onKey, options);
  // Whoever has typed something in between is not double clicking.
  window.addEventListener('input', () => (first = undefined), options);
  return () => listening.abort();
}
