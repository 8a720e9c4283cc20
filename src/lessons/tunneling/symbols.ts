import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';

export const T = mark('along', 't');
export const [T1, T2] = [mark('along', 't_1'), mark('along', 't_2')];
export const S = mark('along', tex`\vec{s}`);
export const REACH = mark('radius', 'R');
