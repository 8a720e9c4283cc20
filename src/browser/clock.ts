/** A long pause between frames is dropped, not caught up on. */
const LONGEST_FRAME_MS = 250;

/**
 * Calls `onTicks` once a frame with the whole ticks that have passed, so that what it drives goes
 * the same way at any frame rate. No time passes in a hidden tab. Returns the way to stop it.
 */
export function startClock(tickMs: number, onTicks: (count: number) => void): () => void {
  let [last, owed, frame] = [NaN, 0, 0];

  function onFrame(now: number): void {
    frame = requestAnimationFrame(onFrame);
    owed += Math.min(now - last || 0, LONGEST_FRAME_MS);
    last = now;
    const count = Math.floor(owed / tickMs + 1e-9);
    owed -= count * tickMs;
    if (count > 0) onTicks(count);
  }

  function followVisibility(): void {
    cancelAnimationFrame(frame);
    last = NaN;
    if (!document.hidden) frame = requestAnimationFrame(onFrame);
  }

  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);
  return () => {
    cancelAnimationFrame(frame);
    document.removeEventListener('visibilitychange', followVisibility);
  };
}
