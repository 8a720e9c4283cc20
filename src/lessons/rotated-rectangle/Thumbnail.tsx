import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <g transform="translate(96 66) rotate(-30)">
        <rect className="mark filled" data-term="shape" x="-34" y="-15" width="68" height="30" />
        <path className="mark thin" data-term="distance" d="M-22-15v-28" />
        <path className="mark thin" data-term="angle" d="M0 0h46" />
        <circle className="mark filled" data-term="center" cx="-22" cy="-43" r="21" />
        <circle className="dot" data-term="center" cx="-22" cy="-43" r="4.5" />
        <path className="dot" data-term="point" d="m-22-21 6 6-6 6-6-6z" />
      </g>
      <path className="mark thin" data-term="angle" d="M96 66h46m-22 0a24 24 0 0 0-3.2-12" />
    </>
  );
}
