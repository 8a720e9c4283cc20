import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { curveOf } from '../../src/algebra';
import { LESSONS } from '../../src/lessons/catalog';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { treeOf } from '../../src/notation/math';
import { plain, plainProse } from '../../src/notation/plain';
import { rightAnswer } from '../../src/player/ask/AnswerText';
import { PracticeFigure } from '../../src/player/practice/PracticeFigure';
import { workQuestion } from '../../src/player/practice/workQuestion';
import { writtenAnswer } from '../../src/derivation/answer';
import { dealQuestion, drawQuestion, typesAt } from '../../src/practice/deal';
import { markAnswer, markText } from '../../src/practice/marking';
import { LEVELS } from '../../src/practice/seed';
import { sceneFromQuery, sceneToQuery } from '../../src/scene/link';
import { factsOfQuestion } from '../support/glossary';
import { statesAnswer } from '../support/statesAnswer';
import { checkMath, checkText } from '../support/tidyMath';
import { expectTrue } from '../support/truth';

// What every type of question must do.

const DRAWS = 12;

const written = (question, answer) =>
  answer.kind === 'choice' ? answer.value : plain(writtenAnswer(answer, question.form));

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
          const make = vi.fn(type.make);
          const question = drawQuestion({ ...type, make }, { set: 'test', level, number: index + 1 });
          return {
            type,
            question,
            worked: workQuestion(lesson, question),
            tries: make.mock.calls.length,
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

  // At one usable draw in 20, a seed that finds none is a one in 10¹¹ chance.
  test('finds usable numbers in a few draws', () => {
    for (let start = 0; start < drawn.length; start += DRAWS) {
      const tries = drawn.slice(start, start + DRAWS).reduce((sum, item) => sum + item.tries, 0);
      expect(tries / DRAWS, drawn[start].about).toBeLessThan(20);
    }
  });

  test('marks the right answer right, and the controls can reach it', () => {
    for (const { question, about } of drawn) {
      expect(give(question, question.answer).outcome, about).toBe('right');
      if (question.options) expect(question.options, about).toHaveProperty(question.answer.value);
      for (const number of question.dragBy ? draggedNumbers(question.answer) : [])
        expect(number.rational?.divisible(exact(question.dragBy)), about).toBe(true);
    }
  });

  test('takes back whatever it prints as the answer, and nothing with another number in it', () => {
    for (const { question, worked, about } of drawn.filter(({ question }) => !question.options)) {
      // The lines of working whose last part is the answer, such as (a, b) = (3, 4) or r = √13 ≈ 3.61.
      const lines = worked.steps
        .slice(-1)
        .flatMap(({ numbers = [], conclusion }) => [...numbers, ...(conclusion?.lines ?? [])])
        .filter((line) => treeOf(line).kind !== 'row')
        .flatMap((line) => ['ab', 'hk'].map((letters) => plain(line, { letters })))
        .filter(
          (line) =>
            line.includes('=') &&
            line.split(/[=≈]/).some((part) => part.trim() === written(question, question.answer)),
        );
      for (const printed of [...Object.values(plainProse(rightAnswer(question))), ...lines.slice(-1)]) {
        expect(markText(question, printed).outcome, `${about} ${printed}`).toBe('right');
        const changed = printed.replace(/\d+(?=\D*$)/, (digits) => String(Number(digits) + 3));
        expect(markText(question, changed).outcome, `${about} ${changed}`).not.toMatch(
          /right|rounded|unsimplified/,
        );
      }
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

  test('has a name for every wrong choice', () => {
    for (const { question, about } of drawn.filter(({ question }) => question.options))
      expect(
        [question.answer, ...question.mistakes.map(({ gives }) => gives)].map(({ value }) => value).sort(),
        about,
      ).toEqual(Object.keys(question.options).sort());
  });

  test('typesets its texts, and draws its answers', () => {
    const texts = drawn.flatMap(({ question: { prompt, hint, mistakes, options = {} } }) => [
      prompt,
      hint,
      ...mistakes.map(({ says }) => says),
      ...Object.values(options),
    ]);
    new Map(texts.map((text) => [text.en, text])).forEach((text) => checkText(text));
    for (const { question, about } of drawn.filter((_, index) => index % 3 === 0)) {
      const { mistakes } = question;
      const picture = (
        <PracticeFigure
          question={question}
          attempt={{
            ask: question,
            isClosed: true,
            misses: 1,
            marking: { outcome: 'wrong', given: mistakes[0]?.gives },
          }}
        />
      );
      expect(renderToStaticMarkup(picture), about).not.toMatch(/NaN|Infinity|undefined/);
    }
  });

  test('has working that the lesson can show', () => {
    for (const { question, worked, about } of drawn) {
      expect(sceneFromQuery(lesson.fields, sceneToQuery(worked.scene)).problems, about).toEqual([]);
      const { steps } = worked.working;
      for (const step of [question.working.from, question.working.until, ...(question.working.only ?? [])])
        expect([undefined, ...steps.map(({ name }) => name)], about).toContain(step);
    }
  });

  test('has working that is true as printed, and reaches the answer', () => {
    for (const { type, question, worked, about } of drawn) {
      const { answer, working } = question;
      for (const { title, why, numbers } of [working.before, working.after].filter(Boolean)) {
        [title, why].forEach(checkText);
        numbers.forEach(checkMath);
      }
      // The steps that it leaves out still say what the letters are.
      const own = worked.steps.filter(({ name }) => !worked.working.steps.some((step) => step.name === name));
      expectTrue(
        [...worked.working.steps, ...own],
        factsOfQuestion(slug, type, worked.working.solution, question),
        about,
      );
      if (answer.kind !== 'choice') expect(statesAnswer(worked.steps, answer), about).toBe(true);
      else if ('touching' in question.options)
        expect(worked.working.outcome.verdict, about).toBe(answer.value);
    }
  });

  test('cannot be passed by always choosing the same option', () => {
    for (const type of types) {
      const answers = drawn
        .filter((item) => item.type === type && item.question.options)
        .map(({ question }) => question.answer.value);
      for (const option of new Set(answers))
        expect(answers.filter((answer) => answer === option).length, `${type.name}: ${option}`).toBeLessThan(
          0.75 * answers.length,
        );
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
