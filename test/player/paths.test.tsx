import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { hasVariable } from '../../src/algebra/expression';
import { sameAnswer, writtenAnswer } from '../../src/derivation/answer';
import { LANGUAGES } from '../../src/i18n/language';
import { askOf, sceneAt, stopsOf } from '../../src/lesson/path';
import { presetScene } from '../../src/lesson/working';
import { LESSONS } from '../../src/lessons/catalog';
import { exact } from '../../src/math/fraction';
import { plain, plainProse } from '../../src/notation/plain';
import { PathWalk } from '../../src/player/learn/PathWalk';
import { drawNamed } from '../../src/practice/deal';
import { chooseLanguage } from '../../src/reader/language';
import { setPreference, useProfile } from '../../src/reader/profile';
import { applyChanges } from '../../src/scene/limits';
import { checkAsk } from '../support/asks';

// What every guided path must do. It is walked as a learner would, who makes every listed mistake first.

vi.mock('../../src/stage/view/useElementSize', () => ({
  useElementSize: () => ({ width: 360, height: 360 }),
}));

const all = (selector) => [...document.querySelectorAll(selector)];
const status = () => document.querySelector('[data-ask]').dataset.ask;
const pressMain = () => fireEvent.click(document.querySelector('.ask-bar .primary'));

/** A formula counts as one word, and two Chinese characters do. */
function wordCount() {
  const page = document.querySelector('.learn').cloneNode(true);
  page.querySelectorAll('svg, [hidden], .visually-hidden, details').forEach((part) => part.remove());
  page.querySelectorAll('.formula').forEach((formula) => formula.replaceWith(' x '));
  page.querySelectorAll('button, a, strong, p, h1').forEach((part) => part.append(' '));
  return (page.textContent.match(/[\p{sc=Latin}\d’]+|\p{sc=Han}{1,2}/gu) ?? []).length;
}

/** A point with roots in it cannot be placed. */
const canGive = (ask, { value }) => ask.kind !== 'place' || (value.x.rational && value.y.rational);

function give(ask, answer, language) {
  if (ask.kind === 'predict') {
    const label = plainProse(ask.options[answer.value])[language];
    return fireEvent.click(
      all('.options button').find((button) => button.textContent === label) ??
        all('.options button')[Object.keys(ask.options).indexOf(answer.value)],
    );
  }
  const inputs = all(
    ask.kind === 'fill'
      ? '.blank-input'
      : ask.kind === 'place'
        ? '.ask .number-input'
        : '.ask .math-input input',
  ).slice(ask.kind === 'write' ? -1 : 0);
  const texts =
    answer.kind === 'blanks'
      ? answer.value.map((part) => plain(part))
      : [plain(writtenAnswer(answer, ask.form))];
  texts.forEach((text, index) => {
    fireEvent.change(inputs[index], { target: { value: text } });
    fireEvent.blur(inputs[index]);
  });
  pressMain();
}

/** The ways in which this answer would stand on the page, if it had been given away. */
function tellings({ answer, line, form }) {
  if (!answer || answer.kind === 'choice') return [];
  const parts = answer.kind === 'blanks' ? answer.value : [writtenAnswer(answer, form)];
  const isBare = (part) => answer.kind === 'number' || (answer.kind === 'blanks' && !hasVariable(part));
  const escaped = (part) =>
    plain(part)
      .replaceAll(' ', '')
      .replace(/[()+|^./[\]]/g, '\\$&');
  return [
    ...parts.filter((part) => plain(part).length > 1 || isBare(part)),
    ...(line && line.kind !== 'blank' ? [line] : []),
  ].map(
    (part) => new RegExp(part !== line && isBare(part) ? `[=≈]${escaped(part)}(?![\\d./√])` : escaped(part)),
  );
}

function expectNotToldYet(ask, language, about) {
  const figure = all('.learn-figure .label, .learn-figure [role="status"]').map((part) =>
    part.textContent.replaceAll(' ', ''),
  );
  const prompt = plainProse(ask.prompt)[language].replaceAll(' ', '');
  for (const telling of tellings(ask).filter((pattern) => !pattern.test(prompt)))
    expect(
      figure.filter((text) => telling.test(text)),
      about,
    ).toEqual([]);
  expect(all('.feedback[data-outcome="right"], .right-answer, [data-verdict], .more'), about).toEqual([]);
  if (ask.why) expect(document.body.textContent, about).not.toContain(plainProse(ask.why)[language]);
}

test('there are fifteen lessons, each with a path', () =>
  expect(LESSONS.filter((entry) => entry.loadPath)).toHaveLength(15));

