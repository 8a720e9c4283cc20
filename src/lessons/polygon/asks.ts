import { askChoice, askNumber, type Ask } from '../../derivation/ask';
import { dotMark, pathMark, type Mark } from '../../derivation/marks';
import { circlePolygon, type EdgeCollision, type Side } from '../../geometry';
import { sentences, universal, type Text } from '../../i18n/language';
import { askToCompare } from '../../lesson/sharedAsks';
import { comparedNumbers, type VerdictWords } from '../../lesson/verdictText';
import { exact, greater, lesser } from '../../math/fraction';
import type { Vector } from '../../math/vector';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates } from '../../notation/arithmetic';
import { isRounded, mark, math } from '../../notation/math';
import { D } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { edgeName, K, vertexName } from './names';
import type { Scene, Solution } from './solve';
import { inDecimals } from './verdict';

const MOST_OPTIONS = 4;

const edgeMark = ({ edge }: EdgeCollision): Mark => pathMark([edge.from, edge.to], { term: 'distance' });

function rayMark({ center, vertices }: Scene): Mark {
  const farthest = vertices.map(({ x }) => x).reduce(greater, center.x);
  return pathMark([center, { x: farthest.add(1), y: center.y }], { term: 'along' });
}

export function askEdgeCount({ scene: { vertices } }: Solution): Ask {
  const count = vertices.length;
  const last = vertexName(count - 1);
  return askNumber({
    prompt: {
      en: tex`A game stores the rock as a list of corners, $P_1$ to $${last}$. It joins $P_1$ to $P_2$, $P_2$ to $P_3$, and so on. How many edges must it test?`,
      zh: tex`游戏把礁石存成一串顶点：$P_1$ 到 $${last}$。把 $P_1$ 和 $P_2$ 连起来，$P_2$ 和 $P_3$ 连起来，依此类推。一共要检查几条边？`,
    },
    answer: count,
    mistakes: [
      {
        name: 'not-closed',
        gives: count - 1,
        says: {
          en: 'Follow the red line to its end. It leaves a hole in the rock.',
          zh: '顺着红线走到头看看，礁石上留了一个缺口。',
        },
      },
    ],
    hint: { en: 'Go all the way around, back to where you began.', zh: '要绕一整圈，回到出发点。' },
    why: {
      en: tex`The last edge runs from $${last}$ back to $P_1$. Each edge is just like the laser beam.`,
      zh: tex`最后一条边从 $${last}$ 连回 $P_1$。每条边都和那道激光一样，是一条线段。`,
    },
    draw: (edges) => (edges >= 1 && edges < count ? [pathMark(vertices.slice(0, edges + 1))] : []),
  });
}

export function askPartOfEdge({ scene: { center, vertices }, chosen }: Solution): Ask {
  const { index, edge, region } = chosen;
  const [start, end] = [vertexName(index), vertexName((index + 1) % vertices.length)];
  const [from, to] = [tex`$${start}${coordinates(edge.from)}$`, tex`$${end}${coordinates(edge.to)}$`];
  // A foot that falls right on an end is that end.
  const answer: Side = chosen.t.equals(0) ? 'below' : chosen.t.equals(1) ? 'above' : region;
  const says = {
    en: 'Slide along the edge from the end of the red line. Does the way get shorter?',
    zh: '从红线的那一头沿着边挪一挪，距离会不会变短？',
  };
  return askChoice({
    prompt: {
      en: tex`Take just the edge from ${from} to ${to}. Which part of it is closest to the center $${coordinates(center, 'center')}$?`,
      zh: tex`只看从 ${from} 到 ${to} 的这条边。它的哪一处离圆心 $${coordinates(center, 'center')}$ 最近？`,
    },
    options: {
      below: universal(tex`$${start}$`),
      within: { en: 'Somewhere between', zh: '两端之间的某一点' },
      above: universal(tex`$${end}$`),
    },
    answer,
    mistakes: (['below', 'within', 'above'] as const).map((gives) => ({
      name: gives === 'within' ? 'not-clamped' : answer === 'within' ? 'corners-only' : 'far-end',
      gives,
      says,
    })),
    hint: {
      en: 'Go from the center to the edge’s line at a right angle. Do you land between the ends?',
      zh: '从圆心向这条边所在的直线作垂线，垂足落在两端之间吗？',
    },
    why: {
      en: 'As for the laser: meet the line at a right angle, but stop at an end.',
      zh: '和激光一样：作垂线，但不能越过端点。',
    },
    givens: [edgeMark(chosen)],
    draw(option) {
      const share = option === 'below' ? 0 : option === 'above' ? 1 : 0.5;
      const at = (axis: 'x' | 'y'): number =>
        Number(edge.from[axis]) + share * Number(chosen.direction[axis]);
      return [pathMark([center, { x: at('x'), y: at('y') }])];
    },
  });
}

