import type { Expression } from '../algebra/expression';
import { askBlanks, type Ask } from '../derivation/ask';
import { dotMark, pathMark, type Mark } from '../derivation/marks';
import { sentences, type Text } from '../i18n/language';
import type { Real } from '../math/real';
import type { FloatPoint, PointLike, Vector } from '../math/vector';
import { whereWrong } from '../methods/mistakes/lineMistakes';
import { blank, mark, math, type Piece } from '../notation/math';
import { readable, type Printable, type PrintablePoint } from '../notation/rounding';
import { tex } from '../notation/tex';
import { asPrinted, equalsAfter, floatsIn } from './sharedAsks';

// The rug, the beam and the crate all find their closest point by clamping.

type Clamping = readonly [value: Printable, low: Printable, high: Printable];

/** Where a clamp takes a number, and where each slip would. */
function outcomes(clamping: Clamping): Record<'right' | 'unmoved' | 'nearEnd' | 'farEnd', Real> {
  const [value, low, high] = [asPrinted(clamping[0]), asPrinted(clamping[1]), asPrinted(clamping[2])];
  const [nearEnd, farEnd] = value.mul(2).compare(low.add(high)) < 0 ? [low, high] : [high, low];
  const isWithin = value.compare(low) >= 0 && value.compare(high) <= 0;
  return { right: isWithin ? value : nearEnd, unmoved: value, nearEnd, farEnd };
}

const SLIPS = [
  [
    'not-clamped',
    'unmoved',
    {
      en: 'That is past the end. A number that is outside has to stop at the nearer end.',
      zh: '这已经越过端点了。范围外的数，要停在较近的端点上。',
    },
  ],
  [
    'always-an-end',
    'nearEnd',
    {
      en: 'A number that is already between the ends does not move at all.',
      zh: '本来就在范围内的数，不需要移动。',
    },
  ],
  [
    'far-end',
    'farEnd',
    { en: 'That is the far end. Move as little as you can.', zh: '这是较远的那一端。移动得越少越好。' },
  ],
] as const;

function clampHint(...[value, low, high]: Clamping): Text {
  return {
    en: tex`Which number from $${readable(low)}$ to $${readable(high)}$ is closest to $${readable(value)}$?`,
    zh: tex`从 $${readable(low)}$ 到 $${readable(high)}$，哪个数离 $${readable(value)}$ 最近？`,
  };
}

const clampLine = (...[value, low, high]: Clamping): Expression =>
  math`\operatorname{clamp}(${readable(value)}, ${readable(low)}, ${readable(high)}) = ${mark('point', outcomes([value, low, high]).right)}`;

interface OneClamp {
  readonly prompt: Text;
  readonly name: Expression;
  readonly clamping: Clamping;
  /** Says what has been done. The clamp, written out, follows it. */
  readonly why: Text;
  readonly givens?: readonly Mark[];
  /** Where a number lies in the figure. */
  readonly place: (value: number) => PointLike;
}

export function askToClamp({ prompt, name, clamping, why, givens, place }: OneClamp): Ask {
  const found = outcomes(clamping);
  const line = tex`$${clampLine(...clamping)}$`;
  return askBlanks({
    prompt,
    line: math`${name} ${found.right.equals(found.unmoved) ? equalsAfter(clamping[0]) : '='} ${blank(mark('point', found.right))}`,
    mistakes: whereWrong(
      SLIPS.map(([slip, outcome, says]) => ({ name: slip, gives: [found[outcome]], says })),
    ),
    hint: clampHint(...clamping),
    why: sentences(why, { en: `${line}.`, zh: `${line}。` }),
    givens,
    draw: (filled) => floatsIn(filled).map((value) => dotMark(place(value))),
  });
}

interface TwoClamps {
  readonly prompt: Text;
  readonly center: PrintablePoint;
  readonly box: { readonly min: Vector; readonly max: Vector };
  /** Where a point lies on the grid, if it is measured along other axes. */
  readonly place?: (point: FloatPoint) => PointLike;
}

/** The closest point Q of an upright box. */
export function askToClampBoth({
  prompt,
  center,
  box: { min, max },
  place = (point) => point,
}: TwoClamps): Ask {
  const [across, up]: [Clamping, Clamping] = [
    [center.x, min.x, max.x],
    [center.y, min.y, max.y],
  ];
  const [x, y] = [outcomes(across), outcomes(up)];
  const from = place({ x: Number(x.unmoved), y: Number(y.unmoved) });
  return askBlanks({
    prompt,
    line: math`${mark('point', 'Q')} ${equalsAfter(center.x, center.y)} (${blank(mark('point', x.right))}, ${blank(mark('point', y.right))})`,
    mistakes: whereWrong<readonly Piece[]>(
      SLIPS.flatMap(([name, outcome, says]) =>
        [
          [x[outcome], y.right],
          [x.right, y[outcome]],
          [x[outcome], y[outcome]],
        ].map((gives) => ({ name, gives, says })),
      ),
    ),
    hint: sentences(clampHint(...across), clampHint(...up)),
    why: {
      en: tex`One clamp for each number: $${clampLine(...across)}$, and $${clampLine(...up)}$.`,
      zh: tex`两个坐标各夹取一次：$${clampLine(...across)}$，$${clampLine(...up)}$。`,
    },
    draw(filled) {
      const [first = 0, second = 0] = floatsIn(filled);
      const point = place({ x: first, y: second });
      return [dotMark(point), pathMark([from, point])];
    },
  });
}
