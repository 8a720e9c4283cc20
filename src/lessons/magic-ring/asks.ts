import { askBlanks, askChoice, askNumber, type Ask } from '../../derivation/ask';
import { dotMark, labelMark, outlineMark, pathMark, type Mark } from '../../derivation/marks';
import { universal } from '../../i18n/language';
import { floatsIn } from '../../lesson/sharedAsks';
import { exact, isZero, wrap } from '../../math/fraction';
import { polar, toRadians } from '../../math/vector';
import { inDegrees } from '../../notation/angle';
import { coordinates } from '../../notation/arithmetic';
import { blank, mark, math } from '../../notation/math';
import { about } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { layoutOf, MOST_NUMBERED, upTo } from './layout';
import type { Solution } from './solve';

/** The points' numbers, just outside the ring. */
export function numberMarks(solution: Solution, places = upTo(solution.count)): Mark[] {
  const { pointAt } = layoutOf(solution);
  return places.map((place) => labelMark(pointAt(place, 1.25), place, { term: 'shape' }));
}

/** A line from the center, at an angle counted from the right. */
export function spokeMarks({ scene: { center, r } }: Solution, degrees: number): Mark[] {
  const end = polar(center, Number(r), toRadians(degrees));
  return [dotMark(end), pathMark([center, end], { term: 'angle' })];
}

export function askShare(solution: Solution): Ask {
  const { scene, count, share } = solution;
  const turn = Number(scene.turn);
  return askNumber({
    prompt: {
      en: tex`$${count}$ points are evenly spaced around the mage. How many degrees does he turn, from one to the next?`,
      zh: tex`$${count}$ 个点均匀地围着法师。他从一个点转向下一个点，要转多少度？`,
    },
    form: 'degrees',
    asks: ['θ'],
    answer: share,
    mistakes: [
      {
        name: 'half-a-turn',
        gives: share.div(2),
        says: {
          en: 'That shares out only half a turn. The points go all the way around.',
          zh: '这样只分了半圈。这些点围了整整一圈。',
        },
      },
      {
        name: 'one-gap-short',
        gives: exact(360).div(count - 1),
        says: {
          en: 'Count the gaps again. A ring has as many gaps as points.',
          zh: '再数一数间隔。围成一圈时，间隔和点一样多。',
        },
      },
    ],
    hint: {
      en: tex`A whole turn is $360\degree$. Share it out equally.`,
      zh: tex`一整圈是 $360\degree$，把它平均分。`,
    },
    why: {
      en: 'A whole turn is cut into equal shares, one for each point.',
      zh: '把一整圈平均分，有几个点就分成几份。',
    },
    givens: spokeMarks(solution, turn).slice(1),
    draw: (degrees) => spokeMarks(solution, turn + degrees),
  });
}

export function askAngle(solution: Solution): Ask {
  const { scene, count, share, index, degrees, chosen } = solution;
  const range = degrees.lt(360) ? universal('') : { en: ', within one turn', zh: '（化到一圈以内）' };
  return askNumber({
    prompt: {
      en: tex`The ring has $${count}$ points. Point $0$ is at $${inDegrees(scene.turn)}$. At what angle is point $${mark('point', index)}$${range.en}?`,
      zh: tex`圆环上有 $${count}$ 个点，$0$ 号点在 $${inDegrees(scene.turn)}$。$${mark('point', index)}$ 号点在多少度${range.zh}？`,
    },
    form: 'degrees',
    asks: ['θ'],
    answer: chosen.degrees,
    mistakes: [
      {
        name: 'counted-from-one',
        gives: wrap(degrees.sub(share), 360),
        says: {
          en: tex`That is the point before. Point $1$ is already one share on.`,
          zh: tex`这是前一个点。$1$ 号点就已经转过一份了。`,
        },
      },
      {
        name: 'one-too-many',
        gives: wrap(degrees.add(share), 360),
        says: {
          en: tex`That is the next point. Point $0$ has not turned at all.`,
          zh: tex`这是后一个点。$0$ 号点一份也没有转。`,
        },
      },
      {
        name: 'turn-left-out',
        gives: share.mul(index),
        mayBeRight: true,
        says: {
          en: tex`That is counted from point $0$. Add its angle too.`,
          zh: tex`这是从 $0$ 号点量起的，还要加上它自己的角。`,
        },
      },
      {
        name: 'past-a-turn',
        gives: degrees,
        mayBeRight: true,
        says: { en: 'That is the right place. Now take off one whole turn.', zh: '位置对了，再减去一整圈。' },
      },
      {
        name: 'one-share',
        gives: share,
        mayBeRight: true,
        says: {
          en: 'That is one share. How many shares on is this point?',
          zh: '这只是一份。这个点要转过几份？',
        },
      },
    ],
    hint: {
      en: tex`One share is $360\degree \div ${count}$. Each point is one share further on.`,
      zh: tex`每份是 $360\degree \div ${count}$，每往后一个点就多转一份。`,
    },
    why: {
      en: 'A point’s number is how many shares on it is. That is why we count from 0.',
      zh: '编号是几，就转过几份。这就是从 0 开始编号的好处。',
    },
    givens: numberMarks(solution, [0, 1]).map((number) => ({ ...number, isAsked: true })),
    draw: (angle) => spokeMarks(solution, angle),
  });
}

