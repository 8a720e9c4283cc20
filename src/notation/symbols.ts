import { letter, mark, math } from './math';

export const R = mark('radius', 'r');
export const D = mark('distance', 'd');
export const DX = mark('dx', letter('dx'));
export const DY = mark('dy', letter('dy'));

/** The center's coordinates and a slope, in the letters that the reader prefers. */
export const A = mark('center', '\\centerX');
export const B = mark('center', '\\centerY');
export const CENTER = math`(${A}, ${B})`;
export const SLOPE = math`\slope`;
