import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled" data-term="center" cx="76" cy="54" r="40" />
      <path className="mark" data-term="shape" d="M66 4l80 80" />
      <path className="mark band" data-term="shape" d="M76 14l40 40" />
      <path className="mark thin" data-term="distance" d="M76 54l20-20" />
      <path className="mark thin" data-term="radius" d="M76 54h40" />
      <circle className="dot" data-term="center" cx="76" cy="54" r="4.5" />
      <circle className="dot" data-term="point" cx="76" cy="14" r="5" />
      <circle className="dot" data-term="point" cx="116" cy="54" r="5" />
    </>
  );
}
