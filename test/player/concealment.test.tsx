import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { findLesson, LESSONS } from '../../src/lessons/catalog';
import { plain } from '../../src/notation/plain';
import { Announcer } from '../../src/player/figure/Announcer';
import CodeTab from '../../src/player/code/CodeTab';
import { Handout } from '../../src/player/print/Handout';
import { LessonPage } from '../../src/player/page/LessonPage';
import { positionFromQuery, positionToQuery } from '../../src/player/session/position';
import Presenter from '../../src/player/present/Presenter';
import { stepDeck } from '../../src/player/present/stepping';
import { currentWorking, SessionContext } from '../../src/player/session/session';
import { createLessonStore } from '../../src/player/session/store';
import { presetScene, spokenState, workAt, workOut } from '../../src/lesson/working';
import { parseAddress } from '../../src/scene/link';
import * as language from '../../src/reader/language';
import { scenesOf } from '../support/scenes';

async function open(link) {
  const { slug, query } = parseAddress(`#/${link}`);
  const entry = findLesson(slug);
  const lesson = await entry.load();
  const { position, problems } = positionFromQuery(lesson, query);
  return { entry, lesson, problems, store: createLessonStore(lesson, position) };
}

const show = (session, view) =>
  act(async () => render(<SessionContext value={session}>{view}</SessionContext>));

/** All that can be read or heard: each run of words, label and value, and each formula whole. */
function readPage() {
  const words = new Set();
  const formulas = new Set();
  const walk = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return void words.add(node.data.trim());
    if (node.dataset?.tex) return void formulas.add(node.textContent);
    for (const name of ['aria-label', 'aria-valuetext', 'title']) words.add(node.getAttribute?.(name) ?? '');
    node.childNodes.forEach(walk);
  };
  walk(document.body);
  return { words: [...words], formulas: [...formulas] };
}

/** Sentences without their numbers and symbols, so that only the wording is left to compare. */
const wordingOf = (text) =>
  text
    // Speech has words for ≈, ² and √, which are symbols all the same.
    .replace(/is about|约等于|[xy)] (squared|的平方)|(root|根号) (?=[\d(])/g, '')
    .split(/[.。](?!\d)/)
    .map((sentence) => sentence.match(/\p{Script=Han}+|\b[A-Za-z][a-z]{2,}/gu)?.join(' '))
    .filter(Boolean);

/** The switches that a reader can see. Scenes that share them ask the same question. */
const questionOf = ({ fields }, scene) =>
  Object.entries(fields)
    .map(([name, { kind, hidden }]) => (kind === 'choice' && !hidden ? scene[name] : ''))
    .join();

/** Wording that changes with the scene, but not with its verdict. */
const HARMLESS = {
  equation: /dog|parentheses|negative|sign|小狗|括号|负/,
  // The line of positions lists other ones when the radii are equal.
  'two-circles': /^(Contained|Internally tangent|Identical|内含|内切|重合)$/,
  guard: /walking|standing still|正走向|原地不动/,
  rectangle: /that stretch|这一段/,
  segment: /^Its closest point|最近点约?是$/,
  'rotated-rectangle': /crate frame|木箱坐标系中/,
  polygon: /Here are the nearest|条边中最近的/,
};

const sayBoth = ({ en, zh }) => `${en}。${zh}`;

/** Steps through a scene on the page, the presenter, the handout and the Code tab, in both languages at once. */
async function visit(entry, lesson, scene, concealed) {
  const useSay = vi.spyOn(language, 'useSay').mockReturnValue(sayBoth);
  const store = createLessonStore(lesson, { scene, concealed });
  const session = { entry, lesson, store };
  const spoken = sayBoth(spokenState(lesson, currentWorking(session)));
  await show(
    session,
    <>
      <LessonPage />
      <Presenter />
      <Handout />
      {entry.loadCode && <CodeTab onOverlay={() => {}} />}
    </>,
  );
  const pages = currentWorking(session).steps.map(({ name }) => {
    act(() => store.getState().show({ step: name }));
    return readPage();
  });
  const examples = [...document.querySelectorAll('.presets option:not([disabled])')].map(
    (option) => option.textContent,
  );
  cleanup();
  useSay.mockRestore();
  return {
    scene,
    examples,
    question: questionOf(lesson, scene),
    wording: new Set([...new Set([spoken, ...pages.flatMap(({ words }) => words)])].flatMap(wordingOf)),
    formulas: new Set(pages.flatMap(({ formulas }) => formulas)),
  };
}

/** What one scene shows, and another that asks the same question does not. */
const particular = (visits, visited, part) =>
  [...visited[part]].filter((item) =>
    visits.some((other) => other.question === visited.question && !other[part].has(item)),
  );

/** The formulas of a scene's answer that are on its pages. */
function answersShown(lesson, visits, visited) {
  const { steps, solution } = workOut(lesson, visited.scene);
  const given = steps.flatMap(({ numbers = [] }) => numbers);
  const answers = steps
    .flatMap(({ name, conclusion }) => [
      ...(conclusion?.lines ?? []),
      lesson.outcome(solution, name)?.comparison,
    ])
    .filter((line) => line && !given.some((number) => plain(number) === plain(line)))
    .map((line) => plain(line).replaceAll(/_(\w)/g, '$1'));
  return particular(visits, visited, 'formulas').filter((formula) => answers.includes(formula));
}

const examplesOf = (lesson) => [{}, ...lesson.presets].map((preset) => presetScene(lesson, preset));

