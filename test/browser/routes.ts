import { fixture, problem, SLUGS } from './lab';

const TANGENTS = problem('c: x^2+y^2=4', 'P = (2, 3)', 'l = Line(P)', 'l touches c', 'find l');
const CHORD = problem('c: (x-1)^2+(y-2)^2=10', 'l: y=x-1', 'find Intersect(l, c)', 'find Chord(l, c)');
const WITH_A_SLIP = `${problem('c: x^2+y^2-6x+8y-11=0', 'find Radius(c)')}&w=${encodeURIComponent('(x-3)^2+(y+4)^2=11\nr=√11')}`;
const STUDENT = fixture('homework-link-v1.txt').trim().slice('#/'.length);

const page = (route, shows = 'h1', name = `#/${route}`) => ({ route, shows, name });
const learn = (slug, stop) => page(`${slug}?mode=learn${stop ? `&step=${stop}` : ''}`, '[data-ask]');

export const EXPLORE = SLUGS.map((slug) => page(slug));

/** Every other page of the app, with what it shows once it is complete. */
export const PAGES = [
  ...['', 'my-lessons', 'arena', 'solve', 'homework'].map((route) => page(route)),
  page('worksheet', '.sheet-questions'),
  page('summary', '.small-figure [data-verdict] >> nth=5'),
  page(TANGENTS, '[data-ask]', 'Solve, guiding'),
  page(`${WITH_A_SLIP}&tab=check`, '.line-remark', 'Solve, checking'),
  page(`${CHORD}&tab=working`, '.row-note.answer', 'Solve, with the working'),
  page('homework/draft', '.set-tasks', 'a teacher’s draft'),
  page('homework/week3', '.class-table', 'a teacher’s results'),
  page('homework/week3/print', '.answer-key', 'homework on paper'),
  page('homework/week3/7', '.class-answers', 'the class’s answers'),
  page('homework/week3/preview', '.for-student', 'a student’s name'),
  page(STUDENT, '.task-list', 'a student’s tasks'),
  page(`${STUDENT}/3`, '[data-ask="open"]', 'a student’s open question'),
  page(`${STUDENT}/7`, '.feedback', 'a student’s marked problem'),
  ...SLUGS.map((slug) => learn(slug)),
  // Between them, these hold each kind of ask.
  ...['same', 'any-spot', 'left', 'question-1'].map((stop) => learn('equation', stop)),
  ...['beside-an-edge', 'clamp'].map((stop) => learn('rectangle', stop)),
];

/** Opens a page. Homework finds what a teacher and a student have saved by the end of a week. */
export async function visit(lab, { route, shows }) {
  if (route.startsWith('homework')) {
    const shelf = JSON.parse(fixture('homework-stored-v1.json'));
    shelf.assignments.push({ ...shelf.assignments[0], id: 'draft', isSet: false, codes: [] });
    await lab.go('homework?first');
    await lab.store({ homework: JSON.stringify(shelf), 'student-work': fixture('student-work-v1.json') });
  }
  await lab.go(route);
  await lab.page.locator(shows).first().waitFor({ state: 'attached' });
  await lab.ready();
}
