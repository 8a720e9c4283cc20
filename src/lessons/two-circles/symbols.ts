import { mark } from '../../notation/math';

export const [C1, C2] = [mark('center', 'C_1'), mark('shape', 'C_2')];
export const [M, H] = [mark('along', 'm'), mark('point', 'h')];