export function askHeight(solution: Solution): Ask {
  const { scene, count, index, share, chosen } = solution;
  const { center, r, turn } = scene;
  const { degrees, position } = chosen;
  const foot = { x: position.x, y: center.y };
  return askBlanks({
    prompt: {
      en: tex`The ring has center $${coordinates(center, 'center')}$, radius $${mark('radius', r)}$ and $${count}$ points. Point $0$ is at $${inDegrees(turn)}$. Complete the $y$ of point $${mark('point', index)}$.`,
      zh: tex`圆心是 $${coordinates(center, 'center')}$，半径是 $${mark('radius', r)}$，共 $${count}$ 个点，$0$ 号点在 $${inDegrees(turn)}$。把 $${mark('point', index)}$ 号点的纵坐标补充完整。`,
    },
    line: math`y = ${blank(mark('center', center.y))} + ${blank(mark('radius', r))} \sin ${blank(mark('angle', degrees))}\degree`,
    mistakes: [
      {
        name: 'number-for-angle',
        gives: [center.y, r, index],
        says: {
          en: 'The sine needs the point’s angle, not its number.',
          zh: 'sin 后面要填这个点的角，不是它的编号。',
        },
      },
      {
        name: 'other-number',
        gives: [center.x, r, degrees],
        says: {
          en: tex`That is the center’s $x$. Height starts from its $y$.`,
          zh: '这是圆心的横坐标。高度要从纵坐标算起。',
        },
      },
      {
        name: 'swapped',
        gives: [r, center.y, degrees],
        says: {
          en: 'The radius multiplies the sine. The center is added.',
          zh: '半径要和正弦相乘，圆心的坐标是加上去的。',
        },
      },
      {
        name: 'counted-from-one',
        gives: [center.y, r, wrap(degrees.sub(share), 360)],
        says: { en: 'That is the angle of the point before.', zh: '这是前一个点的角。' },
      },
      {
        name: 'past-a-turn',
        gives: solution.degrees.gte(360) ? [center.y, r, solution.degrees] : undefined,
        says: {
          en: 'That is the right place. Now take one whole turn off the angle.',
          zh: '位置对了，再把角减去一整圈。',
        },
      },
    ],
    hint: {
      en: 'As with the moon: the center, plus the radius times the sine of the angle.',
      zh: '和卫星一样：圆心的纵坐标，加上半径乘这个角的正弦。',
    },
    why: {
      en: tex`The cosine gives $x$ in the same way. A game repeats this for each point.`,
      zh: tex`同样，用余弦求 $x$。游戏对每个点都这样算一遍。`,
    },
    givens: [pathMark([center, position], { term: 'radius' }), pathMark([foot, position], { term: 'dy' })],
    draw(filled) {
      const [start = 0, size = 0, angle = 0] = floatsIn(filled);
      const end = { x: position.x, y: start + size * Math.sin(toRadians(angle)) };
      return [dotMark(end), pathMark([{ x: position.x, y: start }, end])];
    },
  });
}

/** What to suppose of a ring that holds still, in degrees a second. */
const SOME_SPIN = exact(10);

export function askRepeat(solution: Solution): Ask {
  const { scene, count, share } = solution;
  const pace = isZero(scene.spin) ? SOME_SPIN : scene.spin.abs();
  return askBlanks({
    prompt: {
      en: tex`The $${count}$ points look alike. Spin the ring $${inDegrees(pace)}$ each second. After how many seconds does it first look the same again?`,
      zh: tex`这 $${count}$ 个点长得一样。让圆环每秒转 $${inDegrees(pace)}$，最少过几秒，它看起来就和原来一样？`,
    },
    line: blank(share.div(pace)),
    mistakes: [
      {
        name: 'whole-turn',
        gives: [exact(360).div(pace)],
        says: {
          en: 'By then each point is home again. But it need only reach its neighbor’s place.',
          zh: '那时每个点都转回了原处。其实只要转到相邻点的位置就行了。',
        },
      },
      {
        name: 'degrees-for-seconds',
        gives: [share],
        mayBeRight: true,
        says: {
          en: 'That is how many degrees. How long do they take?',
          zh: '这是要转的度数。转这么多度要几秒？',
        },
      },
    ],
    hint: { en: 'How many degrees is it from one point to the next?', zh: '相邻两个点相差多少度？' },
    why: {
      en: 'Spinning adds the same angle to every point, so the gaps never change.',
      zh: '转动就是给每个点加上同一个角，所以间隔始终不变。',
    },
    givens: spokeMarks(solution, Number(scene.turn)),
    draw: (filled) =>
      floatsIn(filled).flatMap((seconds) =>
        spokeMarks(solution, Number(scene.turn) + seconds * Number(pace)),
      ),
  });
}

