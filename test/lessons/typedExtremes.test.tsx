import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { statedAnswer } from '../../src/derivation/answer';
import { plain } from '../../src/notation/plain';
import { markText } from '../../src/practice/marking';
import { linesOf } from '../../src/derivation/step';
import { toTex } from '../../src/notation/tex';
import { findLesson } from '../../src/lessons/catalog';
import { exact } from '../../src/math/fraction';
import { positionFromQuery } from '../../src/player/session/position';
import { workOut } from '../../src/lesson/working';
import { Stage } from '../../src/stage/view/Stage';

// Equations at the edge of what the reader takes.

const CIRCLES = [
  'x^2+y^2=999999999999999^2',
  'x^2+y^2=0.00000000000001^2',
  '(x-99999999999)^2+y^2=0.000001',
  'x^2+y^2=√2-1.41421356237309',
  '(1+√2+√3)(x^2+y^2)+√6x=999983',
];
const LINES = ['y=999999999999999x', '0.00000000000001x=1', 'y=√5x+√7'];
const OTHERS = ['y=x^6+99999999999999', 'x^2+99999999999999y^2=0.000001', 'xy=0', 'x^4+y^4=-1', '0=0', '1=2'];

test.each([
  ...[...CIRCLES, ...LINES, ...OTHERS].map((eq) => ['general-form', { eq }]),
  ...LINES.map((line) => ['three-points', { given: 'tangent', line }]),
  ...CIRCLES.map((circle) => ['line', { ask: 'tangent', circle }]),
  ...CIRCLES.map((circle, index) => ['line', { circle, line: LINES[(index + 1) % LINES.length] }]),
])('%s works and draws %j', async (slug, query) => {
  const lesson = await findLesson(slug).load();
  const { position, problems } = positionFromQuery(lesson, query);
  expect(problems).toEqual([]);
  const { solution, steps, step, reached } = workOut(lesson, position.scene, 'all');
  const picture = renderToStaticMarkup(
    <Stage label={lesson.question} snap={exact(0.5)}>
      <lesson.Figure
        solution={solution}
        step={step.name}
        reached={reached}
        concealed={false}
        edit={() => {}}
      />
    </Stage>,
  );
  const words = JSON.stringify(steps.map(({ title, why, conclusion }) => [title, why, conclusion?.text]));
  expect(picture + words + steps.flatMap(linesOf).map(toTex).join()).not.toMatch(/NaN|Infinity|undefined/);
});

test.each([
  ['three-points', 'center', { p: '999.9999,√2', q: '-0.0007,-987.6543', third: '√3,0.1234' }],
  ['guard', 'lap', { from: '-999.9999,0.0007', to: '987.6543,12.3457', hero: '0.1234,777.7771' }],
])(
  '%s states an answer to %s that can be typed back, however long it is exactly',
  async (slug, name, query) => {
    const lesson = await findLesson(slug).load();
    const { position, problems } = positionFromQuery(lesson, query);
    expect(problems).toEqual([]);
    const ask = workOut(lesson, position.scene, name).step.ask();
    expect(markText(ask, plain(statedAnswer(ask.answer))).outcome).toBe('rounded');
  },
);
