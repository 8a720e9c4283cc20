import type { Expression } from '../../algebra/expression';
import { askBlanks, askNumber, askPoint, type Ask } from '../../derivation/ask';
import { circleMark, dotMark, pathMark, reachMarks, type Mark } from '../../derivation/marks';
import { floatsIn, legMarks } from '../../lesson/sharedAsks';
import type { Real, RealLike } from '../../math/real';
import { along } from '../../math/surdPoint';
import { polar, toRadians } from '../../math/vector';
import { inDegrees } from '../../notation/angle';
import { coordinates } from '../../notation/arithmetic';
import { blank, inStyle, mark, math } from '../../notation/math';
import { about } from '../../notation/rounding';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { FRAME, type Solution } from './solve';
import { COS, SIN, THETA } from './symbols';

/** Where an angle would put the moon. */
export function moonMarks({ scene: { center, r } }: Solution, degrees: RealLike): Mark[] {
  const at = polar(center, Number(r), toRadians(Number(degrees)));
  return [dotMark(at), pathMark([center, at], { term: 'radius' })];
}

export function askUntilLevel(solution: Solution): Ask {
  const { degrees } = solution.moon;
  const past = degrees.mod(180);
  const left = past.neg().add(180);
  return askNumber({
    prompt: {
      en: tex`The moon has turned $${inDegrees(degrees)}$ counterclockwise from the right. How many more degrees until it is next level with the planet?`,
      zh: tex`卫星从正右方起，逆时针转了 $${inDegrees(degrees)}$。再转多少度，它就又和行星一样高了？`,
    },
    form: 'degrees',
    asks: ['θ'],
    answer: left,
    mistakes: [
      {
        name: 'turned-back',
        gives: past,
        says: {
          en: 'That is how long ago it was level. Go on, not back.',
          zh: '这是往回转的度数。要继续往前转。',
        },
      },
      {
        name: 'whole-lap',
        gives: left.add(180),
        says: {
          en: 'It is level sooner: on the left, as well as on the right.',
          zh: '不用转这么多：在正左方和正右方，都和行星一样高。',
        },
      },
    ],
    hint: {
      en: tex`It is level at $180\degree$, on the left, and at $360\degree$, on the right.`,
      zh: tex`$180\degree$ 在正左方，$360\degree$ 在正右方，都和行星一样高。`,
    },
    why: {
      en: 'The distance is fixed, so the angle alone says where it is.',
      zh: '距离不变，所以一个角就能定出位置。',
    },
    draw: (more) => moonMarks(solution, Number(degrees) + more),
  });
}

export function askCosAndSin({ scene: { center }, moon }: Solution): Ask {
  const shown = (value: Real): Expression => (moon.isExact ? inStyle('fraction', value) : about(value, 2));
  const [across, up] = [moon.unit.x.abs(), moon.unit.y.abs()];
  const [short, long] = across.compare(up) < 0 ? [across, up] : [up, across];
  const angle = mark('angle', inDegrees(moon.degrees));
  const place = coordinates({ x: mark('dx', math`\cos${angle}`), y: mark('dy', math`\sin${angle}`) });
  return askPoint({
    prompt: {
      en: tex`With radius $1$, the moon’s place is called $${place}$. Its triangle’s legs are ${moon.isExact ? '' : 'about '}$${shown(short)}$ and $${shown(long)}$ long. Write that place in numbers.`,
      zh: tex`半径为 $1$ 时，卫星的坐标记作 $${place}$。三角形两条直角边的长${moon.isExact ? '' : '约'}是 $${shown(short)}$ 和 $${shown(long)}$。用数写出这个坐标。`,
    },
    answer: moon.unit,
    mistakes: [
      {
        name: 'swapped',
        gives: { x: moon.unit.y, y: moon.unit.x },
        says: {
          en: 'Those have changed places. Cos goes across, and sin goes up.',
          zh: '写反了。cos 是横着的，sin 是竖着的。',
        },
      },
      {
        name: 'signs-dropped',
        gives: { x: across, y: up },
        mayBeRight: true,
        says: {
          en: 'Those are the lengths. Left counts as minus, and so does down.',
          zh: '这只是长度。向左、向下都要记为负数。',
        },
      },
    ],
    hint: {
      en: 'Which leg is longer, across or up? Then give a minus sign to left, and to down.',
      zh: '横边和竖边哪条长？再看方向：向左、向下是负的。',
    },
    why: {
      en: 'Cos, the cosine, is how far across. Sin, the sine, is how far up. A calculator knows them for every angle.',
      zh: '余弦 cos 和正弦 sin，就是卫星在单位圆上的横、纵坐标。任何角的这两个值，计算器都能算。',
    },
    givens: [circleMark(center, 1, { dashed: true }), ...legMarks(center, polar(center, 1, moon.radians))],
    place: (point) => along(center, point),
    draw: (point) => legMarks(center, along(center, point)),
  });
}

