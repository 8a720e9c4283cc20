import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { GENERAL_FORM, STANDARD_FORM } from '../../notation/circle';
import { lineDistance } from '../../notation/line';
import { mark, math } from '../../notation/math';
import { A, B, CENTER, D, DX, DY, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Query } from '../../scene/link';

/** What the sheet says of one lesson. */
export interface Entry {
  readonly slug: string;
  readonly title: Text;
  readonly formulas: readonly Expression[];
  readonly note: Text;
}

/** An entry with the lesson's own figure, opened as by a link with this query. */
export interface LiveEntry extends Entry {
  readonly query: Query;
}

const [C, CX, CY] = [mark('center', 'C'), mark('center', 'c_x'), mark('center', 'c_y')];
const [Q, QX, QY] = [mark('point', 'Q'), mark('point', 'Q_x'), mark('point', 'Q_y')];
const [START, END] = [mark('shape', 'A'), mark('shape', 'B')];
const [W, H, RX, RY] = [mark('shape', 'w'), mark('shape', 'h'), mark('shape', 'r_x'), mark('shape', 'r_y')];
const [T, OX, OY] = [mark('along', 't'), mark('along', 'o_x'), mark('along', 'o_y')];
const [ALONG, TO_CENTER] = [mark('along', math`\vec{u}`), mark('center', math`\vec{w}`)];
const [U, V] = [mark('dx', 'u'), mark('dy', 'v')];
const [R1, R2] = [mark('radius', 'r_1'), mark('radius', 'r_2')];
const [NORMAL, VELOCITY] = [math`\vec{n}`, mark('along', math`\vec{v}`)];
const THETA = mark('angle', '\\theta');
const [COS, SIN] = [math`\cos ${THETA}`, math`\sin ${THETA}`];
const CLAMP = '\\operatorname{clamp}';

export const THREAD: Text = {
  en: tex`A circle is the points at distance $${R}$ from a center. So every test is the same: find the closest point, then compare $${D}^2$ with $${R}^2$.`,
  zh: tex`圆就是到圆心的距离等于 $${R}$ 的所有点。所以每一种判断都是同一件事：找到最近点，再比较 $${D}^2$ 与 $${R}^2$。`,
};

export const RECIPE: readonly Omit<Entry, 'slug'>[] = [
  {
    title: { en: 'Find the closest point', zh: '找到最近点' },
    formulas: [math`${CLAMP}(v, \name{lo}, \name{hi}) = \max(\name{lo}, \min(v, \name{hi}))`],
    note: {
      en: tex`Call it $${Q}$. Only this step depends on the shape, and it often takes a clamp.`,
      zh: tex`记作 $${Q}$。只有这一步与形状有关，常常要用到夹取。`,
    },
  },
  {
    title: { en: 'Square its distance', zh: '求距离的平方' },
    formulas: [math`${D}^2 = (${CX} - ${QX})^2 + (${CY} - ${QY})^2`],
    note: {
      en: tex`That is Pythagoras, from $${Q}$ to the center $${C}$. No square root is needed.`,
      zh: tex`对 $${Q}$ 和圆心 $${C}$ 用勾股定理，不必开平方。`,
    },
  },
  {
    title: { en: 'Compare', zh: '与半径比较' },
    formulas: [math`${D}^2 \le ${R}^2`],
    note: {
      en: 'That is a hit. Less is overlapping, equal is touching, and greater is apart.',
      zh: '成立就是碰撞。小于是重叠，等于是刚好接触，大于是分离。',
    },
  },
];

