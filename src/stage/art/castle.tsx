import type { ReactElement } from 'react';

// Art is drawn in pixels, facing right, standing on (0, 0).

export function Guard({ alert }: { readonly alert?: boolean }): ReactElement {
  return (
    <>
      <rect className="brown" x="13" y="-46" width="2.6" height="46" rx="1.3" />
      <path className="steel" d="M14.3-57l4 9-4 3-4-3z" />
      <path className="brown" d="M-7-12v11h6v-11zM1-12v11h7l-1-11z" />
      <path className="steel" d="M-8-27H7l8 7-2 4-5-3 1 9h-19z" />
      <path className="rose" d="M-4-27h8l1 18h-10z" />
      <circle className="sand" cy="-33" r="7.5" />
      <path className="rose" d="M0-44c-1-7-9-8-13-2 4-1 7 0 9 4z" />
      <path className="steel" d="M-9-27v-8c0-12 18-12 18-1H-2v9z" />
      <circle className="eye" cx="4" cy="-32.5" r={alert ? 1.8 : 1.1} />
      {alert && <path className="rose" d="M-21-52h5l-1 12h-3zM-20.5-35a2 2 0 1 0 4 0a2 2 0 1 0-4 0" />}
    </>
  );
}

export function Hero(): ReactElement {
  return (
    <>
      <path className="brown" d="M-5-11l-4 10h6l3-10zM1-11l3 10h7l-4-10z" />
      <path className="green" d="M-5-24H6l7 7-3 3-4-3 2 8c-7 2-15 2-23-2 5-3 8-7 10-13z" />
      <path className="brown" d="M-6-15H7v3H-7z" />
      <path className="green" d="M-14-37c9-4 24-5 24 6 0 10-17 11-18 1-1-3-3-5-6-7z" />
      <ellipse className="sand" cx="3.5" cy="-30" rx="5.5" ry="5" />
      <circle className="eye" cx="5.5" cy="-30.5" r="1.1" />
    </>
  );
}

export function Treasure({ open }: { readonly open?: boolean }): ReactElement {
  return (
    <>
      {open ? (
        <>
          <path className="brown" d="M-15-13l-2-16h34l-2 16z" />
          <path className="gold" d="M-13-13c1-6 6-7 9-6 2-5 9-4 10 0 4-1 7 2 7 6z" />
        </>
      ) : (
        <path className="brown" d="M-15-13c0-8 3-12 8-12H7c5 0 8 4 8 12z" />
      )}
      <path className="brown" d="M-15-13h30V0h-30z" />
      <path className="gold" d="M-11-13h3V0h-3zM8-13h3V0H8zM-3-15h6v7h-6z" />
    </>
  );
}

/** Centered on (0, 0). */
export function Shield(): ReactElement {
  return (
    <>
      <path className="steel" d="M0-14c4 3 8 4 12 4 0 12-3 20-12 25-9-5-12-13-12-25 4 0 8-1 12-4z" />
      <path className="violet plain" d="M0-10c3 2 6 3 9 3 0 8-3 14-9 18z" />
      <circle className="gold" r="3" />
    </>
  );
}
