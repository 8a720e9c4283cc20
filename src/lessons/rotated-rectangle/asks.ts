import { askBlanks, askChoice, askPoint, type Ask } from '../../derivation/ask';
import {
  arrowMark,
  circleMark,
  cornersOf,
  dotMark,
  labelMark,
  outlineMark,
  pathMark,
  type Mark,
} from '../../derivation/marks';
import { reverse, rotate } from '../../geometry/rotation';
import type { Text } from '../../i18n/language';
import { askToClampBoth } from '../../lesson/clampAsks';
import { askGaps, floatsIn } from '../../lesson/sharedAsks';
import { add, placed, toRadians, type FloatPoint, type PointLike } from '../../math/vector';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { inDegrees } from '../../notation/angle';
import { coordinates } from '../../notation/arithmetic';
import { blank, mark, math, type Piece } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { M, OX, OY, THETA, U, V } from './names';
import type { Scene, Solution } from './solve';

const inWorld = ({ middle, angle }: Scene, local: PointLike): FloatPoint =>
  placed(local, middle, toRadians(angle));

/** The crate’s own axes, each a little longer than the crate. */
function axisMarks({ scene, crate: { local } }: Pick<Solution, 'scene' | 'crate'>): Mark[] {
  const axis = (x: number, y: number, term: 'dx' | 'dy', name: Piece): Mark[] => {
    const tip = inWorld(scene, { x, y });
    return [arrowMark(scene.middle, tip, { term }), labelMark(tip, name, { term })];
  };
  return [...axis(Number(local.max.x) + 2, 0, 'dx', 'u'), ...axis(0, Number(local.max.y) + 2, 'dy', 'v')];
}

