import type { ReactElement } from 'react';

export function Lighthouse(): ReactElement {
  return (
    <>
      <path className="pale" d="M-9 0l3.5-32h11L9 0z" />
      <path className="rose" d="M-7.7-12l1-9H6.7l1 9z" />
      <rect className="gold" x="-4.5" y="-41" width="9" height="9" />
      <path className="rose" d="M-7-41l7-7 7 7z" />
      <path d="M-8-32H8" />
    </>
  );
}

/** Its waterline runs through (0, 0). */
export function Sailboat(): ReactElement {
  return (
    <>
      <path className="pale" d="M-2-33v22h-13zM2-28l11 17H2z" />
      <path className="brown" d="M-17-8h36L11 1h-24z" />
    </>
  );
}
