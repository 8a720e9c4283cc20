import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';

export const [C, Q] = [mark('center', 'C'), mark('point', 'Q')];
export const N = mark('normal', tex`\vec{n}`);
export const V = mark('along', tex`\vec{v}`);
export const AFTER = mark('along', tex`\vec{v}_1`);
export const DEPTH = mark('radius', 'p');
