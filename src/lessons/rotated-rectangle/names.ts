import { mark } from '../../notation/math';

export const THETA = mark('angle', '\\theta');
export const [U, V] = [mark('dx', 'u'), mark('dy', 'v')];
export const [OX, OY] = [mark('along', 'o_x'), mark('along', 'o_y')];
export const M = mark('shape', 'M');
