import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, describe, expect, test } from 'vitest';
import { curveOf } from '../../src/algebra';
import { LESSONS } from '../../src/lessons/catalog';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { plain, plainProse } from '../../src/notation/plain';
import { PracticeFigure } from '../../src/player/practice/PracticeFigure';
import { presetScene, workOut } from '../../src/player/working';
import { answerTex } from '../../src/practice/answer';
import { dealQuestion, drawQuestion, typesAt } from '../../src/practice/deal';
import { markAnswer, markText } from '../../src/practice/marking';
import { LEVELS } from '../../src/practice/seed';
import { sceneFromQuery, sceneToQuery } from '../../src/scene/link';
import { checkText } from '../support/tidyMath';

// What every type of question must do.

const DRAWS = 12;

const written = (question, answer) =>
  answer.kind === 'choice' ? answer.value : plain(answerTex(answer, question.form));

/** Gives an answer as a student would: typed, unless it is chosen. */
const give = (question, answer) =>
  answer.kind === 'choice' ? markAnswer(question, answer) : markText(question, written(question, answer));

/** What a drag has to land on. */
function draggedNumbers({ kind, value }) {
  if (kind === 'point') return [value.x, value.y];
  const { center, radiusSquared } = curveOf(value);
  return [center.x, center.y, Surd.sqrt(radiusSquared.rational)];
}

describe.each(LESSONS.filter((entry) => entry.loadQuestions))('$slug', ({ slug, load, loadQuestions }) => {
  let lesson;
  let types;
  let drawn;
  beforeAll(async () => {
    [lesson, types] = await Promise.all([load(), loadQuestions()]);
    drawn = LEVELS.flatMap((level) =>
      typesAt(types, level).flatMap((type) =>
        Array.from({ length: DRAWS }, (_, index) => {
          const question = drawQuestion(type, { set: 'test', level, number: index + 1 });
          return {
            type,
            question,
            about: `${type.name} at level ${level}: ${plainProse(question.prompt).en}`,
          };
        }),
      ),
    );
  });

  test('has several kinds of question at each level, with varied numbers', () => {
    for (const level of LEVELS) expect(typesAt(types, level).length).toBeGreaterThan(1);
    expect(new Set(drawn.map(({ about }) => about)).size).toBeGreaterThan(drawn.length / 2);
  });

  test('marks the right answer right, and the controls can reach it', () => {
    for (const { question, about } of drawn) {
      expect(give(question, question.answer).outcome, about).toBe('right');
      if (question.options) expect(question.options, about).toHaveProperty(question.answer.value);
      for (const number of question.dragBy ? draggedNumbers(question.answer) : [])
        expect(number.rational?.divisible(exact(question.dragBy)), about).toBe(true);
    }
  });

  test('marks each modeled mistake wrong, and names it', () => {
    for (const { question, about } of drawn)
      for (const { name, gives } of question.mistakes)
        expect(give(question, gives), about).toMatchObject({ outcome: 'wrong', mistake: { name } });
    const withMistakes = drawn.filter(({ question }) => question.mistakes.length > 0);
    expect(new Set(withMistakes.map(({ type }) => type.name))).toEqual(
      new Set(types.map(({ name }) => name)),
    );
  });

  test('typesets its texts, and draws its answers', () => {
    for (const { question, about } of drawn) {
      const { prompt, hint, mistakes, options = {} } = question;
      [prompt, hint, ...mistakes.map(({ says }) => says), ...Object.values(options)].forEach(checkText);
      const picture = <PracticeFigure question={question} committed wrong={mistakes[0]?.gives} />;
      expect(renderToStaticMarkup(picture), about).not.toMatch(/NaN|Infinity|undefined/);
    }
  });

  test('has working that the lesson can show', () => {
    for (const { question, about } of drawn) {
      const scene = presetScene(lesson, question.working);
      expect(sceneFromQuery(lesson.fields, sceneToQuery(scene)).problems, about).toEqual([]);
      const { steps } = workOut(lesson, scene);
      for (const step of [question.working.from, question.working.until])
        expect([undefined, ...steps.map(({ name }) => name)], about).toContain(step);
    }
  });

  // A teacher's link or answer key must go on giving the same questions.
  test('deals from a seed what it always has', async () => {
    const answers = LEVELS.map((level) =>
      Array.from({ length: 8 }, (_, index) => {
        const question = dealQuestion(types, { set: 'frozen', level, number: index + 1 });
        return written(question, question.answer);
      }).join(' | '),
    );
    await expect(`${answers.join('\n')}\n`).toMatchFileSnapshot(`../fixtures/seeds-v1/${slug}.txt`);
  });
});
