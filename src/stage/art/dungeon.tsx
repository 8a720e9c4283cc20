import type { ReactElement } from 'react';

// Art is drawn in pixels, facing right, standing on (0, 0).

export function Mage(): ReactElement {
  return (
    <>
      <rect className="brown" x="15" y="-40" width="3" height="40" rx="1.5" />
      <circle className="gold" cx="16.5" cy="-44" r="4.5" />
      <path className="violet" d="M-7-26H7l9 6-2 5-5-2 3 17h-25z" />
      <circle className="sand" cy="-31" r="7.5" />
      <path className="pale" d="M-6-28q6 3 13 0C7-21 3-17 1-14c-3-4-7-8-7-14z" />
      <path className="violet" d="M-14-35l7-3c1-7 2-13-3-18 9 1 14 9 17 18l6 3q-13 4-27 0z" />
      <circle className="eye" cx="3.5" cy="-30.5" r="1.1" />
    </>
  );
}

/** Centered on (0, 0). */
export function Flame(): ReactElement {
  return (
    <>
      <path
        className="rose"
        d="M0 17c-12 0-19-11-14-23 1 3 3 4 4 4-2-10 3-18 11-24-1 7 3 10 6 14 2-1 3-3 3-6C21-6 19 17 0 17z"
      />
      <path className="gold plain" d="M0 14c-10 0-12-10-6-16 3-3 5-6 6-10C4-6 10-2 10 5c0 5-4 9-10 9z" />
    </>
  );
}

export function Slime({ hurt }: { readonly hurt?: boolean }): ReactElement {
  return (
    <g transform="translate(0 -5)">
      <path
        className={hurt ? 'rose' : 'green'}
        d="M-16-6c-1-11 7-18 14-21l3-4 2 5c8 3 14 10 13 20C15-1 8 0 0 0s-15-1-16-6z"
      />
      <path className="shine" d="M-11-13q1-6 6-9" />
      {hurt ? (
        <path d="M-7-18l4 4m0-4-4 4M4-18l4 4m0-4-4 4" />
      ) : (
        <>
          <circle className="eye" cx="-4.5" cy="-16" r="1.7" />
          <circle className="eye" cx="5.5" cy="-16" r="1.7" />
        </>
      )}
    </g>
  );
}
