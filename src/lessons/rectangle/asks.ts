import { askBlanks, askChoice, type Ask } from '../../derivation/ask';
import { circleMark, dotMark, pathMark } from '../../derivation/marks';
import type { Text } from '../../i18n/language';
import { askToClamp, askToClampBoth } from '../../lesson/clampAsks';
import { askGaps, floatsIn } from '../../lesson/sharedAsks';
import { greater, ZERO } from '../../math/fraction';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates } from '../../notation/arithmetic';
import { blank, mark, math, type Piece } from '../../notation/math';
import { D } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { placeOf, type Solution } from './solve';

export function askAcross({ scene: { center }, rug: { min, max } }: Solution): Ask {
  const [x, low, high] = [mark('center', center.x), mark('shape', min.x), mark('shape', max.x)];
  return askToClamp({
    prompt: {
      en: tex`The rug runs from $x = ${low}$ to $x = ${high}$. The hoop’s center has $x = ${x}$. What is $x$ at the closest point?`,
      zh: tex`地毯从 $x = ${low}$ 铺到 $x = ${high}$，圆心的横坐标是 $${x}$。最近点的横坐标是多少？`,
    },
    name: math`x`,
    clamping: [center.x, min.x, max.x],
    why: {
      en: 'Keeping a number between two ends is called clamping.',
      zh: '把一个数限制在两端之间，叫做“夹取”（clamp）。',
    },
    place: (value) => ({ x: value, y: min.y.add(max.y).div(2) }),
  });
}

export function askBothAxes({ scene: { center }, rug }: Solution): Ask {
  const { min, max } = rug;
  const at = coordinates(center, 'center');
  return askToClampBoth({
    prompt: {
      en: tex`The rug’s $x$ runs from $${min.x}$ to $${max.x}$, and its $y$ from $${min.y}$ to $${max.y}$. Clamp the center $${at}$ to get the closest point, $Q$.`,
      zh: tex`地毯的 $x$ 从 $${min.x}$ 到 $${max.x}$，$y$ 从 $${min.y}$ 到 $${max.y}$。夹取圆心 $${at}$ 的两个坐标，求最近点 $Q$。`,
    },
    center,
    box: rug,
  });
}

export function askWhatMoved({ scene: { center }, rug }: Solution, why: Text): Ask {
  const [from, to] = [coordinates(center, 'center'), coordinates(rug.closest, 'point')];
  const says = {
    en: 'Count the numbers that the clamps changed: both, one or neither.',
    zh: '数一数夹取改变了几个坐标：两个、一个，还是都没变？',
  };
  return askChoice({
    prompt: {
      en: tex`Clamping took the center $${from}$ to $Q${to}$. So where is the center?`,
      zh: tex`圆心 $${from}$ 夹取后得到 $Q${to}$。这说明圆心在哪里？`,
    },
    options: {
      corner: { en: 'Out past a corner', zh: '在一个角的斜外方' },
      edge: { en: 'Beside an edge', zh: '正对着一条边' },
      center: { en: 'On the rug', zh: '在地毯上' },
    },
    answer: placeOf(rug),
    mistakes: (['corner', 'edge', 'center'] as const).map((gives) => ({ name: 'miscounted', gives, says })),
    hint: {
      en: 'A clamp changes a number only if it is outside the rug’s two ends.',
      zh: '只有坐标超出地毯的范围时，夹取才会改变它。',
    },
    why,
    draw: () => [dotMark(rug.closest, { label: 'Q' }), pathMark([center, rug.closest])],
  });
}

export function askRugGaps({ scene: { center }, rug: { closest } }: Solution): Ask {
  const [from, to] = [coordinates(closest, 'point'), coordinates(center, 'center')];
  return askGaps(
    { at: closest, called: { en: tex`$Q${from}$`, zh: tex`点 $Q${from}$ ` } },
    { at: center, called: { en: tex`the center $${to}$`, zh: tex`圆心 $${to}$` } },
  );
}

