import { cornersOf } from '../../derivation/marks';
import { rotate, rotationBy } from '../../geometry/rotation';
import degreesForRadians from '../../listings/bugs/degreesForRadians.ts?listing';
import turnedForward from '../../listings/bugs/turnedForward.ts?listing';
import listing from '../../listings/circleRotatedRect.ts?listing';
import { exact, isZero, ZERO } from '../../math/fraction';
import { add, scale, vector } from '../../math/vector';
import { tex } from '../../notation/tex';
import { defineChallenge } from '../../lesson/code/challenge';
import type { Scene } from './solve';

const CLEAR_OF_THE_CRATE = { center: vector(3, 7) };

export default defineChallenge<Scene>({
  listing,
  task: {
    en: 'Does the circle touch or overlap the w by h rectangle?\nIt is centered on (mx, my), and turned counterclockwise.',
    zh: '圆是否与宽 w、高 h 的矩形接触或重叠？\n矩形的中心是 (mx, my)，逆时针转过 degrees 度。',
  },
  drawCase: ({ point, length, random }) => ({
    middle: point(),
    center: point(),
    size: { x: length(), y: length() },
    angle: random.pick([ZERO, exact(90 * random.signed(1, 3)), length().add(random.signed(0, 340))]),
  }),
  outline: ({ middle, size, angle }) =>
    cornersOf(scale(size, exact(-0.5)), scale(size, exact(0.5))).map((corner) =>
      add(middle, rotate(corner, rotationBy(angle))),
    ),
  isTurned: ({ angle }) => !isZero(angle),
  bugs: [
    {
      name: 'turned-forward',
      listing: turnedForward,
      faulty: ['u', 'v'],
      scene: CLEAR_OF_THE_CRATE,
      hint: {
        en: 'Try the crate’s raised end, then the empty space over its low end.',
        zh: '试试木箱翘起的那一端，再试试低的那一端的上方。',
      },
      explanation: {
        en: tex`The marked lines turn the center by $+\theta$, but undoing the tilt takes $-\theta$. So the code sees a crate that leans the other way, and is wrong with the center in the shaded parts.`,
        zh: tex`标出的两行把圆心转了 $+\theta$，而要把木箱转正，应该转 $-\theta$。代码看到的木箱歪向了另一边，圆心在阴影部分时就会判断错。`,
      },
    },
    {
      name: 'degrees-for-radians',
      listing: degreesForRadians,
      faulty: ['cos', 'sin'],
      scene: CLEAR_OF_THE_CRATE,
      hint: {
        en: 'Go all the way around the crate, just clear of it.',
        zh: '贴着木箱绕一圈，但不要碰到它。',
      },
      explanation: {
        en: tex`The marked lines hand degrees to functions that take radians, and $30$ radians is nearly five full turns. The code sees a crate at quite another angle, and is wrong with the center in the shaded parts.`,
        zh: tex`标出的两行把度数直接传给了以弧度为单位的函数，而 $30$ 弧度差不多是五整圈。代码看到的木箱完全是另一个角度，圆心在阴影部分时就会判断错。`,
      },
    },
  ],
});
