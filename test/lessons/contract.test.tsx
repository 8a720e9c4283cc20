import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/lessons/catalog';
import { exact } from '../../src/math/fraction';
import { positionFromQuery, positionToQuery } from '../../src/player/session/position';
import { presetScene, spokenState, workOut } from '../../src/lesson/working';
import { initialScene } from '../../src/scene/fields';
import { formatAddress, parseAddress, RESERVED_KEYS, sceneToQuery } from '../../src/scene/link';
import { Stage } from '../../src/stage/view/Stage';
import { factsOf } from '../support/glossary';
import { scenesOf } from '../support/scenes';
import { checkMath, checkText } from '../support/tidyMath';
import { expectTrue } from '../support/truth';
import { tryMutants } from '../support/truth/mutants';

// What every lesson in the catalog must do.

const warn = vi.spyOn(console, 'warn');
afterEach(() => expect(warn).not.toHaveBeenCalled());
afterAll(() => warn.mockRestore());

function draw(lesson, { solution, step, reached }, concealed = false) {
  return renderToStaticMarkup(
    <Stage label={lesson.question} snap={exact(1)}>
      <lesson.Figure
        solution={solution}
        step={step.name}
        reached={reached}
        concealed={concealed}
        edit={() => {}}
      />
    </Stage>,
  );
}

/** The scene is solved, and its steps are written, only once. */
function everyStep(lesson, scene, isMoving) {
  const { solution, steps } = workOut(lesson, scene, undefined, isMoving);
  const solved = { ...lesson, solve: () => solution, steps: () => steps };
  return steps.map(({ name }) => workOut(solved, scene, name));
}

const withBadge = ({ step, outcome }) => ({
  ...step,
  conclusion: { lines: [...(step.conclusion?.lines ?? []), ...(outcome ? [outcome.comparison] : [])] },
});

function checkScene(slug, lesson, scene, isMoving = false) {
  const query = positionToQuery(lesson, { scene, concealed: false }, 'en');
  const link = formatAddress({ slug: '', query });
  const { position, problems } = positionFromQuery(lesson, parseAddress(link).query);
  expect(problems, link).toEqual([]);
  expect(sceneToQuery(position.scene), link).toEqual(sceneToQuery(scene));

  const workings = everyStep(lesson, scene, isMoving);
  expectTrue(workings.map(withBadge), factsOf(slug, workings[0].solution), link);
  for (const working of workings) {
    const { step, outcome } = working;
    const lines = [step.letters, step.numbers, step.conclusion?.lines, outcome?.comparison]
      .flat()
      .filter(Boolean);
    lines.forEach(checkMath);
    [step.title, step.why, step.conclusion?.text, outcome?.reason, spokenState(lesson, working)]
      .filter(Boolean)
      .forEach(checkText);

    expect(draw(lesson, working), link).not.toMatch(/NaN|Infinity|undefined/);
    for (const goal of lesson.goals)
      expect(goal.isMet(working.solution, step.name, scene)).toBeTypeOf('boolean');
  }
}

describe.each(LESSONS)('$slug', ({ slug, load, loadNotes }) => {
  let lesson;
  let opening;
  beforeAll(async () => {
    lesson = await load();
    opening = initialScene(lesson.fields);
  });

  test('has its story, four to seven steps, presets and goals', () => {
    const goalTexts = lesson.goals.flatMap((goal) => [goal.prompt, goal.lesson]);
    [lesson.question, lesson.story, lesson.invitation ?? lesson.story, lesson.takeaway, ...goalTexts].forEach(
      checkText,
    );
    const { steps } = workOut(lesson, opening);
    expect([4, 5, 6, 7]).toContain(new Set(steps.map((step) => step.name)).size);
    expect(lesson.presets.length).toBeGreaterThan(2);
    expect([2, 3]).toContain(lesson.goals.length);
    expect(RESERVED_KEYS.filter((key) => key in lesson.fields)).toEqual([]);
  });

  test('has teaching notes for a 45-minute class', async () => {
    const { aim, timing, questions, mistakes } = await loadNotes();
    [aim, ...timing.map((part) => part.activity), ...questions.flatMap(Object.values), ...mistakes].forEach(
      checkText,
    );
    expect(timing.reduce((sum, part) => sum + part.minutes, 0)).toBe(45);
    expect(Math.min(questions.length, mistakes.length)).toBeGreaterThan(1);
  });

  test('opens with no goal met', () => {
    const { solution, step } = workOut(lesson, opening, 'all');
    expect(lesson.goals.filter((goal) => goal.isMet(solution, step.name, opening))).toEqual([]);
  });

  test('changes the picture at every step', () => {
    const pictures = everyStep(lesson, opening).map((working) => draw(lesson, working));
    expect(new Set(pictures).size).toBe(pictures.length);
  });

  test('conceals the verdict in the figure', () => {
    for (const working of everyStep(lesson, opening))
      expect(draw(lesson, working, true)).not.toMatch(/is-(apart|touching|overlapping)/);
  });

  test('every step of every preset typesets, is true as printed, and survives its link', () => {
    for (const preset of [{ scene: {} }, ...lesson.presets])
      checkScene(slug, lesson, presetScene(lesson, preset));
    if (lesson.motion)
      for (const preset of lesson.presets) checkScene(slug, lesson, presetScene(lesson, preset), true);
  });

  test('draws a step that a drag has just taken away', () => {
    const scenes = lesson.presets.map((preset) => presetScene(lesson, preset));
    const choices = Object.keys(opening).filter((name) => lesson.fields[name].kind === 'choice');
    const namesOf = (scene) => lesson.steps(lesson.solve(scene)).map(({ name }) => name);
    for (const scene of scenes) {
      const [solution, own] = [lesson.solve(scene), namesOf(scene)];
      const others = scenes.filter((other) => choices.every((name) => other[name] === scene[name]));
      for (const name of new Set(others.flatMap(namesOf).filter((other) => !own.includes(other)))) {
        const picture = draw(lesson, { solution, step: { name }, reached: () => true });
        expect(picture + lesson.outcome(solution, name)?.label.en, name).not.toMatch(
          /NaN|Infinity|undefined./,
        );
      }
    }
  });

  test('would be caught with any one number changed', () => {
    const { steps, solution } = workOut(lesson, opening);
    const mutants = tryMutants(steps, factsOf(slug, solution));
    expect(mutants.length).toBeGreaterThan(10);
    expect(mutants.filter(({ isCaught }) => !isCaught).map(({ text }) => text)).toEqual([]);
  });

  test('so do random and degenerate scenes', () => {
    fc.assert(
      fc.property(scenesOf(lesson), (scene) => void checkScene(slug, lesson, scene)),
      { numRuns: 12, endOnFailure: true },
    );
  });
});
