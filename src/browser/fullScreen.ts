// The whole document goes full screen, so it lasts from lesson to lesson and holds the live regions.
// A frame or an iPhone may refuse, and the presenter works as well without.

// Safari before 16.4 has only these.
declare global {
  interface Element {
    webkitRequestFullscreen?: () => void;
  }
  interface Document {
    webkitExitFullscreen?: () => void;
  }
}

export function enterFullScreen(): void {
  const page = document.documentElement;
  if (document.fullscreenEnabled) page.requestFullscreen().catch(() => undefined);
  else page.webkitRequestFullscreen?.();
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else document.webkitExitFullscreen?.();
}