export function askStrokes(solution: Solution): Ask {
  const { scene, count, index, target, loops } = solution;
  const { pointAt } = layoutOf(solution);
  const first = loops.find((loop) => loop.includes(index)) ?? [];
  return askNumber({
    prompt: {
      en: tex`There are $${count}$ points. Jump $${mark('along', scene.k)}$ at a time until you are back: that is one stroke. How many strokes reach every point?`,
      zh: tex`共 $${count}$ 个点。每次向前跳 $${mark('along', scene.k)}$ 个，直到回到起点，算作一笔。要几笔才能走遍所有的点？`,
    },
    answer: loops.length,
    mistakes: [
      {
        name: 'one-stroke',
        gives: 1,
        mayBeRight: true,
        says: {
          en: 'The red stroke is back already, and it has missed some points.',
          zh: '红色的这一笔已经回到起点，却漏掉了一些点。',
        },
      },
      {
        name: 'points-in-a-stroke',
        gives: first.length,
        mayBeRight: true,
        says: {
          en: 'That is how many points one stroke visits. How many strokes cover them all?',
          zh: '这是一笔经过的点数。要几笔才能走遍所有的点？',
        },
      },
      {
        name: 'jump-for-strokes',
        gives: scene.k,
        mayBeRight: true,
        says: {
          en: 'Follow the red stroke. It goes around more than once before it closes.',
          zh: '沿着红线看：一笔要绕不止一圈才回到起点。',
        },
      },
    ],
    hint: {
      en: 'Count the points that the red stroke visits. What share of them all is that?',
      zh: '数一数红线经过了几个点，占全部的几分之几？',
    },
    why: {
      en: tex`It is the largest number that divides both $${count}$ and $${scene.k}$.`,
      zh: tex`笔数就是 $${count}$ 和 $${scene.k}$ 的最大公因数。`,
    },
    givens: [
      pathMark([pointAt(index), pointAt(target)], { term: 'along' }),
      ...(count <= MOST_NUMBERED ? numberMarks(solution) : []).map((number) => ({
        ...number,
        isAsked: true,
      })),
    ],
    draw: (strokes) =>
      strokes === loops.length
        ? []
        : [
            outlineMark(
              first.map((place) => pointAt(place)),
              { label: '' },
            ),
          ],
  });
}

export function askDoubling(solution: Solution): Ask {
  const { scene, count, gap } = solution;
  const { pointAt } = layoutOf(solution);
  const doubled = upTo(2 * count).map((place) => pointAt(place / 2));
  const percent = about(gap.div(scene.r).mul(100));
  return askChoice({
    prompt: {
      en: tex`Join the $${count}$ points. Each side leaves a gap $${mark('dx', 'g')}$ to the circle. Guess: with twice the points, how wide is the gap?`,
      zh: tex`把 $${count}$ 个点依次连起来，每条边与圆之间有一道缝隙 $${mark('dx', 'g')}$。猜一猜：点数加倍，缝隙会变成多宽？`,
    },
    options: {
      same: { en: 'The same', zh: '不变' },
      half: { en: 'About half', zh: '约一半' },
      quarter: { en: 'About a quarter', zh: '约四分之一' },
    },
    answer: 'quarter',
    mistakes: [
      {
        name: 'in-proportion',
        gives: 'half',
        says: {
          en: 'The red shape has twice the points. Look how closely it hugs the circle.',
          zh: '红色图形的点数加了倍。看看它和圆贴得有多近。',
        },
      },
      {
        name: 'no-change',
        gives: 'same',
        says: {
          en: 'The red shape has twice the points. Its sides cut off less.',
          zh: '红色图形的点数加了倍，每条边切掉的部分变少了。',
        },
      },
    ],
    hint: {
      en: 'Each side is half as long, and the arc over it bends half as much too.',
      zh: '每条边短了一半，它所对的弧弯曲的角度也小了一半。',
    },
    why: {
      en: tex`The gap closes fast. With $${count}$ points, the gap is about $${percent}$% of the radius.`,
      zh: tex`缝隙缩小得很快。$${count}$ 个点时，缝隙约是半径的 $${percent}$%。`,
    },
    givens: [
      outlineMark(
        upTo(count).map((place) => pointAt(place)),
        { term: 'along', dashed: true },
      ),
    ],
    draw: () => [outlineMark(doubled, { label: '' })],
  });
}
