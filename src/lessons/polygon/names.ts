import type { Expression } from '../../algebra/expression';
import { letter, mark, math } from '../../notation/math';

// The code counts from 0, and the reader from 1.

export const vertexName = (index: number): Expression => letter('P', index + 1);
export const closestName = (index: number): Expression => letter('Q', index + 1);
export const distanceName = (index: number): Expression => letter('d', index + 1);

/** P₁P₂, and P₆P₁ for the edge that closes an outline of six. */
export const edgeName = (index: number, count: number): Expression =>
  mark('shape', math`${vertexName(index)}${vertexName((index + 1) % count)}`);

/** How many times the ray crosses the outline. */
export const K = mark('along', 'k');