// Parts that come on demand would otherwise be missing from the first page only.
beforeAll(async () => {
  await show(await open('equation'), <LessonPage />);
  await screen.findByLabelText('Equation');
  cleanup();
});

describe.each(LESSONS)('$slug with the verdict hidden', (entry) => {
  let lesson;
  beforeAll(async () => {
    lesson = await entry.load();
    await entry.loadCode?.();
  });

  test('has the same steps whatever the verdict', () => {
    const outlines = new Map();
    for (const scene of [...examplesOf(lesson), ...fc.sample(scenesOf(lesson), 60)]) {
      const outline = workAt(lesson, { scene, concealed: true }).steps.map(({ name, title }) => [
        name,
        title,
      ]);
      const question = questionOf(lesson, scene);
      if (!outlines.has(question)) outlines.set(question, outline);
      expect(outline).toEqual(outlines.get(question));
    }
  });

  test('keeps a link to any step, and shows that step once revealed', () => {
    const tried = new Set();
    for (const scene of examplesOf(lesson))
      for (const { name } of workOut(lesson, scene).steps) {
        const place = `${questionOf(lesson, scene)} ${name}`;
        if (tried.has(place)) continue;
        tried.add(place);
        const query = positionToQuery(lesson, { scene, step: name, concealed: true }, 'en');
        const { position, problems } = positionFromQuery(lesson, query);
        expect(problems).toEqual([]);
        expect(workAt(lesson, { ...position, concealed: false }).step.name).toBe(name);
      }
  });

  test('reads the same whatever the verdict', async () => {
    const visits = [];
    for (const scene of [...examplesOf(lesson), ...fc.sample(scenesOf(lesson), 1)])
      visits.push(await visit(entry, lesson, scene, true));
    for (const visited of visits) {
      const telling = particular(visits, visited, 'wording').filter(
        (phrase) => !HARMLESS[entry.slug]?.test(phrase),
      );
      expect(telling).toEqual([]);
      expect(answersShown(lesson, visits, visited)).toEqual([]);
      expect(visited.examples).toHaveLength(lesson.presets.length);
      for (const name of visited.examples) expect(name).toMatch(/^Example \d+。示例 \d+$/);
    }
  });
});

test('the same reading finds a verdict that is shown', async () => {
  const { entry, lesson } = await open('segment');
  const visits = [];
  for (const scene of examplesOf(lesson).slice(0, 2)) visits.push(await visit(entry, lesson, scene, false));
  expect(particular(visits, visits[1], 'wording')).toEqual(
    expect.arrayContaining(['Overlapping', 'The closest point inside the saucer hit']),
  );
  expect(particular(visits, visits[1], 'wording')).toContain('重叠');
  expect(answersShown(lesson, visits, visits[1])).not.toEqual([]);
  expect(visits[0].examples.join()).toContain('Straight through');
});

test('a link to a later step waits on the last one shown, and goes on when revealed', async () => {
  await show(await open('line?ask=tangent&step=tangent&hide=verdict'), <LessonPage />);
  expect(document.body.textContent).toContain('1 of 1');
  expect(document.body.textContent).not.toContain('Write both tangents');
  fireEvent.click(screen.getByRole('button', { name: 'Reveal' }));
  expect(document.querySelector('[aria-current=step]').textContent).toContain('Write both tangents');
  expect(document.body.textContent).toContain('Two tangents');
});

test('a hidden link is not refused for a step that its verdict leaves out, only for one that is unknown', async () => {
  const inside = 'line?ask=tangent&circle=x^2%2By^2=9&p=1,1&hide=verdict';
  expect((await open(`${inside}&step=slope`)).problems).toEqual([]);
  expect((await open(`${inside}&step=nonsense`)).problems).toMatchObject([{ key: 'step' }]);
});

const NO_SLIDE = [undefined, () => {}];

test('a clicker steps up to the vote, reveals, and goes on', async () => {
  const session = await open('three-points?hide=verdict');
  const presses = Array.from({ length: 4 }, () => {
    stepDeck(session, NO_SLIDE).forward();
    const { step, concealed } = currentWorking(session);
    return [step.name, concealed];
  });
  expect(presses).toEqual([
    ['second-bisector', true],
    ['center', true],
    ['center', false],
    ['radius', false],
  ]);
});

test('going back from a saved scene that waits for the reveal leaves the scene', async () => {
  const session = await open('three-points?step=equation&hide=verdict');
  const scene = { ...session, place: { saved: { step: 'equation' } }, previous: { slug: 'blast' } };
  expect(stepDeck(scene, NO_SLIDE).back()).toBe(false);
  expect(stepDeck(session, NO_SLIDE).back()).toBe(true);
});

test('hiding silences the spoken verdict at once, even in motion', async () => {
  const session = await open('guard');
  await show(session, <Announcer id="speech" />);
  expect(screen.getByRole('status').textContent).toContain('squared radius');
  act(() => session.store.getState().setPlaying(true));
  act(() => session.store.getState().show({ concealed: true }));
  expect(screen.getByRole('status').textContent).not.toContain('squared radius');
});

test('the code gives no value until the reveal', async () => {
  const session = await open('tunneling?step=discriminant&hide=verdict');
  await session.entry.loadCode();
  await show(session, <CodeTab onOverlay={() => {}} />);
  const { discriminant } = currentWorking(session).solution.shot;
  await screen.findByText('Copy');
  expect(document.body.textContent).not.toContain(String(Number(discriminant)));
  act(() => session.store.getState().show({ concealed: false }));
  expect(document.body.textContent).toContain(String(Number(discriminant)));
});
