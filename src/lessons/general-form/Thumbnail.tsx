import type { ReactElement } from 'react';

export default function Thumbnail(): ReactElement {
  return (
    <>
      <path className="mark thin filled" data-term="dx" d="M12 22h56v36H48v20H12z" />
      <path className="mark thin" data-term="dx" d="M48 22v36H12" />
      <path className="mark thin dashed" data-term="dx" d="M68 58v20H48" />
      <circle className="mark filled" data-term="center" cx="118" cy="50" r="31" />
      <path className="mark" data-term="radius" d="M118 50h31" />
      <circle className="dot" data-term="center" cx="118" cy="50" r="4.5" />
    </>
  );
}
