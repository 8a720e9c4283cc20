import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';

export const [C1, C2] = [mark('center', 'C_1'), mark('shape', 'C_2')];
export const [R1, R2] = [mark('radius', 'r_1'), mark('radius', 'r_2')];
export const [M, H] = [mark('along', 'm'), mark('point', 'h')];
export const REACH = tex`${R1} + ${R2}`;
export const SLACK = tex`{|${R1} - ${R2}|}`;
