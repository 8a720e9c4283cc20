import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled" data-term="center" cx="80" cy="52" r="40" />
      <path className="mark bold" data-term="dx" d="M80 52h24" />
      <path className="mark bold" data-term="dy" d="M104 52V20" />
      <path className="mark" data-term="radius" d="M80 52l24-32" />
      <circle className="dot" data-term="center" cx="80" cy="52" r="4.5" />
      <circle className="dot" data-term="point" cx="104" cy="20" r="4.5" />
    </>
  );
}
