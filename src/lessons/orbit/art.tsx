import type { ReactElement } from 'react';

// Art is drawn in pixels, centered on (0, 0).

export function Planet(): ReactElement {
  return (
    <g transform="scale(1.25)" strokeWidth="1">
      <circle className="violet" r="17" />
      <path className="shine" d="M-12-5q2-6 8-8" />
      <path className="sand" d="M-16.5 2C-36 14-20 17 3 8S36-13 15-8l1 2.5C26-7 18-1 2 5s-26 6-18 0z" />
    </g>
  );
}

export function Moon(): ReactElement {
  return (
    <>
      <circle className="pale" r="17" />
      <path className="gold" d="M-4-16.5A17 17 0 1 1-11 13 17 17 0 0 0-4-16.5z" />
      <circle className="sand plain" cx="-11" cy="-6" r="2.4" />
      <circle className="sand plain" cx="-12" cy="4" r="1.5" />
    </>
  );
}