export function askReach(solution: Solution): Ask {
  const { scene, crate } = solution;
  const [{ size }, { max }] = [scene, crate.local];
  return askBlanks({
    prompt: {
      en: tex`The crate is $${size.x}$ by $${size.y}$. Give it its own axes, $${U}$ and $${V}$, from its middle. How far does it reach along each?`,
      zh: tex`木箱宽 $${size.x}$、高 $${size.y}$。以它的中心为原点，建立它自己的 $${U}$ 轴和 $${V}$ 轴。木箱沿两条轴各伸出多远？`,
    },
    line: math`${U} \le ${blank(max.x)} \qquad ${V} \le ${blank(max.y)}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'whole-size',
        gives: [size.x, size.y],
        says: {
          en: 'That makes the red crate. The axes start in the middle, not at a corner.',
          zh: '那就成了红色的大箱子。坐标轴是从中心出发的，不是从角上。',
        },
      },
      {
        name: 'swapped',
        gives: [max.y, max.x],
        says: { en: tex`Follow the $${U}$ arrow first.`, zh: tex`先看 $${U}$ 轴的方向。` },
      },
    ]),
    hint: {
      en: 'How much of the crate lies on each side of its middle?',
      zh: '中心的每一侧，各有木箱的几分之几？',
    },
    why: {
      en: 'Half its size each way. Seen along its own axes, the crate is upright, like the rug.',
      zh: '两边各伸出一半。在它自己的坐标系里，木箱和地毯一样是正放的。',
    },
    givens: axisMarks(solution),
    draw(filled) {
      const [x = 0, y = 0] = floatsIn(filled);
      return [outlineMark(cornersOf({ x: -x, y: -y }, { x, y }).map((corner) => inWorld(scene, corner)))];
    },
  });
}

export function askOffset({ scene: { center, middle } }: Solution): Ask {
  const [from, to] = [math`${M}${coordinates(middle)}`, coordinates(center, 'center')];
  return askGaps(
    { at: middle, called: { en: tex`the crate’s middle $${from}$`, zh: tex`木箱中心 $${from}$ ` } },
    { at: center, called: { en: tex`the ball $${to}$`, zh: tex`球的圆心 $${to}$` } },
    (x, y) => math`${OX} = ${x} \qquad ${OY} = ${y}`,
  );
}

/** Where sines come in, a learner is asked only which way to turn. */
function askWhichWay({ scene, crate }: Solution): Ask {
  const { center, middle, angle, r } = scene;
  const size = inDegrees(angle.abs());
  const ways: Record<'clockwise' | 'counterclockwise', Text> = {
    clockwise: { en: tex`Swing it $${size}$ clockwise`, zh: tex`顺时针转 $${size}$` },
    counterclockwise: { en: tex`Swing it $${size}$ counterclockwise`, zh: tex`逆时针转 $${size}$` },
  };
  const [undo, repeat] = angle.gt(0)
    ? (['clockwise', 'counterclockwise'] as const)
    : (['counterclockwise', 'clockwise'] as const);
  const upright = outlineMark(cornersOf(add(middle, crate.local.min), add(middle, crate.local.max)), {
    label: '',
  });
  return askChoice({
    prompt: {
      en: tex`The crate is tilted by $${THETA} = ${inDegrees(angle)}$. We turn it back upright. What must we do with the ball, to keep the same gap?`,
      zh: tex`木箱的转角是 $${THETA} = ${inDegrees(angle)}$。现在把它转回去摆正。要让球和木箱的间距不变，球该怎么办？`,
    },
    options: { stay: { en: 'Leave it where it is', zh: '留在原处' }, ...ways },
    answer: undo,
    mistakes: [
      {
        name: 'not-turned',
        gives: 'stay',
        says: {
          en: 'Then the gap changes: compare the red pair with the real one. The ball has to move too.',
          zh: '那样间距就变了：把红色的一对和原来的比一比。球也得跟着动。',
        },
      },
      {
        name: 'turned-the-wrong-way',
        gives: repeat,
        says: {
          en: 'That is the way the crate was tilted. Which way does it turn to get back?',
          zh: '这是木箱被撞歪的方向。要摆正，它该往哪边转？',
        },
      },
    ],
    hint: { en: 'Think of both as glued to one sheet of paper.', zh: '想象木箱和球都粘在同一张纸上。' },
    why: {
      en: tex`Everything turns about the crate’s middle by $-${THETA}$, so no distance changes.`,
      zh: tex`整体绕木箱中心旋转 $-${THETA}$，所有距离都不变。`,
    },
    draw: (option) => [upright, circleMark(option === 'stay' ? center : inWorld(scene, crate.offset), r)],
  });
}

export function askTurn(solution: Solution): Ask {
  const { scene, crate } = solution;
  const { offset, localCenter, rotation } = crate;
  if (!rotation.isExact) return askWhichWay(solution);
  const overturned = rotate(offset, rotation);
  return askBlanks({
    prompt: {
      en: tex`The crate is turned by $${inDegrees(scene.angle)}$. From its middle, the ball is $${offset.x}$ across and $${offset.y}$ up. What is that along $${U}$ and $${V}$?`,
      zh: tex`木箱连同它的坐标轴转了 $${inDegrees(scene.angle)}$。从木箱中心到圆心，横着是 $${offset.x}$，竖着是 $${offset.y}$。沿 $${U}$ 轴、$${V}$ 轴各是多少？`,
    },
    line: math`${U} = ${blank(mark('dx', localCenter.x))} \qquad ${V} = ${blank(mark('dy', localCenter.y))}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'not-turned',
        gives: [offset.x, offset.y],
        says: {
          en: tex`That is along $x$ and $y$. Follow the crate’s own arrows.`,
          zh: tex`这是沿 $x$ 轴、$y$ 轴量的。要沿木箱自己的两个箭头量。`,
        },
      },
      ...[
        overturned,
        { x: localCenter.x.neg(), y: localCenter.y },
        { x: localCenter.x, y: localCenter.y.neg() },
      ].map(({ x, y }) => ({
        name: 'signs',
        gives: [x, y],
        says: {
          en: 'Check the signs. Going the way an arrow points is plus, even if that is left or down.',
          zh: '检查一下符号。顺着箭头的方向就是正的，哪怕箭头朝左或朝下。',
        },
      })),
    ]),
    hint: {
      en: tex`Tilt your head until the $${U}$ arrow points to your right.`,
      zh: tex`歪一歪头，让 $${U}$ 轴的箭头指向你的右边。`,
    },
    why: { en: 'That is where the ball is, as the crate sees it.', zh: '这就是在木箱看来，球所在的位置。' },
    givens: axisMarks(solution),
    draw(filled) {
      const [x = 0, y = 0] = floatsIn(filled);
      return [
        pathMark(
          [
            { x, y },
            { x, y: 0 },
            { x: 0, y: 0 },
          ].map((point) => inWorld(scene, point)),
        ),
      ];
    },
  });
}