export function askAcross({ scene: { center, r }, moon }: Solution): Ask {
  const angle = mark('angle', inDegrees(moon.degrees));
  return askBlanks({
    prompt: {
      en: tex`The planet is at $${coordinates(center, 'center')}$, and the radius is $${mark('radius', r)}$. Complete the rule for the moon’s $x$.`,
      zh: tex`行星在 $${coordinates(center, 'center')}$，轨道半径是 $${mark('radius', r)}$。把求卫星横坐标 $x$ 的式子补充完整。`,
    },
    line: math`x = ${blank(mark('center', center.x))} + ${blank(mark('radius', r))} \times \cos${angle}`,
    mistakes: [
      {
        name: 'swapped',
        gives: [r, center.x],
        says: {
          en: 'The radius does the stretching, so it multiplies. The planet’s place is added.',
          zh: '半径用来放大，所以是乘；行星的位置是加上去的。',
        },
      },
      {
        name: 'center-left-out',
        gives: [0, r],
        says: {
          en: tex`That starts from $x = 0$. Start from the planet.`,
          zh: tex`这是从 $x = 0$ 量起的。要从行星量起。`,
        },
      },
      {
        name: 'other-number',
        gives: [center.y, r],
        says: {
          en: tex`That is the planet’s $y$. Use its first number.`,
          zh: '这是行星的纵坐标，要用它的横坐标。',
        },
      },
    ],
    hint: {
      en: 'Start at the planet. Then go across by the cosine, stretched to the size of the orbit.',
      zh: '从行星出发，再横着走：走的距离是余弦按半径放大后的长度。',
    },
    why: {
      en: tex`For any planet $(${A}, ${B})$, radius $${R}$ and angle $${THETA}$: $x = ${A} + ${R}${COS}$ and $y = ${B} + ${R}${SIN}$.`,
      zh: tex`一般地，圆心为 $(${A}, ${B})$、半径为 $${R}$、角为 $${THETA}$ 时，$x = ${A} + ${R}${COS}$，$y = ${B} + ${R}${SIN}$。`,
    },
    reveals: legMarks(center, moon.position),
    draw(filled) {
      const [start = 0, size = 0] = floatsIn(filled);
      const end = { x: start + size * Number(moon.unit.x), y: moon.position.y };
      return [dotMark(end), ...legMarks({ x: start, y: center.y }, end)];
    },
  });
}

export function askSumOfSquares({ scene: { center, r }, moon, radiusSquared }: Solution): Ask {
  const size = mark('radius', r);
  return askBlanks({
    prompt: {
      en: tex`Square both legs of the moon’s triangle, and add. What do you get, whatever the angle $${THETA}$?`,
      zh: tex`把两条直角边分别平方再相加。不论角 $${THETA}$ 是多少，结果总是多少？`,
    },
    line: math`(${size}${COS})^2 + (${size}${SIN})^2 = ${blank(mark('radius', radiusSquared))}`,
    mistakes: [
      {
        name: 'radius-not-squared',
        gives: [r],
        says: { en: 'That is the long side, not the square on it.', zh: '这是斜边的长，不是斜边的平方。' },
      },
      {
        name: 'both-at-full-length',
        gives: [radiusSquared.mul(2)],
        says: {
          en: 'The legs are never both as long as the radius. When one grows, the other shrinks.',
          zh: '两条直角边不会同时等于半径：一条变长，另一条就变短。',
        },
      },
      {
        name: 'unit-circle',
        gives: [1],
        says: {
          en: 'True for a radius of 1. This triangle has been stretched.',
          zh: '半径为 1 时才是这样。这个三角形已经缩放过了。',
        },
      },
    ],
    hint: {
      en: 'It is a right triangle. How long is its long side?',
      zh: '这是直角三角形。它的斜边有多长？',
    },
    why: {
      en: 'It is Pythagoras, and so it is the circle’s equation. The moon can never leave the circle.',
      zh: '这是勾股定理，也正是圆的方程。所以卫星永远不会离开这个圆。',
    },
    givens: legMarks(center, moon.position),
    draw: (filled) => reachMarks(center, floatsIn(filled)[0] ?? 0),
  });
}

