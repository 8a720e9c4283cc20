import type { ReactElement } from 'react';

/** In pixels, standing on (0, 0). */
export function Door(): ReactElement {
  return (
    <>
      <path className="steel" d="M-17 0v-24c0-22 34-22 34 0V0z" />
      <path className="sand" d="M-12 0v-24c0-15 24-15 24 0V0z" />
      <path d="M-4 0v-34M4 0v-34" opacity="0.4" />
      <circle className="gold" cx="8" cy="-15" r="1.8" />
    </>
  );
}
