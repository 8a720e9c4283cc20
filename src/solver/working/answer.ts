import type { Expression } from '../../algebra/expression';
import { PI, type Quantity } from '../../algebra/letters/quantity';
import { nameTree } from '../../algebra/read/statementTokens';
import { curveMarks, tidyEquation, type Answer, type Written } from '../../derivation/answer';
import { askChoice, type Query } from '../../derivation/ask';
import { dotMark, type Mark } from '../../derivation/marks';
import { sentences, type Text } from '../../i18n/language';
import { Surd } from '../../math/surd';
import { inStyle } from '../../notation/math';
import type { Result } from '../answer/result';
import { polynomialIn, realIn, realPointIn } from '../model/figure';
import { Model } from '../model/model';
import { equationOf, isFixed, numbersIn, type Thing } from '../model/things';
import { unknownsBehind, type Problem } from '../statement/problem';
import { WORD_NAMES, type Word } from '../statement/vocabulary';
import { isAngle, phraseOf, symbolFor } from './phrase';
import { inequalityOf, treeOfInterval, treeOfThing } from './print';
import { Sheet, styleOf } from './sheet';

const styled = (tree: Expression, problem: Problem): Expression => inStyle(styleOf(problem).numbers, tree);

/** A range is written with inequalities, since (1, 3) could be a point. */
export function answerLines(result: Result): Expression[] {
  const { things, intervals, problem } = result;
  const asked = intervals.length > 0 && askedOf(result);
  const name = (asked && symbolFor(asked)) || nameTree(new Sheet(problem, () => {}).valueName());
  return [
    ...things.filter(({ kind }) => kind !== 'word').map(treeOfThing),
    ...intervals.map((interval) => inequalityOf(name, interval)),
  ].map((line) => styled(line, problem));
}

/** What the question is about, as it was stated. */
export function askedOf({ problem, rows, solutions: [solution] }: Result): Thing | undefined {
  const row = rows.at(-1) ?? 0;
  return solution?.model.row(row).things[0] ?? new Model(problem).row(row).things[0];
}

const isSurd = ({ top, bottom }: Quantity): boolean => top instanceof Surd && bottom.length === 0;

function writtenOf(thing: Thing, inDegrees: boolean): Written {
  const formula: Written = { kind: 'formula', value: inStyle('fraction', treeOfThing(thing)) };
  if (!isFixed(thing)) return formula;
  if (thing.kind === 'number' && inDegrees)
    return { kind: 'number', value: realIn(thing.value.div(PI).mul(180)) };
  if (!numbersIn(thing).every(isSurd)) return formula;
  if (thing.kind === 'number') return { kind: 'number', value: realIn(thing.value) };
  if (thing.kind === 'point') return { kind: 'point', value: realPointIn(thing) };
  const polynomial = thing.kind !== 'word' && thing.kind !== 'segment' && polynomialIn(equationOf(thing));
  return polynomial ? { kind: 'equation', value: tidyEquation(polynomial) } : formula;
}

export function answerMarks(answer: Answer): Mark[] {
  if (answer.kind === 'several') return answer.value.flatMap(answerMarks);
  return answer.kind === 'point'
    ? [dotMark(answer.value)]
    : answer.kind === 'equation'
      ? curveMarks(answer.value)
      : [];
}

const WORDS: Readonly<Record<string, readonly Word[]>> = {
  point: ['inside', 'on', 'outside'],
  line: ['misses', 'touches', 'cuts'],
  circle: ['apart', 'touches outside', 'cuts', 'touches inside', 'contained'],
  Type: ['circle', 'not a circle'],
};

export const SEVERAL: Text = {
  en: 'If there are several, put “or” between them.',
  zh: '若有多个解，用“或”连接。',
};

const HINT: Text = {
  en: 'Sketch the figure. What does each given tell you about it?',
  zh: '先画出图形。每个已知条件告诉了你什么？',
};

function promptOf({ asking }: Result, asked: Thing | undefined): Text {
  const { en, zh } = phraseOf(asked);
  const isPath = asked && ['line', 'circle', 'curve'].includes(asked.kind);
  return {
    find: isPath
      ? { en: `Find the equation of ${en}.`, zh: `求${zh}的方程。` }
      : isAngle(asked)
        ? { en: `Find ${en}, in degrees.`, zh: `求${zh}的度数。` }
        : { en: `Find ${en}.`, zh: `求${zh.trimEnd()}。` },
    min: { en: `Find the least value of ${en}.`, zh: `求${zh}的最小值。` },
    max: { en: `Find the greatest value of ${en}.`, zh: `求${zh}的最大值。` },
    range: {
      en: `Find the range of ${en}, as an interval or an inequality.`,
      zh: `求${zh}的取值范围，用区间或不等式表示。`,
    },
    locus: { en: `Find the equation of the path of ${en}.`, zh: `求${zh}的轨迹方程。` },
  }[asking];
}

/** The letters by which an answer may be labeled. */
function labelsOf(asked?: Thing): string[] {
  if (isAngle(asked)) return ['θ'];
  const usual = {
    Radius: ['r'],
    Distance: ['d'],
    Chord: ['L'],
    Slope: ['k', 'm'],
    Area: ['S', 'A'],
    x: ['x'],
    y: ['y'],
  }[asked?.word ?? ''];
  return [...(asked?.name ? [asked.name] : []), ...(usual ?? [])];
}

/** The one ask for a solved question's final answer. */
export function finalAsk(result: Result): Query {
  const { problem, rows, things, intervals, asking } = result;
  const asked = askedOf(result);
  const prompt = promptOf(result, asked);
  const [first] = things;
  if (first?.kind === 'word') {
    const usual = WORDS[asked?.word === 'Type' ? 'Type' : (asked?.from?.[0]?.kind ?? '')] ?? [];
    const says = things.flatMap((thing) => (thing.kind === 'word' ? thing.says : []));
    const either = (language: keyof Text): string =>
      says.map((word) => WORD_NAMES[word][language]).join(language === 'en' ? ' or ' : '或');
    const options = {
      ...Object.fromEntries(usual.map((word) => [word, WORD_NAMES[word]])),
      [says.join()]: { en: either('en'), zh: either('zh') },
    };
    return askChoice({ prompt, hint: HINT, options, answer: says.join(), mistakes: [] });
  }
  const each = things.map((thing) => writtenOf(thing, isAngle(asked)));
  // The form of the ask must not tell how many solutions there are.
  const mayBeSeveral =
    asking === 'find' &&
    (unknownsBehind(problem, rows.at(-1) ?? 0).length > 0 ||
      ['Intersect', 'Tangent'].includes(asked?.name ? '' : (asked?.word ?? '')));
  const answer: Answer =
    intervals.length > 0
      ? { kind: 'range', value: intervals.map((interval) => styled(treeOfInterval(interval), problem)) }
      : each[0] && each.length === 1 && !mayBeSeveral
        ? each[0]
        : { kind: 'several', value: each };

  return {
    kind: 'write',
    prompt: answer.kind === 'several' ? sentences(prompt, SEVERAL) : prompt,
    hint: HINT,
    answer,
    mistakes: [],
    asks: labelsOf(asked),
    isLength: ['Radius', 'Distance', 'Chord'].includes(asked?.word ?? '') && answer.kind === 'number',
    draw: answerMarks,
  };
}
