import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <path className="mark thin filled" data-term="shape" d="M44 10h13v46H44zM78 78l21-12 8 14-21 12z" />
      <circle className="mark thin filled fire" data-term="dx" cx="100" cy="34" r="22" />
      <circle className="dot" data-term="dx" cx="100" cy="34" r="4.5" />
      <path className="mark thin dashed" data-term="center" d="M39 74c26 2 34-13 58-13s36 0 42-24" />
      <circle className="mark filled" data-term="center" cx="26" cy="72" r="12" />
      <circle className="dot" data-term="center" cx="26" cy="72" r="4.5" />
      <path className="mark thin filled" data-term="radius" d="M136 15h10l5 6-10 11-10-11z" />
    </>
  );
}
