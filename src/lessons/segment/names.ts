import { mark, math } from '../../notation/math';

export const [A, B, C, Q] = [mark('shape', 'A'), mark('shape', 'B'), mark('center', 'C'), mark('point', 'Q')];
export const [U, W] = [mark('along', math`\vec{u}`), mark('center', math`\vec{w}`)];
export const [F, T0, T] = [mark('along', 'F'), mark('along', 't_0'), mark('along', 't')];
