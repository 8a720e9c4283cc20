import type { CirclePosition } from '../../geometry';
import type { Text } from '../../i18n/language';
import { D } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { R1, R2, REACH, SLACK } from './symbols';

interface Position {
  readonly name: Text;
  /** TeX: where d lies. */
  readonly condition: string;
  readonly finding: Text;
  /** What the curves share, beside what the discs share. */
  readonly shared: Text;
}

export const POSITIONS: Readonly<Record<CirclePosition, Position>> = {
  separate: {
    name: { en: 'Separate', zh: '外离' },
    condition: tex`${D} > ${REACH}`,
    finding: {
      en: 'The circles are separate: each is outside the other.',
      zh: '两圆外离（相离）：每个圆都在另一个圆的外部。',
    },
    shared: {
      en: 'The circles are separate. Neither the curves nor the discs share a point: no hit.',
      zh: '两圆外离。圆周没有公共点，圆面也没有，不算碰撞。',
    },
  },
  externallyTangent: {
    name: { en: 'Externally tangent', zh: '外切' },
    condition: tex`${D} = ${REACH}`,
    finding: {
      en: 'The circles are externally tangent: they touch from outside.',
      zh: '两圆外切：从外面相切于一点。',
    },
    shared: {
      en: 'The curves share one point, and the discs share only that point: a hit, but only just.',
      zh: '圆周有一个公共点，圆面的公共部分也只有这个点，刚好算碰撞。',
    },
  },
  intersecting: {
    name: { en: 'Intersecting', zh: '相交' },
    condition: tex`${SLACK} < ${D} < ${REACH}`,
    finding: { en: 'The circles intersect: they cross at two points.', zh: '两圆相交：有两个公共点。' },
    shared: {
      en: 'The curves share two points, and the discs share the whole shaded lens: a hit.',
      zh: '圆周只有两个公共点，圆面的公共部分却是整块阴影，算碰撞。',
    },
  },
  internallyTangent: {
    name: { en: 'Internally tangent', zh: '内切' },
    condition: tex`${D} = ${SLACK}`,
    finding: {
      en: 'The circles are internally tangent: the smaller touches the larger from inside.',
      zh: '两圆内切：小圆在大圆的内部与它相切。',
    },
    shared: {
      en: 'The curves share one point, but the discs share all of the smaller one: a hit.',
      zh: '圆周只有一个公共点，圆面的公共部分却是整个小圆，算碰撞。',
    },
  },
  contained: {
    name: { en: 'Contained', zh: '内含' },
    condition: tex`${D} < ${SLACK}`,
    finding: {
      en: 'One circle is contained in the other, without touching it.',
      zh: '两圆内含：小圆在大圆的内部，没有公共点。',
    },
    shared: {
      en: 'The curves share no point at all, yet the discs share all of the smaller one: a hit.',
      zh: '圆周一个公共点也没有，圆面的公共部分却是整个小圆，算碰撞。',
    },
  },
  identical: {
    name: { en: 'Identical', zh: '重合' },
    condition: tex`${D} = 0,\; ${R1} = ${R2}`,
    finding: {
      en: 'Same center, same radius: the circles are identical. This is none of the five.',
      zh: '圆心相同，半径相等，两圆重合。它不属于五种位置关系。',
    },
    shared: {
      en: 'The curves share every point, and so do the discs: a hit.',
      zh: '圆周完全重合，圆面也完全重合，算碰撞。',
    },
  },
};
