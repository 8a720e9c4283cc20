import { describe, expect, test } from 'vitest';
import { findLesson, LESSONS } from '../../src/lessons/catalog';
import { goalsEarned, switchFor, turnToGoal } from '../../src/player/session/goalRules';
import { positionFromQuery } from '../../src/player/session/position';
import { currentWorking } from '../../src/player/session/session';
import { createLessonStore, isHandmade } from '../../src/player/session/store';
import { presetScene } from '../../src/lesson/working';
import { parseAddress, sceneToQuery } from '../../src/scene/link';
import { parseValue } from '../../src/scene/values';
import { explainLinkProblem } from '../../src/scene/problemText';

/** A lesson opened at a link, with a reader's ways to change it. Values are written as in a link. */
async function open(link) {
  const { slug, query } = parseAddress(link);
  const lesson = await findLesson(slug).load();
  const { position, problems } = positionFromQuery(lesson, query);
  const store = createLessonStore(lesson, position);
  const session = { lesson, store };
  const earned = new Set();
  store.subscribe((_, before) => goalsEarned(session, before).forEach(({ name }) => earned.add(name)));
  const type = (name, text) =>
    store.getState().edit({ [name]: parseValue(lesson.fields[name], text, store.getState().scene).value });
  function drag(name, ...stops) {
    store.getState().setGesture(true);
    for (const stop of stops) type(name, stop);
    store.getState().setGesture(false);
  }
  return {
    ...store.getState(),
    session,
    problems,
    type,
    drag,
    earned: () => [...earned],
    values: () => sceneToQuery(store.getState().scene),
    preset: (name) =>
      store.getState().load(
        presetScene(
          lesson,
          lesson.presets.find((preset) => preset.name === name),
        ),
      ),
  };
}

test.each(LESSONS)(
  'no preset of $slug earns a goal by a switch, a choice of point or a frame',
  async ({ slug }) => {
    const lab = await open(`${slug}?step=all`);
    const { presets, fields } = lab.session.lesson;
    for (const { name: preset } of presets) {
      lab.preset(preset);
      for (const [name, field] of Object.entries(fields)) {
        if (field.picksFrom) for (const pick of ['2', '1']) lab.type(name, pick);
        if (field.kind === 'choice' && !field.hidden)
          for (const option of [...Object.keys(field.options), field.initial]) lab.type(name, option);
      }
      lab.stepOnce();
      expect(lab.earned(), preset).toEqual([]);
    }
  },
);

test.each([
  ['polygon', 'inside', 'bury', ['vertex', '3'], ['center', '7,3']],
  ['equation?step=test', 'origin', 'just-reach', ['dog', '0,5'], ['bone', '0,5']],
  ['bounce', 'leaving', 'leaving', ['e', '1'], ['velocity', '0,4']],
  ['guard', 'graze', 'graze', ['t', '3'], ['hero', '8,1.5']],
  ['rectangle', 'edge', 'no-dx', ['r', '1'], ['center', '6,5']],
  ['tunneling', 'graze', 'graze', ['fps', '20'], ['center', '0,4.5']],
  ['blast', 'box-corner', 'corner-is-safe', ['enemies', '14,14;7,7;10,5.5'], ['enemies', '6,14;7,7;10,5.5']],
])('%s: the preset %s earns %s only by a change that bears on it', async (link, preset, goal, idle, real) => {
  const lab = await open(link);
  lab.preset(preset);
  lab.drag(...idle);
  expect(lab.earned()).not.toContain(goal);
  lab.drag(...real);
  expect(lab.earned()).toContain(goal);
});

test('choosing a vertex does not make the scene the reader’s own', async () => {
  const lab = await open('polygon');
  lab.type('vertex', '2');
  expect(isHandmade(lab.session.store.getState())).toBe(false);
});

test('a goal waits for the release, and for a hidden verdict to be shown', async () => {
  const lab = await open('polygon?r=1');
  lab.drag('center', '6.5,4.5', '0,0');
  lab.show({ concealed: true });
  lab.drag('center', '6.5,4.5');
  expect(lab.earned()).toEqual([]);
  lab.show({ concealed: false });
  expect(lab.earned()).toEqual(['bury']);
});

test.each([
  ['tunneling', 'catch', true, [['fps', '120']]],
  ['tunneling?velocity=80,40&fps=10', 'catch', true, [['fps', '20']]],
  [
    'tunneling',
    'catch',
    false,
    [
      ['fps', '31'],
      ['velocity', '20,10'],
    ],
  ],
  ['tunneling?velocity=60,30', 'catch', false, [['fps', '35']]],
  ['rotated-rectangle', 'turn-to-hit', true, [['angle', '45']]],
  [
    'rotated-rectangle?center=-9,0',
    'turn-to-hit',
    false,
    [
      ['angle', '45'],
      ['center', 'OPENING'],
    ],
  ],
  ['blast', 'corner-is-safe', true, [['center', '11,12']]],
  ['bounce?center=6,4.5&r=2&e=0&step=bounciness', 'head-on', false, [['velocity', '0,-3']]],
  ['bounce?center=6,4.5&r=2&e=0&step=reflect', 'head-on', true, [['velocity', '0,-3']]],
  ['rectangle?test=stay', 'no-dx', false, [['center', '7,5']]],
])('%s: %s is %s after %j', async (link, goal, isEarned, moves) => {
  const [lab, opening] = [await open(link), await open(parseAddress(link).slug)];
  for (const [name, to] of moves) lab.drag(name, to === 'OPENING' ? opening.values()[name] : to);
  expect(lab.earned().includes(goal)).toBe(isEarned);
});

