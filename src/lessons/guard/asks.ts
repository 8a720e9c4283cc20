import { askBlanks, askChoice, askPoint, type Ask } from '../../derivation/ask';
import { arrowMark, dotMark, lineMark, pathMark, reachMarks } from '../../derivation/marks';
import { isHit } from '../../geometry';
import { askToSquare, floatsIn, legMarks } from '../../lesson/sharedAsks';
import { exact } from '../../math/fraction';
import { along } from '../../math/surdPoint';
import {
  add,
  bearing,
  floatDistance,
  ORIGIN,
  polar,
  scale,
  subtract,
  toRadians,
  type FloatPoint,
} from '../../math/vector';
import { coordinates, dotProduct, standingAlone } from '../../notation/arithmetic';
import { blank, mark, math } from '../../notation/math';
import { about, placesToCompare } from '../../notation/rounding';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { segmentSlips } from '../../practice/segmentMistakes';
import { LEG, type Solution } from './solve';

export function askPace({ scene, velocity }: Solution): Ask {
  const { from, to } = scene;
  return askPoint({
    prompt: {
      en: tex`The guard walks from $A${coordinates(from)}$ to $B${coordinates(to)}$ in $${LEG}$ seconds. How far does he go each second? Write it as (across, up).`,
      zh: tex`守卫用 $${LEG}$ 秒从 $A${coordinates(from)}$ 走到 $B${coordinates(to)}$。他每秒横着、竖着各走多远？写成坐标的形式。`,
    },
    answer: velocity,
    mistakes: [
      {
        name: 'whole-walk',
        gives: subtract(to, from),
        mayBeRight: true,
        says: {
          en: 'That is the whole walk. Share it among the seconds.',
          zh: '这是全程的位移，要平均分给每一秒。',
        },
      },
      {
        name: 'place-for-move',
        gives: add(from, velocity),
        mayBeRight: true,
        says: {
          en: 'That is where he is after one second. How far did he move?',
          zh: '这是一秒后他的位置。他移动了多远？',
        },
      },
      {
        name: 'start-left-out',
        gives: scale(to, exact(LEG).inverse()),
        mayBeRight: true,
        says: {
          en: tex`He does not start at $(0, 0)$. Take $A$ away from $B$ first.`,
          zh: tex`他不是从原点出发的。先用 $B$ 的坐标减去 $A$ 的坐标。`,
        },
      },
    ],
    hint: {
      en: tex`Find the whole walk, across and up. Divide both by $${LEG}$.`,
      zh: tex`先求全程横着、竖着各走多远，再分别除以 $${LEG}$。`,
    },
    why: {
      en: 'This is his velocity. Add it once for each second, and his circle goes with him.',
      zh: '这就是他的速度。每过一秒加一次，圆也跟着他移动。',
    },
    place: (move) => along(from, move),
    draw: (move) => [arrowMark(from, along(from, move))],
  });
}

export function askFrozen({ scene: { hero }, guard, offset }: Solution): Ask {
  return askToSquare({
    gap: offset,
    center: guard,
    closest: hero,
    setting: {
      en: tex`In this frame the guard is at $${coordinates(guard, 'center')}$, and the hero at $${coordinates(hero, 'point')}$.`,
      zh: tex`这一帧，守卫在 $${coordinates(guard, 'center')}$，勇者在 $${coordinates(hero, 'point')}$。`,
    },
  });
}

