import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { usePageClass } from '../../browser/usePageClass';
import './print.css';

/** In CSS pixels, as print.css has it. */
const PRINTED_REM = 14;
/** What Letter, which is shorter than A4, has inside its margins, less a little to spare. */
const PAGE_HEIGHT = (245 / 25.4) * 96;
const SCALES = [1, 0.96, 0.92, 0.88, 0.84];

/** What would spill a little onto a second page is printed smaller. What needs that page keeps its size. */
function fitToPage(printout: HTMLElement | null): void {
  if (!printout) return;
  const toPaper = PRINTED_REM / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const scaleTo = (scale: number): void => printout.style.setProperty('--scale', String(scale));
  printout.classList.add('measured');
  const fitting = SCALES.find((scale) => {
    scaleTo(scale * toPaper);
    return printout.offsetHeight <= PAGE_HEIGHT;
  });
  printout.classList.remove('measured');
  scaleTo(fitting ?? 1);
}

/** Prints in place of the page, however printing is started. It is drawn only then. The latest one wins. */
export function Printable({ children }: { readonly children: ReactNode }): ReactElement | null {
  const [printing, setPrinting] = useState(false);
  usePageClass('printing', printing);
  useEffect(() => {
    const before = (): void => flushSync(() => setPrinting(true));
    const after = (): void => setPrinting(false);
    window.addEventListener('beforeprint', before);
    window.addEventListener('afterprint', after);
    return () => {
      window.removeEventListener('beforeprint', before);
      window.removeEventListener('afterprint', after);
    };
  }, []);
  return printing
    ? createPortal(
        <div ref={fitToPage} className="printout">
          {children}
        </div>,
        document.body,
      )
    : null;
}
