import type { ReactElement } from 'react';

const PATHS = {
  back: 'M16 10H4m5-5-5 5 5 5',
  forward: 'M4 10h12m-5-5 5 5-5 5',
  down: 'm6 8 4 4 4-4',
  up: 'm6 12 4-4 4 4',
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
  present: 'M3 4h14v9.5H3zm7 9.5V17m-3 0h6',
  share: 'M10 12.5V3M6.5 6 10 2.7 13.5 6M6.5 9H4v8h12V9h-2.5',
  download: 'M10 3v9.5M6.5 9.5l3.5 3.3 3.5-3.3M4 14v3h12v-3',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z',
  notes: 'M4.5 3h11v14h-11zm3 4h5m-5 3h5m-5 3h3',
  eye: 'M2 10q8-10.5 16 0-8 10.5-16 0m6 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  trash: 'M3.5 6h13M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6',
  help: 'M7 7.2a3 3 0 1 1 4.5 2.6q-1.5.8-1.5 2.4m0 3.3v.1',
  pen: 'm3.5 16.5 1-4 9-9 3 3-9 9zm8-11 3 3',
  more: 'M4 10h.6m5.1 0h.6m5.1 0h.6',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
