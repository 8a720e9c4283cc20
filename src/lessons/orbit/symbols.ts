import { mark, math } from '../../notation/math';

export const THETA = mark('angle', math`\theta`);
export const [COS, SIN] = [mark('dx', math`\cos\theta`), mark('dy', math`\sin\theta`)];
