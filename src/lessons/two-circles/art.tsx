import type { ReactElement } from 'react';
import { Ball, type RoundProps } from '../../stage/art/balls';
import './art.css';

export function BeachBall(props: RoundProps): ReactElement {
  return (
    <Ball {...props}>
      <path className="warm" d="M-30-58Q20-86 60-80A100 100 0 0 1 100 0Q50-62-30-58Z" />
      <path className="cool" d="M-30-58Q52-22 60 80A100 100 0 0 1-28 96Q-58 10-30-58Z" />
      <path className="warm" d="M-30-58Q-92-22-96 28A100 100 0 0 1-80-60Q-56-70-30-58Z" />
      <path className="cool" d="M-30-58Q-38-76-35-93.7A100 100 0 0 1 0-100Q-22-84-30-58Z" />
      <ellipse className="cap" rx="11" ry="8" transform="translate(-30 -58) rotate(-25)" />
    </Ball>
  );
}
