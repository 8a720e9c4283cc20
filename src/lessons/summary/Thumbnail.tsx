import type { ReactElement } from 'react';

/** One circle, and its closest point on three shapes. */
export default function Thumbnail(): ReactElement {
  return (
    <>
      <rect className="mark filled" data-term="shape" x="116" y="62" width="32" height="26" />
      <path className="mark filled" data-term="shape" d="m40 50-14 28-16-14 4-30z" />
      <path className="mark" data-term="shape" d="m92 6 44 33" />
      <circle className="mark filled" data-term="center" cx="80" cy="50" r="26" />
      <path className="mark thin" data-term="distance" d="M40 50h40l36 12M80 50l25.4-33.9" />
      <circle className="dot" data-term="center" cx="80" cy="50" r="4.5" />
      {['40 44', '116 56', '105.4 10'].map((top) => (
        <path key={top} className="dot" data-term="point" d={`m${top} 6 6-6 6-6-6z`} />
      ))}
    </>
  );
}
