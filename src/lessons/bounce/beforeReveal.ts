import { readableCoordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Steps } from '../../lesson/lesson';
import type { Solution, StepName } from './solve';
import { N, Q } from './symbols';

/** The usual first steps say whether the center is in the crate. These read the same either way. */
export const beforeReveal = ({ contact: { surface, normal } }: Solution): Steps<StepName> => [
  {
    name: 'contact',
    title: { en: 'Find the closest point', zh: '先找最近点' },
    why: {
      en: tex`$${Q}$ is the point of the crate’s outline that is closest to the ball’s center.`,
      zh: tex`$${Q}$ 是木箱的边上离球心最近的点。`,
    },
    numbers: [math`${Q} = ${readableCoordinates(surface, 'point')}`],
  },
  {
    name: 'normal',
    title: { en: 'Which way is out?', zh: '往哪个方向推？' },
    why: {
      en: tex`The normal $${N}$ is the vector of length $1$ that points straight out of the crate at $${Q}$.`,
      zh: tex`法向量 $${N}$ 的长度为 $1$，在 $${Q}$ 处由木箱表面垂直指向外侧。`,
    },
    numbers: [math`${N} = ${readableCoordinates(normal, 'normal')}`],
  },
];
