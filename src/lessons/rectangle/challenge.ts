import boundingBox from '../../listings/bugs/boundingBox.ts?listing';
import cornersOnly from '../../listings/bugs/cornersOnly.ts?listing';
import listing from '../../listings/circleRect.ts?listing';
import { cornersOf } from '../../derivation/marks';
import { Surd } from '../../math/surd';
import { add, vector } from '../../math/vector';
import { defineChallenge } from '../../lesson/code/challenge';
import type { Scene } from './solve';

export default defineChallenge<Scene>({
  listing,
  task: {
    en: 'Does the circle touch or overlap the rectangle?\n(rx, ry) is its least corner, and w and h its size.',
    zh: '圆是否与矩形接触或重叠？\n(rx, ry) 是坐标最小的顶点，w 和 h 是宽和高。',
  },
  drawCase: ({ point, length }) => ({ center: point(), corner: point(), size: { x: length(), y: length() } }),
  outline: ({ corner, size }) => cornersOf(corner, add(corner, size)),
  bugs: [
    {
      name: 'bounding-box',
      listing: boundingBox,
      faulty: ['return'],
      scene: { center: vector(2, 5) },
      hint: { en: 'Come at a corner of the rug along the diagonal.', zh: '沿着斜线方向靠近地毯的一个角。' },
      explanation: {
        en: 'The marked line asks about $x$ and $y$ one at a time, which tests the square around the hoop. With the center in a shaded corner, the square reaches the rug and the hoop does not.',
        zh: '标出的那一行把 $x$ 和 $y$ 分开判断，测的其实是呼啦圈的外切正方形。圆心在阴影角落里时，正方形碰到了地毯，呼啦圈却没有。',
      },
    },
    {
      name: 'corners-only',
      listing: cornersOnly,
      faulty: ['qx', 'qy'],
      scene: { center: vector(3, 6), r: Surd.of(1.5), corner: vector(4, 1), size: vector(6, 3) },
      hint: { en: 'Try the middle of a long side.', zh: '试试长边的中点附近。' },
      explanation: {
        en: 'The marked lines always pick a corner, but the closest point can be on an edge, or inside. With the center in the shaded part, the hoop is on the rug and holds no corner.',
        zh: '标出的两行总是取一个顶点，可最近点也可能在边上或内部。圆心在阴影部分时，呼啦圈压住了地毯，却没有圈住任何顶点。',
      },
    },
  ],
});
