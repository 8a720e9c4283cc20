/** For when the focused control has gone: the keyboard and a screen reader go on from the page's heading. */
export function focusHeading(): void {
  document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });
}
