import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled" data-term="center" cx="72" cy="35" r="26" />
      <path className="mark bold" data-term="shape" d="M24 89 141 50" />
      <path className="mark thin" data-term="distance" d="M72 35l11.4 34.2" />
      <path className="mark hairline" d="m81.2 62.6 6.6-2.2 2.2 6.6" />
      <circle className="dot" data-term="shape" cx="24" cy="89" r="4.5" />
      <circle className="dot" data-term="shape" cx="141" cy="50" r="4.5" />
      <circle className="dot" data-term="center" cx="72" cy="35" r="4.5" />
      <path className="dot" data-term="point" d="m83.4 63.2 6 6-6 6-6-6z" />
    </>
  );
}