export function askClosest({ scene, crate: { local }, shown }: Solution): Ask {
  const { min, max } = local;
  const [u, v] = [math`${U} = ${readable(shown.center.x)}`, math`${V} = ${readable(shown.center.y)}`];
  return askToClampBoth({
    prompt: {
      en: tex`The crate’s $${U}$ runs from $${min.x}$ to $${max.x}$, and its $${V}$ from $${min.y}$ to $${max.y}$. The ball has $${u}$ and $${v}$. Find the closest point, $Q$.`,
      zh: tex`木箱的 $${U}$ 从 $${min.x}$ 到 $${max.x}$，$${V}$ 从 $${min.y}$ 到 $${max.y}$。圆心的坐标是 $${u}$，$${v}$。求最近点 $Q$。`,
    },
    center: shown.center,
    box: local,
    place: (point) => inWorld(scene, point),
  });
}

const NOT_MOVED_BACK: Text = {
  en: tex`The turn is right, but that is still measured from $${M}$. Add $${M}$ to finish.`,
  zh: tex`转得对，但这还是从 $${M}$ 量起的。最后要加上 $${M}$ 的坐标。`,
};
const TURNED_AGAIN: Text = {
  en: tex`$-${THETA}$ was the way in. The way back out is the opposite turn.`,
  zh: tex`进入木箱坐标系时转的是 $-${THETA}$，回来要反着转。`,
};

export function askWayBack({ scene, crate }: Solution): Ask {
  const { rotation, local, closest } = crate;
  const why = {
    en: tex`Undo the last move first: turn by $+${THETA}$, then add $${M}$. That is where a game draws the spark.`,
    zh: tex`后做的先还原：先旋转 $+${THETA}$，再加上 $${M}$ 的坐标。游戏就在这里画出火花。`,
  };
  const turnedAgain = add(scene.middle, rotate(local.closest, reverse(rotation)));
  if (!rotation.isExact)
    return askChoice({
      prompt: {
        en: tex`We took away $${M}$, then turned by $-${THETA}$. How does $Q$ get back to the world?`,
        zh: tex`刚才先减去 $${M}$，再旋转 $-${THETA}$。怎样把 $Q$ 送回世界坐标系？`,
      },
      options: {
        moveFirst: { en: tex`Add $${M}$, then turn by $+${THETA}$`, zh: tex`先加 $${M}$，再转 $+${THETA}$` },
        turnFirst: { en: tex`Turn by $+${THETA}$, then add $${M}$`, zh: tex`先转 $+${THETA}$，再加 $${M}$` },
        turnAgain: { en: tex`Turn by $-${THETA}$, then add $${M}$`, zh: tex`先转 $-${THETA}$，再加 $${M}$` },
      },
      answer: 'turnFirst',
      mistakes: [
        {
          name: 'wrong-order',
          gives: 'moveFirst',
          says: {
            en: 'Then it would turn about the world’s origin, not the crate’s middle.',
            zh: '那样就是绕世界坐标系的原点转，而不是绕木箱中心转了。',
          },
        },
        { name: 'turned-the-wrong-way', gives: 'turnAgain', says: TURNED_AGAIN },
      ],
      hint: {
        en: 'Socks go on before shoes. Which come off first?',
        zh: '先穿袜子再穿鞋，脱的时候先脱哪个？',
      },
      why,
      draw: (option) => [
        dotMark(option === 'turnAgain' ? turnedAgain : rotate(add(local.closest, scene.middle), rotation)),
      ],
    });
  const [u, v] = [mark('dx', local.closest.x), mark('dy', local.closest.y)];
  return askPoint({
    prompt: {
      en: tex`From the middle $${M}${coordinates(scene.middle)}$, the closest point is $${u}$ along $${U}$ and $${v}$ along $${V}$. Where is it in the world?`,
      zh: tex`从中心 $${M}${coordinates(scene.middle)}$ 出发，沿 $${U}$ 轴走 $${u}$，沿 $${V}$ 轴走 $${v}$，就是最近点。它在世界坐标系中的哪里？`,
    },
    answer: closest,
    mistakes: whereWrong([
      { name: 'not-moved', gives: rotate(local.closest, rotation), says: NOT_MOVED_BACK },
      {
        name: 'not-turned',
        gives: add(scene.middle, local.closest),
        says: {
          en: tex`That goes along $x$ and $y$. Follow the crate’s own arrows.`,
          zh: tex`这是沿 $x$ 轴、$y$ 轴走的。要沿木箱自己的两个箭头走。`,
        },
      },
      { name: 'turned-the-wrong-way', gives: turnedAgain, says: TURNED_AGAIN },
    ]),
    hint: {
      en: 'Start at the middle, and walk along each arrow in turn.',
      zh: '从中心出发，依次沿两个箭头走。',
    },
    why,
    givens: axisMarks({ scene, crate }),
  });
}
