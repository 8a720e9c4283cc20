// The whole document goes full screen, so it lasts from lesson to lesson and holds the live regions.
// A frame or an iPhone may refuse, and the presenter works as well without.

export function enterFullScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}
