import { circlePolynomial } from '../../algebra';
import { sentences, type Text } from '../../i18n/language';
import type { Real } from '../../math/real';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, lengthSquared, vector } from '../../math/vector';
import { chain, coordinates, rootLine } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { standardForm } from '../../notation/circle';
import { D, R1, R2 } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { equationOf, leadingTo } from '../../methods/mistakes/circleMistakes';
import { lengthFrom } from '../../methods/mistakes/distanceMistakes';
import { askEquation, askNumber, type Mistake } from '../../derivation/ask';
import type { QuestionType, QuestionWorking } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, circleMark, type Mark } from '../../derivation/marks';
import { gridSymmetry, isHandy, tidyLegs, tidyPoint } from '../../practice/tidyNumbers';
import { circleRow, pointRow } from '../../scene/solveLink';
import type { Pair, Scene } from './solve';

// One circle and a second center are given. Which second radius makes the two touch?

interface Touch {
  readonly scene: Pair;
  readonly setting: Text;
  readonly mistakes: readonly Mistake<Real>[];
  readonly givens: readonly Mark[];
  readonly working: QuestionWorking<Scene>;
}

const HINT: Text = {
  en: tex`Circles touch on the line through their centers. Find $${D}$, and sketch how the two radii fit along it.`,
  zh: tex`切点在连心线上。先求圆心距 $${D}$，再画图看看两条半径怎样排在这条线上。`,
};

function drawTouch(random: Random, level: Level, withRoots: boolean): Touch | undefined {
  const center = tidyPoint(random, level === 1 ? 1 : 2);
  const unit = random.pick([vector(1, 1), vector(1, 2)]);
  const offset = withRoots
    ? gridSymmetry(random)(vector(unit.x.mul(3), unit.y.mul(3)))
    : tidyLegs(random, level === 2 ? 2 : 1);
  const [other, distanceSquared] = [add(center, offset), lengthSquared(offset)];
  if (!isHandy(other, level)) return undefined;
  const d = Surd.sqrt(distanceSquared);
  const r = withRoots ? d.mul(random.whole(1, 2)).div(3) : Surd.of(random.whole(1, 4));
  const encloses = level === 3 ? random.pick([true, true, false]) : false;
  const [outside, around] = [d.sub(r), d.add(r)];
  const scene = { center, r, other, r2: encloses ? around : outside };
  const [first, place] = [standardForm(center, r.square()), coordinates(other, 'shape')];
  const given: Text =
    level === 1
      ? {
          en: tex`the circle with center $${coordinates(center, 'center')}$ and radius $${r}$`,
          zh: tex`以 $${coordinates(center, 'center')}$ 为圆心、$${r}$ 为半径的圆`,
        }
      : { en: tex`the circle $${first}$`, zh: tex`圆 $${first}$ ` };
  return {
    scene,
    setting: {
      en: tex`A circle with center $${place}$ is ${encloses ? 'internally' : 'externally'} tangent to ${given.en}.`,
      zh: tex`一个圆的圆心是 $${place}$，它与${given.zh}${encloses ? '内切' : '外切'}。`,
    },
    mistakes: [
      {
        name: 'wrong-side',
        gives: encloses ? outside : around,
        says: {
          en: tex`That touches from the other side. Side by side, the radii add up to $${D}$; one inside the other, they differ by $${D}$.`,
          zh: tex`内切和外切弄反了。外切时半径之和等于 $${D}$，内切时半径之差等于 $${D}$。`,
        },
      },
      {
        name: 'to-the-center',
        gives: d,
        says: {
          en: 'That radius goes to the other center. Allow for the other circle’s radius too.',
          zh: '这是圆心距。还要把另一个圆的半径考虑进去。',
        },
      },
      {
        name: 'squares-added',
        gives: encloses ? undefined : lengthFrom(distanceSquared.sub(r.square().rational ?? 0)),
        says: {
          en: 'Did you subtract the squares? The two radii lie in one straight line, so subtract the lengths themselves.',
          zh: '是不是用平方相减了？两条半径在同一条直线上，应该直接用长度相减。',
        },
      },
    ],
    givens: [circleMark(center, r, { term: 'shape' }), centerMark(center, 'C_1'), centerMark(other, 'C_2')],
    working: {
      scene,
      problem: [
        pointRow('C1', center),
        circleRow('c1', 'C1', r),
        pointRow('C2', other),
        'c2 = Circle(C2, r)',
        `c2 touches c1 ${encloses ? 'inside' : 'outside'}`,
        'find r',
      ],
      until: 'distance',
      after: {
        title: { en: 'Fit the radii along it', zh: '在连心线上排好两条半径' },
        why: encloses
          ? {
              en: 'The new circle has to hold the old one, so its radius goes to the other center and one radius beyond.',
              zh: '所求的圆要把已知圆包在里面，所以它的半径等于圆心距再加上已知圆的半径。',
            }
          : {
              en: 'Touching from outside, the two radii exactly fill the way between the centers.',
              zh: '两圆外切时，两条半径之和恰好等于圆心距。',
            },
        numbers: [
          rootLine(D, distanceSquared),
          encloses
            ? chain(R2, math`${D} + ${R1}`, math`${d} + ${r}`, around)
            : chain(R2, math`${D} - ${R1}`, math`${d} - ${r}`, outside),
        ],
      },
    },
  };
}

export const tangentQuestions: QuestionType<Scene>[] = [
  {
    name: 'touching-radius',
    title: { en: 'Radius for touching', zh: '求相切时的半径' },
    make(random, level) {
      const touch = drawTouch(random, level, level === 3);
      if (!touch) return undefined;
      return askNumber({
        ...touch,
        prompt: sentences(touch.setting, { en: 'What is its radius?', zh: '求它的半径。' }),
        answer: touch.scene.r2,
        isLength: true,
        hint: HINT,
        draw: (radius) => [circleMark(touch.scene.other, Math.abs(radius))],
      });
    },
  },
  {
    name: 'draw-tangent',
    title: { en: 'Draw a touching circle', zh: '画出相切的圆' },
    make(random, level) {
      const touch = drawTouch(random, level, false);
      if (!touch) return undefined;
      const { scene, setting, mistakes, givens, working } = touch;
      const { other, r2 } = scene;
      const after = working.after && {
        ...working.after,
        numbers: [...(working.after.numbers ?? []), standardForm(other, r2.square())],
      };
      return askEquation({
        prompt: sentences(setting, { en: 'Draw it.', zh: '画出这个圆。' }),
        answer: circlePolynomial(other, r2.square()),
        dragBy: 1,
        mistakes: leadingTo(mistakes, (wrong) => equationOf(other, wrong.square())),
        hint: HINT,
        // With the second center marked, there would be nothing left to read.
        givens: givens.slice(0, -1),
        working: { ...working, after, problem: undefined },
      });
    },
  },
];