/** The nearest edge among a few that are farther. One that ties with it would be right too, so it is not offered. */
export function askNearestEdge({ scene: { center, vertices }, rock: { nearest }, shortlist }: Solution): Ask {
  const farther = shortlist
    .filter(({ distanceSquared }) => distanceSquared.gt(nearest.distanceSquared))
    .sort((a, b) => a.distanceSquared.compare(b.distanceSquared))
    .slice(0, MOST_OPTIONS - 1);
  const offered =
    farther.length > 0 ? [nearest, ...farther].sort((a, b) => a.index - b.index) : shortlist.slice(0, 2);
  const key = ({ index }: EdgeCollision): string => `edge-${index + 1}`;
  const says = {
    en: 'The red line is the shortest way to that edge. Is every other edge farther?',
    zh: '红线是到这条边的最短路线。别的边都比它远吗？',
  };
  const options: Record<string, Text> = {
    ...Object.fromEntries(
      offered.map((edge) => [key(edge), universal(tex`$${edgeName(edge.index, vertices.length)}$`)]),
    ),
    ...(farther.length === 0 && { tie: { en: 'They tie', zh: '一样近' } }),
  };
  return askChoice({
    prompt: { en: 'Which of these edges comes closest to the center?', zh: '这几条边中，哪一条离圆心最近？' },
    options,
    answer: farther.length > 0 ? key(nearest) : 'tie',
    mistakes: offered.map((edge) => ({ name: 'farther-edge', gives: key(edge), says })),
    hint: {
      en: 'Imagine the bubble growing. Which edge does it touch first?',
      zh: '想象气泡慢慢变大，它最先碰到哪条边？',
    },
    why: {
      en: 'A game cannot see that, so it measures to every edge and keeps the least.',
      zh: '游戏看不出来，所以它逐条边去量，留下最小的距离。',
    },
    draw: (option) =>
      offered.filter((edge) => key(edge) === option).map(({ closest }) => pathMark([center, closest])),
  });
}

const ONE_END_ABOVE: Text = {
  en: 'An edge counts only if exactly one of its ends is above the ray.',
  zh: '恰有一个端点在射线上方的边，才计 1 次。',
};

export function askCrossings({ scene, rock, onRay, centerIs }: Solution): Ask {
  const { center, vertices } = scene;
  const count = rock.crossings.length;
  const farLeft: Vector = {
    x: vertices
      .map(({ x }) => x)
      .reduce(lesser)
      .sub(1),
    y: center.y,
  };
  return askNumber({
    prompt: sentences(
      {
        en: 'Walk straight to the right from the center, and never stop. That line is a ray. How many edges do you cross?',
        zh: '从圆心出发一直向右走，走出一条射线。一共穿过几条边？',
      },
      onRay && ONE_END_ABOVE,
      centerIs === 'on' ? { en: 'Leave out any that you start on.', zh: '出发点所在的边不算。' } : undefined,
    ),
    answer: count,
    mistakes: whereWrong([
      {
        name: 'whole-line',
        gives: circlePolygon({ center: farLeft, radiusSquared: exact(1) }, vertices).crossings.length,
        says: { en: 'Count only to the right of the center.', zh: '只数圆心右边的。' },
      },
      {
        name: 'stopped-early',
        gives: count > 1 ? 1 : undefined,
        says: { en: 'Keep going. The ray meets the rock again.', zh: '别停下，射线还会再遇到礁石。' },
      },
    ]),
    hint: {
      en: 'Count each time you go into the rock or come out.',
      zh: '每进一次礁石、每出一次礁石，都要数。',
    },
    why: {
      en: 'Each crossing takes you into the rock or out of it, and you always end up outside.',
      zh: '每穿过一次，不是进就是出，而最后总是在礁石外面。',
    },
    givens: [rayMark(scene)],
  });
}

