import type { Expression } from '../algebra/expression';
import { letter, mark, math } from './math';

export const R = mark('radius', 'r');
export const D = mark('distance', 'd');
export const DX = mark('dx', letter('dx'));
export const DY = mark('dy', letter('dy'));

/** Two circles' radii, and the distances at which they touch from outside and from inside. */
export const [R1, R2] = [mark('radius', 'r_1'), mark('radius', 'r_2')];
export const REACH = math`${R1} + ${R2}`;
export const SLACK = math`|${R1} - ${R2}|`;

/** The center's coordinates and a slope, in the letters that the reader prefers. */
export const A = mark('center', '\\centerX');
export const B = mark('center', '\\centerY');
export const CENTER = math`(${A}, ${B})`;
export const SLOPE = math`\slope`;
/** A question’s k, which gives way where k is the center’s. */
export const UNKNOWN = math`\unknown`;

/** P₁ and P₂, or just P where there is one. */
export const nameAmong = (name: string, index: number, count: number): Expression =>
  letter(name, count > 1 ? String(index + 1) : undefined);
