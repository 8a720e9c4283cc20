/** Long enough for the browser to have started saving. */
const KEEP_MS = 60_000;

/** Characters that some file system refuses become hyphens. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