export function askLimit({ scene: { r }, guard, range }: Solution): Ask {
  return askBlanks({
    prompt: {
      en: tex`The guard senses as far as $${mark('radius', r)}$. Complete the test that the game runs on every frame.`,
      zh: tex`守卫的警戒半径是 $${mark('radius', r)}$。把游戏每一帧都要做的判断补充完整。`,
    },
    line: math`${D}^2 \le ${blank(mark('radius', range.radiusSquared))}`,
    mistakes: [
      {
        name: 'radius-not-squared',
        gives: [r],
        mayBeRight: true,
        says: {
          en: 'Then he would sense only the red circle. The left side is squared.',
          zh: '这样他的警戒范围就成了红色的圆。左边是平方，右边也要平方。',
        },
      },
      {
        name: 'doubled',
        gives: [r.mul(2)],
        mayBeRight: true,
        says: {
          en: 'Squaring is not doubling: it is the number times itself.',
          zh: '平方不是乘 2，而是自己乘自己。',
        },
      },
    ],
    hint: {
      en: tex`What is $${D}^2$ for a hero right on the edge?`,
      zh: tex`勇者恰好站在边缘时，$${D}^2$ 是多少？`,
    },
    why: {
      en: tex`It is the fireball’s test, $${D}^2 \le ${R}^2$, run again and again.`,
      zh: tex`这就是火球那一课的 $${D}^2 \le ${R}^2$，只是要反复判断。`,
    },
    draw: (filled) => reachMarks(guard, floatsIn(filled)[0] ?? 0),
  });
}

export function askClosestPass({ scene, lap: { closest } }: Solution): Ask {
  const { hero, from, to } = scene;
  const share = to.x.equals(from.x) ? undefined : hero.x.sub(from.x).div(to.x.sub(from.x));
  const isOnGrid = closest.x.divisible(1) && closest.y.divisible(1);
  return askPoint({
    prompt: {
      en: tex`The guard walks from $A${coordinates(from)}$ to $B${coordinates(to)}$. Where is he when he is closest to the hero at $${coordinates(hero, 'point')}$?`,
      zh: tex`守卫从 $A${coordinates(from)}$ 走到 $B${coordinates(to)}$。他走到哪里时，离 $${coordinates(hero, 'point')}$ 处的勇者最近？`,
    },
    answer: closest,
    dragBy: isOnGrid ? 1 : undefined,
    mistakes: [
      ...segmentSlips(hero, scene),
      {
        name: 'straight-up-or-down',
        gives: share?.gte(0) && share.lte(1) ? add(from, scale(subtract(to, from), share)) : undefined,
        mayBeRight: true,
        says: {
          en: 'That is straight above or below the hero. A slanting path comes closer than that.',
          zh: '这是勇者的正上方或正下方。路线是斜的，还有更近的点。',
        },
      },
    ],
    hint: {
      en: 'The shortest way to a path meets it at a right angle, unless the path ends first.',
      zh: '从勇者向路线作垂线，垂足最近；如果垂足在路线之外，就取较近的端点。',
    },
    why: {
      en: 'A hero who is safe then is safe all the time. So one test settles the whole walk.',
      zh: '如果这时都发现不了，其他时刻就更发现不了。所以判断一次就够了。',
    },
    draw: (point) => [pathMark([point, hero])],
  });
}

