import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <circle className="mark filled" data-term="shape" cx="84" cy="55" r="19" />
      <circle className="mark thin dashed" data-term="radius" cx="84" cy="55" r="30" />
      <path className="mark" data-term="along" d="M22 72l104-40.3m-11-1 11 1-7.5 8.2" />
      <circle className="mark filled" data-term="center" cx="22" cy="72" r="11" />
      <circle className="mark thin filled" data-term="center" cx="138" cy="27" r="11" />
      <circle className="dot" data-term="center" cx="22" cy="72" r="4.5" />
      <path className="dot" data-term="point" d="m54.3 53.5 6 6-6 6-6-6z" />
    </>
  );
}