function askAtVertex(
  { scene, rock: { edges } }: Solution,
  { index, counts }: NonNullable<Solution['onRay']>,
): Ask {
  const name = vertexName(index);
  const meeting = [edges.at(index - 1), edges[index]].flatMap((edge) => edge ?? []);
  const says = {
    en: tex`$${name}$ is level with the ray, so it is not above. Look at the other end of each red edge.`,
    zh: tex`$${name}$ 与射线等高，不算在上方。再看看两条红边的另一端。`,
  };
  return askChoice({
    prompt: sentences(
      { en: tex`The ray runs right through $${name}$.`, zh: tex`射线正好经过顶点 $${name}$。` },
      ONE_END_ABOVE,
      {
        en: tex`How many of the two edges at $${name}$ count?`,
        zh: tex`与 $${name}$ 相连的两条边，共计几次？`,
      },
    ),
    options: Object.fromEntries(['0', '1', '2'].map((count) => [count, universal(count)])),
    answer: String(counts),
    mistakes: ['0', '1', '2'].map((gives) => ({
      name: gives === '2' ? 'vertex-twice' : 'vertex-miscounted',
      gives,
      says,
    })),
    hint: {
      en: 'Lift the ray by a hair. Which of the two does it cross now?',
      zh: '把射线抬高一点点，它穿过其中的哪几条？',
    },
    why: {
      en: 'It is as if the ray were a hair higher. So going in or out at a corner counts just once.',
      zh: '这相当于把射线抬高一点点。这样，从顶点进出礁石就只算一次。',
    },
    givens: [rayMark(scene), dotMark(scene.vertices[index] ?? scene.center)],
    draw: () => meeting.map(({ edge }) => pathMark([edge.from, edge.to], { label: '' })),
  });
}

export function askIfItCounts(solution: Solution): Ask {
  const { scene, chosen, onRay } = solution;
  if (onRay) return askAtVertex(solution, onRay);
  const { from, to } = chosen.edge;
  const name = edgeName(chosen.index, scene.vertices.length);
  const straddles = from.y.gt(scene.center.y) !== to.y.gt(scene.center.y);
  const says = straddles
    ? {
        en: 'Just one end is above the ray. On which side of the center does the edge pass?',
        zh: '恰有一端在射线上方。再看这条边从圆心的哪一侧经过。',
      }
    : { en: 'Compare the height of each end with the center’s.', zh: '把两个端点的高度分别和圆心比一比。' };
  return askChoice({
    prompt: sentences(ONE_END_ABOVE, {
      en: tex`It must also pass to the right of the center. Does $${name}$ count?`,
      zh: tex`它还必须从圆心右边经过。$${name}$ 算不算？`,
    }),
    options: { yes: { en: 'Yes', zh: '算' }, no: { en: 'No', zh: '不算' } },
    answer: chosen.crossing ? 'yes' : 'no',
    mistakes: (['yes', 'no'] as const).map((gives) => ({
      name: straddles ? 'wrong-side' : 'heights-misread',
      gives,
      says,
    })),
    hint: { en: 'Does the ray go through this edge?', zh: '射线穿过这条边了吗？' },
    why: { en: 'A game asks those two things of every edge.', zh: '游戏对每条边都检查这两个条件。' },
    givens: [rayMark(scene), edgeMark(chosen)],
  });
}

export function askVerdict({ scene: { center, r }, rock, centerIs }: Solution, findings: VerdictWords): Ask {
  const [least] = comparedNumbers(inDecimals(rock.nearest));
  const about = isRounded(least) ? { en: 'about ', zh: '约' } : { en: '', zh: '' };
  const [count, radius] = [math`${K} = ${rock.crossings.length}`, mark('radius', r)];
  const ask = askToCompare({
    compared: inDecimals(rock),
    center,
    setting: {
      en: tex`The squared distance to the nearest edge is ${about.en}$${least}$, and the radius is $${radius}$. The ray’s count is $${count}$.`,
      zh: tex`圆心到最近一条边的距离的平方${about.zh}是 $${least}$，半径是 $${radius}$，射线穿过的次数 $${count}$。`,
    },
    question: { en: 'Does the bubble meet the rock?', zh: '气泡碰到礁石了吗？' },
    findings,
    mistakes: [
      {
        name: 'edges-only',
        gives: rock.nearest.verdict,
        says: {
          en: 'That is what the edges say. What does an odd count tell you?',
          zh: '只看边是这样。可次数是奇数，这说明什么？',
        },
      },
    ],
  });
  const inside = {
    en: tex`An odd count puts the center inside, so its distance $${D}$ from the rock is $0$.`,
    zh: tex`次数是奇数，圆心在礁石里面，所以它到礁石的距离 $${D}$ 是 $0$。`,
  };
  return centerIs === 'inside' ? { ...ask, why: sentences(inside, findings.overlapping) } : ask;
}
