import type { Text } from '../../i18n/language';
import type { SurdPoint } from '../../math/surdPoint';
import { dot, subtract, vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { lineForm } from '../../notation/line';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson, stopBefore, type Narrative, type Steps } from '../../lesson/lesson';
import { givenRows } from './givenRows';
import { Figure } from './Figure';
import { outcome } from './findings';
import { diameterSteps, pointSteps, tangentSteps } from './otherSteps';
import { fields, solve, type Scene, type Solution, type StepName } from './solve';
import { threeSteps } from './threeSteps';

const NARRATIVES: Record<Scene['given'], Narrative> = {
  three: {
    question: { en: 'How big was the plate?', zh: '盘子原来有多大？' },
    story: {
      en: 'Only one piece of a round plate is left. Mark three points on its rim, and the whole circle comes back.',
      zh: '圆盘只剩下一块碎片。在它的边缘上取三个点，就能还原整个圆。',
    },
    takeaway: {
      en: 'Three points that are not on one line fix one circle. Its center is where the perpendicular bisectors meet.',
      zh: '不在同一直线上的三点确定一个圆，圆心是垂直平分线的交点。',
    },
  },
  diameter: {
    question: { en: 'Which circle has this diameter?', zh: '以它为直径的圆是哪个？' },
    story: {
      en: 'Two friends sit straight across a round table from each other. Their two places fix the table.',
      zh: '两个人正对着坐在圆桌两边。知道他们的位置，就能确定这张圆桌。',
    },
    takeaway: {
      en: 'The center is the midpoint of a diameter, and the radius is half its length.',
      zh: '圆心是直径的中点，半径是直径的一半。',
    },
  },
  point: {
    question: { en: 'Which circle reaches this point?', zh: '经过这个点的圆是哪个？' },
    story: {
      en: 'Set a compass needle on the center and its pencil on one point. Only one circle can come of it.',
      zh: '把圆规的针尖放在圆心，笔尖放在一个点上，画出来的圆只有一个。',
    },
    takeaway: {
      en: tex`With the center known, one point of the circle gives $${R}^2$.`,
      zh: tex`已知圆心，再有圆上一点就能求出 $${R}^2$。`,
    },
  },
  tangent: {
    question: { en: 'How big is the wheel?', zh: '轮子有多大？' },
    story: {
      en: 'A wheel rests on a straight ramp. You know where its axle is, and the ramp’s equation.',
      zh: '轮子停在笔直的斜坡上。已知轮轴的位置和斜坡所在直线的方程。',
    },
    takeaway: {
      en: 'The radius is the distance from the center to any tangent.',
      zh: '圆心到切线的距离等于半径。',
    },
  },
};

function steps(solution: Solution): Steps<StepName> {
  if (solution.given === 'three') return threeSteps(solution);
  if (solution.given === 'tangent') return tangentSteps(solution);
  return solution.given === 'diameter' ? diameterSteps(solution) : pointSteps(solution);
}

function describe(solution: Solution): Text {
  const [first, second, third] = solution.points.map((point) => solution.style.tex`$${coordinates(point)}$`);
  switch (solution.given) {
    case 'three':
      return {
        en: `The points are ${first}, ${second} and ${third}.`,
        zh: `三个点是 ${first}、${second} 和 ${third}。`,
      };
    case 'diameter':
      return { en: `The ends are ${first} and ${second}.`, zh: `两个端点是 ${first} 和 ${second}。` };
    case 'point':
      return {
        en: `The center is ${first}, and the point is ${second}.`,
        zh: `圆心是 ${first}，已知点是 ${second}。`,
      };
    case 'tangent': {
      const line = tex`$${lineForm(solution.tangent.line)}$`;
      return {
        en: `The center is ${first}, and the line is ${line}.`,
        zh: `圆心是 ${first}，直线是 ${line}。`,
      };
    }
  }
}

/** The sign of the cosine of the triangle's widest angle: 0 for a right angle, and −1 for an obtuse one. */
function widestAngle({ given, found, scene: { p, q, third } }: Solution): number | undefined {
  if (given !== 'three' || !found) return undefined;
  const at = (corner: SurdPoint, from: SurdPoint, to: SurdPoint): number =>
    Math.sign(dot(subtract(from, corner), subtract(to, corner)).compare(0));
  return Math.min(at(p, q, third), at(q, p, third), at(third, p, q));
}

export default defineLesson({
  ...NARRATIVES.three,
  retell: ({ given }) => NARRATIVES[given],
  fields,
  solve,
  steps,
  beforeReveal: stopBefore('radius', 'system'),
  asProblem: ({ scene }) => [...givenRows(scene), 'find c'],
  Figure,
  outcome,
  describe,
  presets: [
    {
      name: 'fractions',
      label: { en: 'Three points, with fractions', zh: '三点：圆心是分数' },
      scene: { p: vector(0, 0), q: vector(-1, 1), third: vector(4, 2) },
    },
    {
      name: 'collinear',
      label: { en: 'Three points in line', zh: '三点共线' },
      scene: { p: vector(-3, 0), q: vector(1, 2), third: vector(3, 3) },
    },
    {
      name: 'coinciding',
      label: { en: 'Two points coincide', zh: '两点重合' },
      scene: { third: vector(1, 4) },
    },
    {
      name: 'diameter',
      label: { en: 'A diameter’s ends', zh: '已知直径的端点' },
      scene: { given: 'diameter', p: vector(-1, 4), q: vector(3, 6) },
    },
    {
      name: 'point',
      label: { en: 'Center and a point', zh: '已知圆心和一点' },
      scene: { given: 'point', center: vector(2, 4), p: vector(-2, 1) },
    },
    {
      name: 'tangent',
      label: { en: 'Center and a tangent', zh: '已知圆心和切线' },
      scene: { given: 'tangent' },
    },
    {
      name: 'tangent-root',
      label: { en: 'A tangent, with a root', zh: '切线：半径带根号' },
      scene: { given: 'tangent', center: vector(0, 0), line: 'x + y − 2 = 0' },
    },
  ],
  goals: [
    {
      name: 'center-inside',
      by: ['p', 'q', 'third'],
      onlyFor: ['given', 'three'],
      needs: 'center',
      prompt: {
        en: tex`Move the three points until the center is inside triangle $PQR$.`,
        zh: tex`拖动三个点，让圆心落在三角形 $PQR$ 的内部。`,
      },
      lesson: { en: 'That happens exactly when all three angles are acute.', zh: '这时三个角都是锐角。' },
      isMet: (solution) => widestAngle(solution) === 1,
    },
    {
      name: 'center-on-side',
      by: ['p', 'q', 'third'],
      onlyFor: ['given', 'three'],
      needs: 'center',
      prompt: {
        en: 'Now get the center exactly onto a side of the triangle.',
        zh: '再让圆心正好落在三角形的一条边上。',
      },
      lesson: {
        en: 'That side is a diameter, and the angle across from it is a right angle.',
        zh: '这条边是直径，它所对的角是直角。',
      },
      isMet: (solution) => widestAngle(solution) === 0,
    },
    {
      name: 'no-circle',
      by: ['p', 'q', 'third'],
      onlyFor: ['given', 'three'],
      needs: 'center',
      prompt: {
        en: 'Find three different points that no circle passes through.',
        zh: '找出三个不同的点，使得没有圆能同时经过它们。',
      },
      lesson: {
        en: 'As they come into line, the center runs off and the bisectors turn parallel.',
        zh: '三点越接近共线，圆心跑得越远，最后两条垂直平分线平行。',
      },
      isMet: (solution) => solution.given === 'three' && solution.through.fault === 'collinear',
    },
  ],
});
