import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled" data-term="center" cx="62" cy="54" r="35" />
      <circle className="mark filled" data-term="shape" cx="110" cy="40" r="25" />
      <path className="mark thin" data-term="distance" d="M62 54l48-14" />
      <circle className="dot" data-term="center" cx="62" cy="54" r="4.5" />
      <circle className="dot" data-term="shape" cx="110" cy="40" r="4.5" />
      <path className="dot" data-term="point" d="m87.2 23.7 6 6-6 6-6-6zM96.3 55l6 6-6 6-6-6z" />
    </>
  );
}
