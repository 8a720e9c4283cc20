import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { usePageClass } from '../../browser/usePageClass';
import './print.css';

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
  return printing ? createPortal(<div className="printout">{children}</div>, document.body) : null;
}
