import type { ReactElement } from 'react';
import './art.css';

// Art is drawn in pixels, facing right, standing on (0, 0).

export function Dog(): ReactElement {
  return (
    <>
      <path className="sand" d="M-15-21c-5-1-8-5-7-11 3 2 6 4 10 6z" />
      <path className="brown" d="M-9-13l1 11h5v-11zM4-13l3 11h5l-2-11z" />
      <path className="sand" d="M-11-26H8l5 10-4 6-1 9H3l-1-9H-8l-4 9h-5l1-11c-3-6-2-14 5-14z" />
      <path className="brown plain" d="M-9-25.3h10c0 8-10 8-10 0z" />
      <path className="sand" d="M5-32c0-9 13-11 16-3l6 2c2 5-1 9-7 9-6 3-15 0-15-8z" />
      <path className="brown" d="M9-39c-7 1-8 11-3 13 4-1 6-8 3-13z" />
      <path className="collar" d="M5-24.5l8 4" />
      <circle className="eye" cx="17" cy="-33" r="1.4" />
      <circle className="eye" cx="26.5" cy="-32" r="1.9" />
    </>
  );
}

export function Flagpole(): ReactElement {
  return (
    <>
      <path className="rose" d="M1-49c8-3 12 5 22 4-3 5-12 11-22 10z" />
      <rect className="steel" x="-1.8" y="-51" width="3.6" height="51" rx="1.5" />
      <circle className="gold" cy="-53" r="3" />
    </>
  );
}

export function Bone(): ReactElement {
  return (
    <path
      className="pale"
      transform="translate(0 -19) rotate(-18)"
      d="M-8-2.5H8a4.2 4.2 0 1 1 6 2.5 4.2 4.2 0 1 1-6 2.5H-8A4.2 4.2 0 1 1-14 0a4.2 4.2 0 1 1 6-2.5z"
    />
  );
}

/** Centered on (0, 0), toes to the right. */
export function PawPrint(): ReactElement {
  return (
    <g className="paw">
      <ellipse cx="-2" rx="3.2" ry="3.8" />
      <circle cx="2" cy="-4.8" r="1.5" />
      <circle cx="4.4" cy="-1.8" r="1.5" />
      <circle cx="4.4" cy="1.8" r="1.5" />
      <circle cx="2" cy="4.8" r="1.5" />
    </g>
  );
}