export const TESTS: readonly LiveEntry[] = [
  {
    slug: 'blast',
    query: { enemies: '13,14', step: 'distance' },
    title: { en: 'Point', zh: '点' },
    formulas: [math`(${mark('point', 'x')} - ${CX})^2 + (${mark('point', 'y')} - ${CY})^2 \le ${R}^2`],
    note: {
      en: tex`A point is its own closest point. This is the circle’s equation, with $\le$ for $=$.`,
      zh: tex`点的最近点就是它自己。这正是圆的方程，只是把 $=$ 换成了 $\le$。`,
    },
  },
  {
    slug: 'two-circles',
    query: { other: '13,9', step: 'reach' },
    title: { en: 'Circle', zh: '圆' },
    formulas: [math`${D}^2 \le (${R1} + ${R2})^2`],
    note: {
      en: tex`Here $${D}$ runs between the centers. Add the radii first, then square.`,
      zh: tex`这里的 $${D}$ 是圆心距。先把半径相加，再平方。`,
    },
  },
  {
    slug: 'rectangle',
    query: { center: '2,6', r: '2', step: 'distance' },
    title: { en: 'Rectangle', zh: '矩形' },
    formulas: [
      math`${QX} = ${CLAMP}(${CX},\, ${RX},\, ${RX} + ${W})`,
      math`${QY} = ${CLAMP}(${CY},\, ${RY},\, ${RY} + ${H})`,
    ],
    note: {
      en: tex`$(${RX}, ${RY})$ is the corner with the least $x$ and $y$. $${Q}$ is not always a corner.`,
      zh: tex`$(${RX}, ${RY})$ 是横、纵坐标都最小的顶点。$${Q}$ 不一定是顶点。`,
    },
  },
  {
    slug: 'segment',
    query: { center: '3.5,6', r: '2', from: '1,1', to: '9,5', step: 'compare' },
    title: { en: 'Segment', zh: '线段' },
    formulas: [
      math`${T} = ${CLAMP}\left(\frac{${TO_CENTER} \cdot ${ALONG}}{${ALONG} \cdot ${ALONG}},\, 0,\, 1\right)`,
      math`${Q} = ${START} + ${T}\,${ALONG}`,
    ],
    note: {
      en: tex`Here $${ALONG} = ${END} - ${START}$ and $${TO_CENTER} = ${C} - ${START}$. If the ends coincide, $${T} = 0$.`,
      zh: tex`其中 $${ALONG} = ${END} - ${START}$，$${TO_CENTER} = ${C} - ${START}$。两端重合时取 $${T} = 0$。`,
    },
  },
  {
    slug: 'rotated-rectangle',
    query: { center: '2,6', step: 'distance' },
    title: { en: 'Tilted rectangle', zh: '旋转矩形' },
    formulas: [math`${U} = ${OX} ${COS} + ${OY} ${SIN}`, math`${V} = ${OY} ${COS} - ${OX} ${SIN}`],
    note: {
      en: tex`This turns $(${OX}, ${OY}) = ${C} - M$ by $-${THETA}$. Then clamp $${U}$ to $\pm ${W}/2$ and $${V}$ to $\pm ${H}/2$.`,
      zh: tex`即把 $(${OX}, ${OY}) = ${C} - M$ 旋转 $-${THETA}$。再把 $${U}$、$${V}$ 分别夹在 $\pm ${W}/2$、$\pm ${H}/2$ 之间。`,
    },
  },
  {
    slug: 'polygon',
    query: { step: 'compare' },
    title: { en: 'Polygon', zh: '多边形' },
    formulas: [math`${D}^2 = \min(${mark('distance', 'd_1^2')},\, \ldots,\, ${mark('distance', 'd_n^2')})`],
    note: {
      en: tex`Test each edge as a segment. But if a ray from $${C}$ crosses an odd number of edges, $${C}$ is inside and $${D} = 0$.`,
      zh: tex`每条边都按线段判断。但如果从 $${C}$ 出发的射线穿过奇数条边，$${C}$ 就在内部，$${D} = 0$。`,
    },
  },
];

