import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled" data-term="center" cx="80" cy="54" r="40" />
      <path className="mark hairline" data-term="shape" d="M48 30 80 14l40 40" />
      <path className="mark thin" data-term="along" d="M57 8l42 84M122 12 46 88" />
      <circle className="dot" data-term="center" cx="80" cy="54" r="4.5" />
      <circle className="dot" data-term="point" cx="48" cy="30" r="5" />
      <circle className="dot" data-term="point" cx="80" cy="14" r="5" />
      <circle className="dot" data-term="point" cx="120" cy="54" r="5" />
    </>
  );
}
