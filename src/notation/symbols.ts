import { mark } from './tex';

export const R = mark('radius', 'r');
export const D = mark('distance', 'd');
export const DX = mark('dx', 'dx');
export const DY = mark('dy', 'dy');

/** The center's coordinates in Part 1, in the letters that the reader prefers. */
export const A = mark('center', '\\centerX');
export const B = mark('center', '\\centerY');

export type CenterLetters = 'ab' | 'hk';

export function withLetters(source: string, letters: CenterLetters): string {
  return source.replaceAll('\\centerX', letters.charAt(0)).replaceAll('\\centerY', letters.charAt(1));
}
