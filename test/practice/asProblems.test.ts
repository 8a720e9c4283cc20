import { expect, test } from 'vitest';
import type { Answer } from '../../src/derivation/answer';
import { findLesson } from '../../src/lessons/catalog';
import { polynomialOf } from '../../src/notation/arithmetic';
import { plain } from '../../src/notation/plain';
import { drawQuestion } from '../../src/practice/deal';
import { LEVELS } from '../../src/practice/seed';
import { checkWorking } from '../../src/solver';

const WORDS = {
  'test-point': { apart: 'outside', touching: 'on', overlapping: 'inside' },
  'is-it-a-circle': {
    circle: 'it is a circle',
    point: 'not a circle',
    empty: 'not a circle',
    other: 'not a circle',
  },
  'do-they-collide': { apart: 'apart', touching: 'touch', overlapping: 'intersect' },
  position: {
    apart: 'misses',
    touching: 'touches',
    overlapping: 'cuts',
    separate: '外离',
    externallyTangent: '外切',
    intersecting: '相交',
    internallyTangent: '内切',
    contained: '内含',
  },
};

function written(answer: Answer, type: string, rows: readonly string[]): string {
  if (answer.kind === 'choice') return WORDS[type][answer.value] ?? answer.value;
  if (answer.kind === 'equation') return `${plain(polynomialOf(answer.value))} = 0`;
  if (answer.kind === 'point') return `(${plain(answer.value.x)}, ${plain(answer.value.y)})`;
  return rows.at(-1) === 'range c' ? `c < ${plain(answer.value)}` : plain(answer.value);
}

test.each(['equation', 'general-form', 'three-points', 'line', 'two-circles'])(
  'in %s, a question’s answer is a right line of its problem',
  async (slug) => {
    const types = await findLesson(slug).loadQuestions();
    const marked = types.flatMap((type) =>
      (type.levels ?? LEVELS).flatMap((level) =>
        [1].flatMap((number) => {
          const { answer, working, dragBy } = drawQuestion(type, { set: 'check', level, number });
          if (!working.problem && dragBy) return [];
          const rows = typeof working.problem === 'function' ? working.problem('hk') : working.problem;
          const line = written(answer, type.name, rows);
          return [
            [type.name, ...rows, line, checkWorking(rows.join('\n'), [line]).marks[0].status].join(' | '),
          ];
        }),
      ),
    );
    expect(marked.length).toBeGreaterThan(10);
    expect(marked.filter((one) => !one.endsWith('right'))).toEqual([]);
  },
);
