import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark" data-term="center" cx="42" cy="50" r="30" />
      <path className="mark bold" data-term="dx" d="M42 50h19" />
      <path className="mark bold" data-term="dy" d="M61 50V27" />
      <path className="mark thin" data-term="radius" d="M42 50l19-23" />
      <path className="mark guide" d="M61 27h32M84 50h66" />
      <path className="mark" data-term="dy" d="M84 50c12-40 20-40 32 0s20 40 32 0" />
      <circle className="dot" data-term="center" cx="42" cy="50" r="4.5" />
      <circle className="dot" data-term="point" cx="61" cy="27" r="4.5" />
    </>
  );
}
