import { mark, math } from '../../notation/math';

export const T = mark('along', 't');
export const [T1, T2] = [mark('along', 't_1'), mark('along', 't_2')];
export const S = mark('along', math`\vec{s}`);
export const REACH = mark('radius', 'R');
