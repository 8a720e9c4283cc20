import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <rect className="mark filled" data-term="shape" x="34" y="74" width="92" height="18" />
      <circle className="mark filled" data-term="center" cx="80" cy="53" r="21" />
      <path className="mark thin dashed" data-term="along" d="M28 14l52 39" />
      <path className="mark bold" data-term="along" d="M80 53l52-39m-11 1.5 11-1.5-4.5 10" />
      <path className="mark" data-term="normal" d="M80 74V16m-5 9 5-9 5 9" />
      <circle className="dot" data-term="center" cx="80" cy="53" r="4.5" />
    </>
  );
}