export function askRoom({ scene: { center }, fence: { min, max, walls } }: Solution): Ask {
  const [left, right] = walls;
  return askBlanks({
    prompt: {
      en: tex`The fence runs from $x = ${min.x}$ to $x = ${max.x}$, and the center has $x = ${center.x}$. How much room is there to the left side, and to the right side? Past a side, it is minus.`,
      zh: tex`围栏从 $x = ${min.x}$ 到 $x = ${max.x}$，圆心的横坐标是 $${center.x}$。圆心到左边、右边的空隙各是多少？越过围栏记为负。`,
    },
    line: math`${blank(mark('dx', left.room))} \qquad ${blank(mark('dx', right.room))}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'swapped',
        gives: [right.room, left.room],
        says: { en: 'The left side comes first.', zh: '先写左边的，再写右边的。' },
      },
      {
        name: 'minus-for-left',
        gives: [left.room.neg(), right.room],
        says: {
          en: 'Room inside the fence is plus, on the left as well.',
          zh: '只要在围栏里面，空隙就是正的，左边也一样。',
        },
      },
    ]),
    hint: {
      en: 'Take the left side away from the center. Then take the center away from the right side.',
      zh: '先用圆心减左边，再用右边减圆心。',
    },
    why: { en: 'Up and down work the same way.', zh: '上下两面也是这样算。' },
    draw(filled) {
      const [before = 0, after = 0] = floatsIn(filled);
      return [pathMark([-before, after].map((room) => ({ x: Number(center.x) + room, y: center.y })))];
    },
  });
}

export function askNearestSide({ scene: { center }, fence: { walls, nearest } }: Solution): Ask {
  const rooms = walls.map(({ room }) => tex`$${room}$`);
  return askBlanks({
    prompt: {
      en: `The room to the four sides is ${rooms.join(', ')}. How far is the center from being out?`,
      zh: `圆心到四面的空隙是 ${rooms.join('、')}。圆心离出界还有多远？`,
    },
    line: math`${D} = ${blank(mark('distance', greater(nearest.room, ZERO)))}`,
    mistakes: whereWrong([
      {
        name: 'farthest-side',
        gives: [walls.map(({ room }) => room).reduce(greater)],
        says: {
          en: 'That is the farthest side. The nearest one is reached first.',
          zh: '这是最远的一面。最先碰到的是最近的一面。',
        },
      },
      {
        name: 'already-out',
        gives: [nearest.room],
        says: {
          en: 'A minus means that the center is out already. It has no way left to go.',
          zh: '空隙为负，说明圆心已经出界，一步也不用再走了。',
        },
      },
    ]),
    hint: { en: 'Which side has the least room?', zh: '哪一面的空隙最小？' },
    why: { en: 'Only the nearest side matters.', zh: '只需要看最近的一面。' },
    draw: (filled) => floatsIn(filled).map((room) => circleMark(center, Math.abs(room))),
  });
}

export function askSafeZone({ scene: { center, r }, fence: { min } }: Solution): Ask {
  return askBlanks({
    prompt: {
      en: tex`The left side is at $x = ${min.x}$, and the radius is $${r}$. How far left can the center go before the hoop crosses that side?`,
      zh: tex`左边的围栏在 $x = ${min.x}$，半径是 $${r}$。要让呼啦圈不越过这一面，圆心的横坐标最小是多少？`,
    },
    line: math`x = ${blank(mark('center', r.add(min.x)))}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'radius-left-out',
        gives: [min.x],
        says: { en: 'Then half of the hoop is out.', zh: '那样呼啦圈有一半在外面。' },
      },
      {
        name: 'grown',
        gives: [r.neg().add(min.x)],
        says: { en: 'That is outside the fence. Move in, not out.', zh: '这到围栏外面去了。应该向里移。' },
      },
    ]),
    hint: {
      en: 'The center must keep one radius away from the side.',
      zh: '圆心要和围栏保持一个半径的距离。',
    },
    why: { en: 'Every side moves in by the radius.', zh: '每一面都向内移一个半径。' },
    draw: (filled) => floatsIn(filled).map((x) => circleMark({ x, y: center.y }, r)),
  });
}
