import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <path className="mark filled" data-term="shape" d="M82 16 62 60l20 28 50-10 10-60-28 36z" />
      <circle className="mark filled" data-term="center" cx="36" cy="36" r="24" />
      <path className="mark thin" data-term="along" d="M36 36h118m-6-4 6 4-6 4" />
      <path className="mark thin" data-term="distance" d="m36 36 30.6 13.9" />
      {[73, 99, 128, 139].map((x) => (
        <circle key={x} className="dot" data-term="along" cx={x} cy="36" r="4" />
      ))}
      <circle className="dot" data-term="center" cx="36" cy="36" r="4.5" />
      <path className="dot" data-term="point" d="m66.6 44 6 6-6 6-6-6z" />
    </>
  );
}
