import type { ReactElement } from 'react';

// Art is drawn in pixels, centered on (0, 0).

export function Rune(): ReactElement {
  return (
    <>
      <circle className="violet" r="13" />
      <path className="shine" d="M0 1a2 2 0 1 1 3-2c0 6-9 6-9-1 0-8 13-8 13 1 0 5-3 8-7 8" />
    </>
  );
}

export function Spark(): ReactElement {
  return (
    <>
      <circle className="gold plain" r="15" opacity="0.25" />
      <path className="gold" d="M0-15Q2-2 11 0 2 2 0 15-2 2-11 0-2-2 0-15z" />
    </>
  );
}
