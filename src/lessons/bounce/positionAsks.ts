import { askBlanks, askNumber, askPoint, type Ask } from '../../derivation/ask';
import { arrowMark, circleMark, discMarks, pathMark } from '../../derivation/marks';
import { floatsIn, legMarks } from '../../lesson/sharedAsks';
import { along, offsetTo } from '../../math/surdPoint';
import { lengthSquared, ORIGIN, polar, bearing, subtract } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { blank, mark, math } from '../../notation/math';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';
import { DEPTH, N } from './symbols';

export function askDistance({ scene: { center }, contact }: Solution): Ask {
  const { collision, distance, surface, isInside } = contact;
  const gap = subtract(center, surface);
  const [across, up] = [
    math`${collision.min.x} \le x \le ${collision.max.x}`,
    math`${collision.min.y} \le y \le ${collision.max.y}`,
  ];
  return askNumber({
    prompt: {
      en: tex`The crate covers $${across}$ and $${up}$. How far is the center $${coordinates(center, 'center')}$ from its outline?`,
      zh: tex`木箱的范围是 $${across}$，$${up}$。圆心 $${coordinates(center, 'center')}$ 离木箱的边最近有多远？`,
    },
    asks: ['d'],
    answer: distance.abs(),
    isLength: true,
    mistakes: [
      {
        name: 'root-not-taken',
        gives: lengthSquared(gap),
        mayBeRight: true,
        says: {
          en: 'That is the square of the distance. This time, take the root.',
          zh: '这是距离的平方。这一次要开平方。',
        },
      },
      {
        name: 'gaps-added',
        gives: gap.x.abs().add(gap.y.abs()),
        mayBeRight: true,
        says: {
          en: 'That goes across, then up. Measure straight.',
          zh: '这是先横走再竖走的路程。要量直线距离。',
        },
      },
      {
        name: 'inside-is-zero',
        gives: isInside ? 0 : undefined,
        mayBeRight: true,
        says: {
          en: 'The center is in the crate. Measure to the nearest side.',
          zh: '圆心在木箱里面，要量到最近的那条边。',
        },
      },
    ],
    hint: { en: 'First find the closest point of the outline.', zh: '先找出木箱的边上离圆心最近的点。' },
    why: {
      en: 'To push the ball out, we need the distance itself, not its square.',
      zh: '要把球推出去，需要的是距离本身，不是它的平方。',
    },
    reveals: legMarks(surface, center),
    draw: (length) => [circleMark(center, Math.abs(length))],
  });
}

export function askNormal({ scene: { center }, contact }: Solution): Ask {
  const { distance, normal, surface, isInside } = contact;
  const gap = subtract(center, surface);
  const [arrow, length] = [coordinates(gap), mark('distance', distance)];
  return askPoint({
    prompt: isInside
      ? {
          en: tex`The center $${coordinates(center, 'center')}$ is in the crate, and the nearest side passes through $${coordinates(surface)}$. Write the arrow of length $1$ that points out through that side.`,
          zh: tex`圆心 $${coordinates(center, 'center')}$ 在木箱里，最近的边经过 $${coordinates(surface)}$。写出垂直于这条边、朝外、长度为 $1$ 的向量。`,
        }
      : {
          en: tex`The arrow from the crate to the center is $${arrow}$. It is $${length}$ long. Write the arrow that points the same way, but is $1$ long.`,
          zh: tex`从木箱的最近点指向圆心的向量是 $${arrow}$，长 $${length}$。写出方向相同、长度为 $1$ 的向量。`,
        },
    answer: normal,
    mistakes: [
      {
        name: 'points-in',
        gives: offsetTo(normal, ORIGIN),
        says: { en: 'That points into the crate. Turn it around.', zh: '这个方向指向木箱里面，要反过来。' },
      },
      {
        name: 'not-divided',
        gives: isInside ? undefined : gap,
        mayBeRight: true,
        says: { en: 'The way is right, but it is not 1 long.', zh: '方向对了，但长度还不是 1。' },
      },
      {
        name: 'signs-only',
        gives: { x: normal.x.sign(), y: normal.y.sign() },
        mayBeRight: true,
        says: {
          en: 'One across and one up make a slant that is longer than 1.',
          zh: '横着 1、竖着 1，斜着就比 1 长了。',
        },
      },
    ],
    hint: isInside
      ? { en: 'It points straight left, right, up or down.', zh: '它指向正左、正右、正上或正下。' }
      : { en: tex`Divide both numbers by $${length}$.`, zh: tex`两个坐标都除以 $${length}$。` },
    why: {
      en: tex`This is the normal, $${N}$. It says only which way is out.`,
      zh: tex`它叫做法向量 $${N}$，只表示朝外的方向。`,
    },
    place: (way) => along(surface, way),
    draw: (way) => [arrowMark(surface, along(surface, way), { label: '' })],
  });
}

