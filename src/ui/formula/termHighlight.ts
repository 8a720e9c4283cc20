import type { DOMAttributes, SyntheticEvent } from 'react';

function light({ currentTarget: scope, target }: SyntheticEvent<HTMLElement>): void {
  const term =
    target instanceof Element ? target.closest('[data-term]')?.getAttribute('data-term') : undefined;
  if (!term) delete scope.dataset.lit;
  else if (scope.dataset.lit !== term) scope.dataset.lit = term;
}

function dim({ currentTarget: scope }: SyntheticEvent<HTMLElement>): void {
  delete scope.dataset.lit;
}

/**
 * Spread on an element, this lights every `data-term` inside it that matches the one pointed at,
 * tapped or focused. The style sheet does the lighting, so nothing renders again.
 */
export const termHighlight: DOMAttributes<HTMLElement> = {
  onPointerOver: (event) => {
    // A drag captures the pointer, and the term that was grabbed stays lit.
    if (event.buttons === 0 || event.pointerType !== 'mouse') light(event);
  },
  onPointerLeave: (event) => {
    // A finger leaves as it lifts, and a tap should last.
    if (event.pointerType === 'mouse') dim(event);
  },
  onFocus: (event) => {
    if (event.target.closest('[data-term]')) light(event);
  },
  onBlur: (event) => {
    if (event.target.closest('[data-term]')?.getAttribute('data-term') === event.currentTarget.dataset.lit)
      dim(event);
  },
};