export function askAhead({ scene: { hero }, guard, heading, facing, offset, ahead }: Solution): Ask {
  const way = bearing(ORIGIN, heading);
  const [across, up] = [mark('along', facing.x), mark('along', facing.y)];
  const sum = dotProduct([facing, 'along'], [offset, 'point']);
  const gaps = coordinates({ x: mark('dx', offset.x), y: mark('dy', offset.y) });
  return askBlanks({
    prompt: {
      en: tex`The guard looks along the arrow. Each box right is $${across}$ ahead of him, and each box up is $${up}$. From him to the hero is $${gaps}$. How far ahead is that?`,
      zh: tex`守卫朝箭头方向看。每向右一格，相当于向前 $${across}$；每向上一格，相当于向前 $${up}$。勇者相对他的位置是 $${gaps}$，在他前方多远？`,
    },
    line: blank(mark('along', ahead)),
    mistakes: [
      {
        name: 'signs-dropped',
        gives: [facing.x.mul(offset.x).abs().add(facing.y.mul(offset.y).abs())],
        mayBeRight: true,
        says: {
          en: 'Keep the minus signs. Some steps take the hero back, not ahead.',
          zh: '别丢了负号。有的步子是往后退，不是往前走。',
        },
      },
      {
        name: 'crossed',
        gives: [facing.x.mul(offset.y).add(facing.y.mul(offset.x))],
        mayBeRight: true,
        says: { en: 'Match across with across, and up with up.', zh: '横的要和横的相乘，竖的要和竖的相乘。' },
      },
    ],
    hint: {
      en: 'Multiply the boxes across by what each is worth. Do the same for up, and add.',
      zh: '横着的格数乘每格向前的距离，竖着的也一样，再相加。',
    },
    why: {
      en: tex`The sum $${sum}$ is called a dot product. It is plus in front of him, and minus behind.`,
      zh: tex`$${sum}$ 这样的和叫做数量积。在他前方是正的，在他背后是负的。`,
    },
    givens: [arrowMark(guard, polar(guard, 3, way)), ...legMarks(guard, hero)],
    // All that is so far ahead.
    draw: (filled) =>
      floatsIn(filled).map((length) => {
        const foot = polar(guard, length, way);
        return lineMark(foot, polar(foot, 1, way + Math.PI / 2));
      }),
  });
}

export function askIfSeen({ scene, guard, heading, range, cone, ahead, needed }: Solution): Ask {
  const places = placesToCompare(ahead, needed, 0);
  const [has, needs] = [standingAlone(about(ahead, places)), standingAlone(about(needed, places))];
  const [isNear, isWithin] = [isHit(range.verdict), isHit(cone.wedge)];
  const [way, alpha] = [bearing(ORIGIN, heading), Number(scene.cone)];
  const edge = (turn: number): FloatPoint => polar(guard, Number(scene.r), way + toRadians(turn));
  const side = polar(guard, floatDistance(guard, scene.hero), way - toRadians(alpha));
  return askChoice({
    prompt: {
      en: tex`He sees $${alpha}\degree$ to each side. The hero is ${isNear ? 'in' : 'out of'} range, and $${has}$ ahead. A spot just as far away, on the edge of his view, is $${needs}$ ahead. Is the hero seen?`,
      zh: tex`他能看到左右各 $${alpha}\degree$。勇者在警戒半径${isNear ? '内' : '外'}，向前的距离是 $${has}$；视野边上同样远的点，向前的距离是 $${needs}$。他看得见勇者吗？`,
    },
    options: { yes: { en: 'Yes', zh: '看得见' }, no: { en: 'No', zh: '看不见' } },
    answer: isNear && isWithin ? 'yes' : 'no',
    mistakes: [
      {
        name: 'less-is-inside',
        gives: 'no',
        says: {
          en: 'Here more means inside: the farther ahead, the nearer the middle of his view.',
          zh: '这里是越大越靠里：向前的距离越大，就越靠近视野的正中间。',
        },
      },
      {
        name: 'one-test-only',
        gives: 'yes',
        says: isNear
          ? {
              en: 'In range is not enough. The hero is too far to the side, or behind.',
              zh: '距离够近还不够，勇者的方向太偏了。',
            }
          : {
              en: 'Whatever the angle, he cannot see past his range.',
              zh: '不管方向如何，超出警戒半径就看不见。',
            },
      },
    ],
    hint: {
      en: 'The hero must be in range, and at least as far ahead as the edge.',
      zh: '既要在警戒半径内，向前的距离又不能小于视野边上的点。',
    },
    why: {
      en: tex`The edge is $${D} \cos \alpha$ ahead, where $\alpha$ is the angle to each side. So one more test makes a cone.`,
      zh: tex`设每侧的视角为 $\alpha$，视野边上的点向前的距离是 $${D} \cos \alpha$。再比较一次，圆就成了扇形。`,
    },
    draw: () => [pathMark([edge(alpha), guard, edge(-alpha)], { label: '' }), dotMark(side)],
  });
}