describe('orbit', () => {
  test.each([
    ['147', 'same-height'],
    ['222', 'waves-cross'],
  ])('One frame from %s° stops at %s', async (theta, goal) => {
    const lab = await open(`orbit?theta=${theta}`);
    lab.stepOnce();
    expect(lab.earned()).toEqual([goal]);
  });

  test('Pause is a stop, and an edit in passing is not', async () => {
    const lab = await open('orbit');
    lab.type('theta', '147');
    lab.setPlaying(true);
    lab.advance(10);
    lab.type('r', '3');
    expect(lab.earned()).toEqual([]);
    lab.setPlaying(false);
    expect(lab.earned()).toEqual(['same-height']);
  });

  test('a moon that a link parks at the goal has not been stopped', async () => {
    const lab = await open('orbit?theta=150&speed=0');
    lab.stepOnce();
    lab.setPlaying(true);
    lab.setPlaying(false);
    expect(lab.earned()).toEqual([]);
  });
});

describe('the guard, at (4, 4) and facing right', () => {
  test('raises no alarm until the hero has moved', async () => {
    const lab = await open('guard');
    lab.advance(1000);
    expect(lab.values().alarm).toBe('none');
    lab.drag('hero', '7,2.5');
    lab.advance(200);
    expect(lab.values().alarm).toBe('cone');
  });

  test.each([
    ['1,0.5', '10,0.5', 'none'],
    ['0,1.5', '9,1.5', 'half'],
    ['3,0', '3,8', 'circle'],
    ['0,2', '9,2', 'half'],
    ['0,2.5', '9,2.5', 'cone'],
    ['6,0', '6,8', 'cone'],
    ['0,4', '9,4', 'cone'],
  ])('one stride from %s to %s leaves the alarm at %s', async (from, to, alarm) => {
    const lab = await open(`guard?hero=${from}`);
    lab.drag('hero', to);
    expect(lab.values().alarm).toBe(alarm);
  });

  test('gives no treasure for a jump through him, nor for then turning to a step where he senses less', async () => {
    const lab = await open('guard?hero=1,0.5');
    lab.drag('hero', '10,6');
    lab.show({ step: 'cone' });
    expect(lab.earned()).toEqual([]);
  });

  test('gives no treasure to a hero whom a link put on it', async () => {
    const lab = await open('guard?hero=10,6');
    lab.drag('hero', '10,5.5');
    expect(lab.earned()).toEqual([]);
  });

  test('gives no treasure for a typed place, until the hero has walked from the door', async () => {
    const lab = await open('guard');
    lab.type('hero', '10,6');
    lab.drag('hero', '10,5', '10,6');
    expect(lab.earned()).toEqual([]);
    lab.type('hero', '1,0.5');
    // It is his on arrival, wherever the drag ends.
    lab.drag('hero', '10,0.5', '10,6', '10,8');
    expect(lab.earned()).toEqual(['treasure']);
  });
});

test.each([
  ['rectangle?step=closest', 'no-dx', 'gaps', undefined],
  ['rectangle?step=compare', 'no-dx', 'compare', undefined],
  ['rectangle?test=stay&step=safe-zone', 'no-dx', 'safe-zone', '“Ask” to “Does it touch?”'],
  ['line?ask=tangent&step=touch', 'longest-chord', 'touch', 'First switch'],
  ['three-points?given=tangent&step=radius', 'no-circle', 'radius', '“Given” to “three points”'],
])('at %s, turning to %s shows the step %s', async (link, name, step, hint) => {
  const { session, scene } = await open(link);
  const goal = session.lesson.goals.find((candidate) => candidate.name === name);
  turnToGoal(session, goal);
  expect(currentWorking(session).step.name).toBe(step);
  expect(switchFor(session.lesson, goal, scene)?.en).toEqual(hint && expect.stringContaining(hint));
});

test.each([
  ['magic-ring?i=50', 'There are 12 points, numbered 0 to 11.'],
  ['magic-ring?i=5&n=5', 'There are 5 points, numbered 0 to 4.'],
  ['magic-ring?i=50&n=51', undefined],
  ['polygon?vertex=7', 'There are 6 points, numbered 1 to 6.'],
  ['blast?enemy=2&enemies=1,1', 'There is only one point, number 1.'],
])('the pick in %s gets: %s', async (link, message) => {
  const { problems } = await open(link);
  expect(problems.map((problem) => explainLinkProblem(problem).en)).toEqual(
    message ? [expect.stringContaining(message)] : [],
  );
});

test('a ring that shrinks keeps a point chosen, and gives the old one back within the drag', async () => {
  const lab = await open('magic-ring?i=10');
  lab.drag('n', '3', '12');
  expect(lab.values().i).toBe('10');
  lab.drag('n', '5');
  expect(lab.values().i).toBe('4');
});

test('the dog’s points are still found when the rope comes back to their length', async () => {
  const lab = await open('equation?found=3,4;5,0;0,5');
  const found = () => currentWorking(lab.session).solution.found.length;
  lab.drag('r', '5.5', '5');
  expect(found()).toBe(3);
  lab.type('r', '10');
  expect(found()).toBe(1);
  lab.type('r', '5');
  expect(found()).toBe(3);
});