describe.each(LESSONS)('$slug', (entry) => {
  let lesson;
  let path;
  let asks;
  beforeAll(async () => {
    const types = await entry.loadQuestions();
    [lesson, path] = await Promise.all([
      entry.load(),
      entry.loadPath(),
      import('../../src/player/learn/QuestionScreen'),
    ]);
    const onArrival = (one, index) => {
      const scene = sceneAt(lesson, path, index);
      return askOf(lesson, one, { solution: lesson.solve(scene), trail: [scene] });
    };
    asks = [
      ...path.screens.map(onArrival),
      ...path.questions.map(([name, level]) => drawNamed(types, name, { set: 'learn', level, number: 1 })),
    ];
  });
  beforeEach(() => setPreference({ paths: {}, goals: {} }));

  test('has six to ten screens of several kinds, three questions, and the lesson’s goals', () => {
    expect([6, 7, 8, 9, 10]).toContain(path.screens.length);
    expect(path.questions).toHaveLength(3);
    expect(new Set(stopsOf(path)).size).toBe(path.screens.length + 4);
    expect(new Set(asks.slice(0, -3).map(({ kind }) => kind)).size).toBeGreaterThan(2);
    expect(asks.slice(0, -3).filter(({ why }) => !why)).toEqual([]);
    const offered = path.screens.flatMap(({ tryIt }) => tryIt ?? []);
    expect(offered.length).toBeGreaterThan(0);
    expect(lesson.goals.map(({ name }) => name)).toEqual(expect.arrayContaining(offered));
  });

  test('has tasks that are not done on arrival, and that Show me does', () => {
    path.screens.forEach((one, index) => {
      const ask = asks[index];
      checkAsk(ask, one.name, { isStrict: true });
      if (ask.kind !== 'do') return;
      expect(ask.isDone, one.name).toBe(false);
      const start = sceneAt(lesson, path, index);
      const scene = applyChanges(lesson.fields, start, one.showMe);
      if (!ask.isEvent)
        expect(
          askOf(lesson, one, { solution: lesson.solve(scene), trail: [start, scene] }).isDone,
          one.name,
        ).toBe(true);
    });
  });

  test('offers no goal that its screen has met already', () => {
    const met = path.screens.filter((one, index) => {
      const goal = lesson.goals.find(({ name }) => name === one.tryIt);
      const scene = applyChanges(lesson.fields, sceneAt(lesson, path, index), one.showMe ?? {});
      return goal?.isMet(lesson.solve(scene), goal.needs ?? one.thenFigure ?? one.figure, scene);
    });
    expect(met.map(({ tryIt }) => tryIt)).toEqual([]);
  });

  test('moves only where that leaves the question as it is', () => {
    path.screens.forEach((one, index) => {
      if (!one.moves && !one.thenMoves) return;
      const start = sceneAt(lesson, path, index);
      const scene = applyChanges(lesson.fields, start, lesson.motion.advance(start, exact(0.7)));
      const moved = askOf(lesson, one, { solution: lesson.solve(scene, true), trail: [start, scene] });
      for (const part of ['prompt', 'why', 'answer', 'line'])
        expect(moved[part], one.name).toEqual(asks[index][part]);
    });
  });

  test('has steps that ask, on every example', () => {
    for (const preset of [{ name: 'opening' }, ...lesson.presets]) {
      const steps = lesson.steps(lesson.solve(presetScene(lesson, preset))).filter(({ ask }) => ask);
      expect(steps.length, preset.name).toBeGreaterThan(preset.scene ? 0 : 2);
      for (const step of steps) checkAsk(step.ask(), `${preset.name}, ${step.name}`);
    }
  });

  test.each(LANGUAGES)(
    'names each mistake, tells nothing early and takes the right answer, in %s',
    async (language) => {
      act(() => chooseLanguage(language));
      render(<PathWalk path={path} lesson={lesson} entry={entry} />);
      for (const [index, ask] of asks.entries()) {
        const about = stopsOf(path)[index];
        // What takes the answer comes after the question.
        await waitFor(() => expect(all('[data-ask="open"] .responses'), about).toHaveLength(1), {
          interval: 5,
          timeout: 10_000,
        });
        expect(wordCount(), about).toBeLessThanOrEqual(index === 0 ? 40 : 70);
        if (index === 0)
          expect(all('.learn :is(a, button, input, select, [data-handle])').length).toBeLessThanOrEqual(10);
        const { handles = [] } = path.screens[index] ?? {};
        expect(
          all('[data-handle]').map((handle) => handle.dataset.handle),
          about,
        ).toEqual(expect.arrayContaining([...handles]));
        expectNotToldYet(ask, language, about);

        const isByHand = ask.kind === 'do' || (ask.kind === 'place' && ask.answer.kind === 'equation');
        if (isByHand) fireEvent.click(screen.getByRole('button', { name: /^(Show me|看答案)$/ }));
        const mistakes = isByHand
          ? []
          : ask.mistakes.filter(({ gives }) => !sameAnswer(gives, ask.answer) && canGive(ask, gives));
        // Marking knows no language, so one walk makes them all.
        const wrong = language === 'en' ? mistakes : mistakes.slice(0, 1);
        for (const { gives } of wrong) {
          give(ask, gives, language);
          const named = wrong.find((mistake) => sameAnswer(mistake.gives, gives)).name;
          expect([status(), document.querySelector('.feedback')?.dataset.mistake], about).toEqual([
            'wrong',
            named,
          ]);
          expectNotToldYet(ask, language, about);
        }
        expect(all('.hint').length, about).toBe(Number(wrong.length > 1));
        if (!isByHand) give(ask, ask.answer, language);
        expect(status(), about).toBe(isByHand ? 'shown' : 'right');
        expect(document.body.innerHTML, about).not.toMatch(/NaN|undefined|\[object/);
        pressMain();
      }
      expect(all('.learn-finish')).toHaveLength(1);
      expect(useProfile.getState().paths[entry.slug]).toMatchObject({ at: 'end', isDone: true });
      cleanup();
    },
  );
});
