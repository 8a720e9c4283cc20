import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';

// The code counts from 0, and the reader from 1.

const subscript = (index: number): string => tex`_{\num{${String(index + 1)}}}`;

export const vertexName = (index: number): string => `P${subscript(index)}`;
export const closestName = (index: number): string => `Q${subscript(index)}`;
export const distanceName = (index: number): string => `d${subscript(index)}`;

/** P₁P₂, and P₆P₁ for the edge that closes an outline of six. */
export function edgeName(index: number, count: number): string {
  return tex`${mark('shape', vertexName(index) + vertexName((index + 1) % count))}`;
}