export function askDepth({ scene: { center, r }, contact }: Solution): Ask {
  const { distance, depth, outward, isInside, collision } = contact;
  const [size, room] = [mark('radius', r), mark('distance', distance.abs())];
  const gapNote =
    collision.verdict === 'apart'
      ? { en: ' A gap counts as minus.', zh: '还有空隙就记为负数。' }
      : { en: '', zh: '' };
  return askBlanks({
    prompt: {
      en: tex`The ball’s radius is $${size}$. Its center is $${room}$ ${isInside ? 'inside' : 'from'} the crate. How deep has it sunk in?${gapNote.en}`,
      zh: tex`球的半径是 $${size}$，圆心${isInside ? '在木箱里，离最近的边' : '离木箱'} $${room}$。球陷进去多深？${gapNote.zh}`,
    },
    line: blank(mark('radius', depth)),
    mistakes: [
      {
        name: 'distance-for-depth',
        gives: [distance.abs()],
        mayBeRight: true,
        says: {
          en: 'That is from the center to the outline. Moving out that far gives the red ball.',
          zh: '这是圆心到木箱边的距离。往外移这么远，就是红色的球。',
        },
      },
      {
        name: 'whole-radius',
        gives: [r],
        mayBeRight: true,
        says: {
          en: 'That is the whole radius. Moving out that far gives the red ball.',
          zh: '这是整整一个半径。往外移这么远，就是红色的球。',
        },
      },
      {
        name: 'wrong-side',
        gives: [r.add(distance)],
        mayBeRight: true,
        says: isInside
          ? {
              en: 'The center has to get to the outline first, then go a radius more.',
              zh: '圆心要先走到边上，再往外走一个半径。',
            }
          : {
              en: 'The center has some room already. Take that away.',
              zh: '圆心已经离木箱有一段距离了，要把它减去。',
            },
      },
    ],
    hint: {
      en: 'The center must end up one radius outside. How much is missing?',
      zh: '圆心最后要在木箱外面一个半径处。还差多少？',
    },
    why: {
      en: tex`The depth is the radius minus the distance: $${DEPTH} = ${R} - ${D}$.`,
      zh: tex`深度就是半径减去距离：$${DEPTH} = ${R} - ${D}$。`,
    },
    draw: (filled) =>
      floatsIn(filled).flatMap((move) => discMarks(polar(center, move, bearing(ORIGIN, outward)), r)),
  });
}

export function askPushed({ scene: { center, r }, contact }: Solution): Ask {
  const { depth, normal, pushed, surface } = contact;
  const dragBy = [1, 0.5].find((step) =>
    [pushed.x, pushed.y].every((part) => part.rational?.divisible(step)),
  );
  const [start, way] = [coordinates(center, 'center'), coordinates(normal, 'normal')];
  return askPoint({
    prompt: {
      en: tex`The center is at $${start}$. The depth is $${mark('radius', depth)}$, and the way out is $${N} = ${way}$. Where does the center belong?`,
      zh: tex`圆心在 $${start}$，深度是 $${mark('radius', depth)}$，朝外的方向是 $${N} = ${way}$。圆心应该移到哪里？`,
    },
    answer: pushed,
    dragBy,
    mistakes: [
      {
        name: 'pulled-in',
        gives: depth.sign() < 0 ? along(center, normal, depth) : undefined,
        says: {
          en: 'The ball has not hit the crate, so nothing moves it.',
          zh: '球没有撞上木箱，不需要移动。',
        },
      },
      {
        name: 'whole-radius',
        gives: along(center, normal, r),
        mayBeRight: true,
        says: {
          en: 'That moves it by a whole radius. Move it by the depth.',
          zh: '这是移动了整整一个半径。应该移动的是深度。',
        },
      },
      {
        name: 'center-on-outline',
        gives: surface,
        says: {
          en: 'Now the center is on the outline, and the ball is still sunk in.',
          zh: '这样圆心落在木箱的边上，球仍然陷在里面。',
        },
      },
      {
        name: 'depth-left-out',
        gives: along(center, normal),
        mayBeRight: true,
        says: {
          en: 'That moves it by 1. Stretch the arrow by the depth.',
          zh: '这只移动了 1。法向量要乘深度。',
        },
      },
    ],
    hint: {
      en: tex`If it has sunk in, add the depth times $${N}$ to the center.`,
      zh: tex`如果球陷进去了，就给圆心加上深度乘 $${N}$。`,
    },
    why: {
      en: 'That is the least move that leaves the ball clear.',
      zh: '要让球不陷在木箱里，这样移动最少。',
    },
    draw: (to) => [circleMark(to, r, { dashed: true }), pathMark([center, to])],
  });
}
