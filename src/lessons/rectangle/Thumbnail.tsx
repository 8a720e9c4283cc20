import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <rect className="mark filled" data-term="shape" x="78" y="62" width="58" height="28" />
      <circle className="mark filled" data-term="center" cx="60" cy="38" r="30" />
      <path className="mark bold" data-term="dx" d="M60 62h18" />
      <path className="mark bold" data-term="dy" d="M60 38v24" />
      <path className="mark thin" data-term="distance" d="M60 38l18 24" />
      <circle className="dot" data-term="center" cx="60" cy="38" r="4.5" />
      <path className="dot" data-term="point" d="m78 56 6 6-6 6-6-6z" />
    </>
  );
}
