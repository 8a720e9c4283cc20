import { mark, math } from '../../notation/math';

export const [C, Q] = [mark('center', 'C'), mark('point', 'Q')];
export const N = mark('normal', math`\vec{n}`);
export const V = mark('along', math`\vec{v}`);
export const AFTER = mark('along', math`\vec{v}_1`);
export const DEPTH = mark('radius', 'p');
