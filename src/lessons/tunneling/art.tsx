import type { ReactElement } from 'react';
import { Ball, type RoundProps } from '../../stage/art/balls';
import './art.css';

export function TennisBall(props: RoundProps): ReactElement {
  return (
    <Ball {...props}>
      <circle className="felt" r="100" />
      <path className="seam" transform="rotate(25)" d="M-60-80Q-12 0-60 80M60-80Q12 0 60 80" />
    </Ball>
  );
}

/** The top of a wooden post: its rings, and a crack. */
export function WoodenPost(props: RoundProps): ReactElement {
  return (
    <Ball {...props}>
      <circle className="leather" r="100" />
      <circle r="86" />
      <ellipse cx="-3" cy="2" rx="62" ry="65" />
      <ellipse cx="-5" cy="3" rx="41" ry="38" />
      <path d="M30-46 48-62 56-82" />
    </Ball>
  );
}
