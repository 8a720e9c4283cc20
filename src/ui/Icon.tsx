import type { ReactElement } from 'react';

const PATHS = {
  back: 'M16 10H4m5-5-5 5 5 5',
  forward: 'M4 10h12m-5-5 5 5-5 5',
  down: 'm6 8 4 4 4-4',
  undo: 'M7.5 4 4 7.5 7.5 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H9',
  redo: 'M12.5 4 16 7.5 12.5 11M16 7.5H8A4.25 4.25 0 0 0 8 16h3',
  reset: 'M3.8 11.5a6.4 6.4 0 1 0 .9-5M4 3v4h4',
  plus: 'M10 4.5v11M4.5 10h11',
  minus: 'M4.5 10h11',
  fit: 'M3.5 7.5v-4h4m5 0h4v4m0 5v4h-4m-5 0h-4v-4',
  close: 'm5 5 10 10M15 5 5 15',
  check: 'm4 10.5 4 4 8-9',
  settings: 'M3 6h7m4 0h3M3 14h3m4 0h7M10 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M6 14a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  play: 'M6.5 4.5v11l9-5.5z',
  pause: 'M7 4.5v11m6-11v11',
  frame: 'M5 5v10l7-5zm10 0v10',
  copy: 'M7.5 7.5h9v9h-9zm5-3v-1h-9v9h1',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
