import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled is-overlapping" data-term="center" cx="74" cy="52" r="38" />
      <path className="mark thin" data-term="distance" d="M97 22 74 52 56 64M74 52l60 18" />
      <circle className="dot" data-term="center" cx="74" cy="52" r="4.5" />
      <circle className="dot" data-term="point" cx="97" cy="22" r="5" />
      <circle className="dot" data-term="point" cx="56" cy="64" r="5" />
      <circle className="dot ghost" data-term="shape" cx="134" cy="70" r="4" />
    </>
  );
}
