import { conicOf, type Conic } from '../../../algebra/conic';
import { Beyond } from '../../../algebra/letters/budget';
import { divided, isNumber, totalDegree } from '../../../algebra/letters/poly';
import { dotMark } from '../../../derivation/marks';
import { sentences, type Text } from '../../../i18n/language';
import { plain } from '../../../notation/plain';
import type { Result } from '../../answer/result';
import { polynomialIn, realPointIn } from '../../model/figure';
import type { Model } from '../../model/model';
import { norm, type Thing } from '../../model/things';
import { answerLines } from '../answer';
import { goingOnToAnswer } from '../conclusion';
import { askedIn } from '../letters/cases';
import { SetUp } from '../letters/setUp';
import { phraseOf } from '../phrase';
import { tex, treeOfQuantity, treeOfThing } from '../print';
import { Sheet, type SolverStep } from '../sheet';
import { byElimination } from './elimination';
import { chordBehind, ofChordMidpoint, ofTurningLines } from './rightAngle';

const CURVES: Partial<Record<Conic['kind'], Text>> = {
  ellipse: { en: 'The path is an ellipse.', zh: '轨迹是椭圆。' },
  hyperbola: { en: 'The path is a hyperbola.', zh: '轨迹是双曲线。' },
  parabola: { en: 'The path is a parabola.', zh: '轨迹是抛物线。' },
  crossingLines: { en: 'The path is a pair of crossing lines.', zh: '轨迹是两条相交直线。' },
  parallelLines: { en: 'The path is a pair of parallel lines.', zh: '轨迹是两条平行直线。' },
};

function curveName(path: Thing): Text | undefined {
  if (path.kind === 'line') return { en: 'The path is a line.', zh: '轨迹是一条直线。' };
  if (path.kind === 'circle') {
    const [center, radius] = [tex`$${treeOfThing(path.center)}$`, tex`$${treeOfQuantity(path.radius)}$`];
    return {
      en: `The path is the circle with center ${center} and radius ${radius}.`,
      zh: `轨迹是以 ${center} 为圆心、${radius} 为半径的圆。`,
    };
  }
  const polynomial =
    path.kind === 'curve' && totalDegree(path.equation.top) === 2 && polynomialIn(path.equation);
  return polynomial ? CURVES[conicOf(polynomial).kind] : undefined;
}

const ONLY_PART: Text = {
  en: 'Only a part of it is reached: where the figure exists.',
  zh: '只能取到其中使图形存在的那一部分。',
};

/** What kind of curve it is, and what of it is never reached. */
export function locusText({ things: [path], traced }: Result, part = ONLY_PART): Text {
  const points = (traced?.leftOut ?? []).map((p) => tex`$${treeOfThing(p)}$`);
  const missing = traced?.isPartial
    ? part
    : points.length > 0
      ? {
          en: `Leave out ${points.join(' and ')}, where the figure breaks down.`,
          zh: `要除去点 ${points.join('、')}，在那里图形不存在。`,
        }
      : undefined;
  return sentences(path && curveName(path), missing);
}

export function locusWorking(result: Result, model: Model, sheet: Sheet): SolverStep[] {
  const { rows, traced, things } = result;
  const moving = askedIn(model, rows);
  if (moving?.kind !== 'point' || !traced?.equation) throw new Beyond('methods');
  const found =
    ofChordMidpoint(moving, sheet) ??
    ofTurningLines(moving, sheet) ??
    byElimination(moving, new SetUp(sheet, model, rows));
  // The working is shown only if it comes to the very curve that was found without it.
  const ratio = found && divided(found, traced.equation);
  if (!ratio || !isNumber(ratio)) throw new Beyond('methods');
  const why =
    things[0]?.kind === 'circle' && !norm(things[0].center).isZero
      ? { en: 'The last line completes the squares.', zh: '最后一行是配方的结果。' }
      : undefined;
  const { en, zh } = phraseOf(chordBehind(moving)[1]);
  const part =
    chordBehind(moving)[1]?.kind === 'circle'
      ? {
          en: `A chord’s midpoint is inside ${en}, so keep only the arc that lies inside it.`,
          zh: `弦的中点在${zh}内，所以只取圆内的那段圆弧。`,
        }
      : undefined;
  const isRewritten = !sheet.steps
    .at(-1)
    ?.numbers?.some((line) => plain(line) === plain(answerLines(result)[0] ?? ''));
  const steps = goingOnToAnswer(
    sheet.steps,
    result,
    sentences(isRewritten ? why : undefined, locusText(result, part)),
  );
  const gaps = traced.leftOut.map((p) => dotMark(realPointIn(p), { dashed: true }));
  return steps.map((step, index) =>
    index < steps.length - 1 ? step : { ...step, marks: [...(step.marks ?? []), ...gaps] },
  );
}
