import buggy from '../../listings/bugs/unclamped.ts?listing';
import listing from '../../listings/circleSegment.ts?listing';
import { vector } from '../../math/vector';
import { defineChallenge } from '../../lesson/code/challenge';
import type { Scene } from './solve';

export default defineChallenge<Scene>({
  listing,
  task: {
    en: 'Does the circle touch or cross the segment\nfrom (ax, ay) to (bx, by)? Its length may be 0.',
    zh: '圆是否碰到从 (ax, ay) 到 (bx, by) 的线段？\n线段的长度可能是 0。',
  },
  drawCase: ({ point }) => ({ from: point(), to: point(), center: point() }),
  outline: ({ from, to }) => [from, to],
  bugs: [
    {
      name: 'unclamped',
      listing: buggy,
      faulty: ['t'],
      scene: { center: vector(5, 7) },
      hint: {
        en: 'Where would the beam go if it did not stop at $B$?',
        zh: '如果光束到了 $B$ 不停下，会射到哪里？',
      },
      explanation: {
        en: 'The marked line never clamps $t$ to $[0, 1]$, so it tests the whole endless line. With the center in a shaded band, a beam that has already ended still hits.',
        zh: '标出的那一行没有把 $t$ 夹到 $[0, 1]$，测的是整条直线。圆心在阴影带里时，光束明明已经到头，却仍被判为命中。',
      },
    },
  ],
});
