import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <path className="mark thin dashed" data-term="shape" d="M14 50h132" />
      <circle className="mark guide" data-term="center" cx="72" cy="50" r="38" />
      <path className="mark filled" data-term="center" d="M72 50l27-27a38 38 0 0 1 0 54z" />
      <path className="mark thin" data-term="distance" d="M72 50l-17 24" />
      <circle className="dot" data-term="center" cx="72" cy="50" r="4.5" />
      <circle className="dot" data-term="point" cx="55" cy="74" r="4.5" />
    </>
  );
}