export const FORMULAS: readonly Entry[] = [
  {
    slug: 'equation',
    title: { en: 'Standard form', zh: '标准方程' },
    formulas: [STANDARD_FORM],
    note: {
      en: tex`The center is $${CENTER}$, so $(x + 2)^2$ means that $${A}$ is $-2$.`,
      zh: tex`圆心是 $${CENTER}$，所以 $(x + 2)^2$ 表示 $${A} = -2$。`,
    },
  },
  {
    slug: 'general-form',
    title: { en: 'General form', zh: '一般方程' },
    formulas: [GENERAL_FORM],
    note: {
      en: tex`The center is $(-D/2,\, -E/2)$, and $4${R}^2 = D^2 + E^2 - 4F$, which must be positive.`,
      zh: tex`圆心是 $(-D/2,\, -E/2)$，$4${R}^2 = D^2 + E^2 - 4F$，它必须大于 $0$。`,
    },
  },
  {
    slug: 'line',
    title: { en: 'Distance to a line', zh: '圆心到直线的距离' },
    formulas: [math`${D} = ${lineDistance(A, B)}`],
    note: {
      en: tex`The line is $Ax + By + C = 0$. If $${D} < ${R}$, it cuts a chord of $2\sqrt{${R}^2 - ${D}^2}$.`,
      zh: tex`直线是 $Ax + By + C = 0$。当 $${D} < ${R}$ 时，弦长为 $2\sqrt{${R}^2 - ${D}^2}$。`,
    },
  },
  {
    slug: 'two-circles',
    title: { en: 'Two circles cross', zh: '两圆相交' },
    formulas: [math`|${R1} - ${R2}| < ${D} < ${R1} + ${R2}`],
    note: {
      en: 'At the lower limit they are tangent from inside, and at the upper one from outside.',
      zh: '圆心距等于半径之差时两圆内切，等于半径之和时外切。',
    },
  },
  {
    slug: 'guard',
    title: { en: 'Cone of sight', zh: '视野扇形' },
    formulas: [
      math`${mark('along', 'f_x')}\,${DX} + ${mark('along', 'f_y')}\,${DY} \ge ${D} \cos ${mark('angle', '\\alpha')}`,
    ],
    note: {
      en: tex`Besides $${D}^2 \le ${R}^2$. The guard faces along the unit vector $\vec{f}$, and sees $\alpha$ to each side.`,
      zh: tex`还要满足 $${D}^2 \le ${R}^2$。单位向量 $\vec{f}$ 是守卫的朝向，左右各能看到 $\alpha$。`,
    },
  },
  {
    slug: 'orbit',
    title: { en: 'A point on the circle', zh: '圆上的点' },
    formulas: [math`(${A} + ${R} ${COS},\; ${B} + ${R} ${SIN})`],
    note: {
      en: tex`It fits the equation at every angle, since $\cos^2 ${THETA} + \sin^2 ${THETA} = 1$.`,
      zh: tex`因为 $\cos^2 ${THETA} + \sin^2 ${THETA} = 1$，所以它总满足圆的方程。`,
    },
  },
  {
    slug: 'magic-ring',
    title: { en: 'A ring of points', zh: '等分圆周' },
    formulas: [math`${mark('angle', '\\theta_i')} = 2\pi i/n`],
    note: {
      en: tex`These angles, in radians, space $n$ points evenly. $i$ runs from $0$ to $n - 1$.`,
      zh: tex`这些角（弧度）把圆周 $n$ 等分，$i$ 从 $0$ 取到 $n - 1$。`,
    },
  },
  {
    slug: 'bounce',
    title: { en: 'Bouncing', zh: '反弹' },
    formulas: [math`${VELOCITY}_1 = ${VELOCITY} - 2\,(${VELOCITY} \cdot ${NORMAL})\,${NORMAL}`],
    note: {
      en: tex`The unit normal $${NORMAL}$ points from $${Q}$ to $${C}$. First push out by $${R} - ${D}$ along it.`,
      zh: tex`单位法向量 $${NORMAL}$ 从 $${Q}$ 指向 $${C}$。先沿它把圆推出 $${R} - ${D}$。`,
    },
  },
  {
    slug: 'tunneling',
    title: { en: 'Time of impact', zh: '碰撞时刻' },
    formulas: [math`|${C} + ${T}\,${VELOCITY} - P|^2 = (${R1} + ${R2})^2`],
    note: {
      en: tex`For a post at $P$, this is a quadratic in $${T}$. Its smaller root is the first touch.`,
      zh: tex`柱子在 $P$ 处。这是关于 $${T}$ 的二次方程，较小的根就是最先接触的时刻。`,
    },
  },
];