export function askRadians(solution: Solution): Ask {
  const { degrees } = solution.moon;
  const halfLaps = degrees.div(180);
  return askBlanks({
    prompt: {
      en: tex`Code measures an angle by its arc, counted in radii. Half a lap is $\pi$ radii long, about $3.14$. What share of $\pi$ is $${inDegrees(degrees)}$?`,
      zh: tex`程序里这样量角：看弧长是半径的几倍。半圈是 $\pi$ 倍，约 $3.14$ 倍。$${inDegrees(degrees)}$ 是 $\pi$ 的几分之几？`,
    },
    line: math`${mark('angle', inDegrees(degrees))} = ${blank(inStyle('fraction', halfLaps))} \times \pi`,
    mistakes: [
      {
        name: 'pi-for-a-turn',
        gives: [halfLaps.div(2)],
        says: {
          en: tex`That is its share of a whole lap. $\pi$ is only half a lap.`,
          zh: tex`这是它占一整圈的比例。$\pi$ 只是半圈。`,
        },
      },
      {
        name: 'upside-down',
        gives: degrees.gt(0) ? [halfLaps.inverse()] : undefined,
        says: {
          en: 'That is upside down. Divide the angle by half a lap.',
          zh: '除反了。应该用这个角除以半圈的度数。',
        },
      },
    ],
    hint: {
      en: tex`Half a lap is $180\degree$. You can type a fraction with /.`,
      zh: tex`半圈是 $180\degree$。分数可以用 / 输入。`,
    },
    why: {
      en: tex`This unit is the radian. A whole lap is $2\pi$ radians, on a circle of any size.`,
      zh: tex`这个单位叫做弧度。不论圆有多大，一整圈都是 $2\pi$ 弧度。`,
    },
    draw: (filled) => floatsIn(filled).flatMap((share) => moonMarks(solution, 180 * share)),
  });
}

export function askTurnInAFrame(solution: Solution): Ask {
  const { speed } = solution.scene;
  return askBlanks({
    prompt: {
      en: tex`The moon turns $${mark('along', inDegrees(speed))}$ each second. The game draws $${FRAME.inverse()}$ frames a second. How far does it turn in one frame?`,
      zh: tex`卫星每秒转 $${mark('along', inDegrees(speed))}$，游戏每秒画 $${FRAME.inverse()}$ 帧。每一帧，卫星转多少度？`,
    },
    line: math`${blank(speed.mul(FRAME))}\degree`,
    mistakes: [
      {
        name: 'whole-second',
        gives: [speed],
        says: {
          en: 'That is a whole second’s turn. One frame is much shorter.',
          zh: '这是整整一秒转过的角。一帧要短得多。',
        },
      },
      {
        name: 'divided',
        gives: [speed.div(FRAME)],
        says: {
          en: 'That is ten seconds’ turn. One frame is only a part of a second.',
          zh: '这是十秒转过的角。一帧只是一秒的一小部分。',
        },
      },
    ],
    hint: { en: 'Ten frames share one second’s turn.', zh: '一秒转过的角，平均分给十帧。' },
    why: {
      en: 'Add that to the angle, work out cos and sin again, and draw. That is all the motion there is.',
      zh: '把它加到角上，重新算余弦和正弦，再画出来。卫星就这样动起来了。',
    },
    draw: (filled) =>
      floatsIn(filled).flatMap((turn) => moonMarks(solution, Number(solution.moon.degrees) + turn)),
  });
}

export function askLag(): Ask {
  return askNumber({
    prompt: {
      en: tex`Across and up each make a wave as the moon goes around. How many degrees after the peak of $${COS}$ does $${SIN}$ peak?`,
      zh: tex`卫星转圈时，横边和竖边各画出一条波浪线。$${COS}$ 达到最大后，再转多少度，$${SIN}$ 达到最大？`,
    },
    form: 'degrees',
    asks: ['θ'],
    answer: 90,
    mistakes: [
      {
        name: 'opposite',
        gives: 180,
        says: {
          en: 'By then the moon is on the far left, and not high at all.',
          zh: '那时卫星在最左边，一点也不高。',
        },
      },
      {
        name: 'crossing',
        gives: 45,
        says: {
          en: 'That is where the waves cross. The moon is still climbing.',
          zh: '那是两条曲线相交的地方，卫星还在往上走。',
        },
      },
      {
        name: 'other-way',
        gives: 270,
        says: { en: 'By then the moon is at the very bottom.', zh: '那时卫星在最低处。' },
      },
    ],
    hint: {
      en: 'Where is the moon farthest right? Where is it highest?',
      zh: '卫星在哪里最靠右？在哪里最高？',
    },
    why: {
      en: 'The two waves have one shape, a quarter turn apart.',
      zh: '两条曲线形状相同，只错开四分之一圈。',
    },
  });
}
