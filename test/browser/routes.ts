import { fixture, problem, SLUGS } from './lab';

const TANGENTS = problem('c: x^2+y^2=4', 'P = (2, 3)', 'l = Line(P)', 'l touches c', 'find l');
const CHORD = problem('c: (x-1)^2+(y-2)^2=10', 'l: y=x-1', 'find Intersect(l, c)', 'find Chord(l, c)');
const WITH_A_SLIP = `${problem('c: x^2+y^2-6x+8y-11=0', 'find Radius(c)')}&w=${encodeURIComponent('(x-3)^2+(y+4)^2=11\nr=√11')}`;
const STUDENT = fixture('homework-link-v1.txt').trim().slice('#/'.length);

const named = (routes) => routes.map((route) => [`#/${route}`, route]);

/** The pages of the app, each as a name and a route. Explore is left out: see `SLUGS`. */
export const PAGES = [
  ...named(['', 'my-lessons', 'worksheet', 'arena', 'summary', 'solve', 'homework']),
  ['Solve, guiding', TANGENTS],
  ['Solve, checking', `${WITH_A_SLIP}&tab=check`],
  ['Solve, with the working', `${CHORD}&tab=working`],
  ['a teacher’s draft', 'homework/draft'],
  ['a teacher’s results', 'homework/week3'],
  ['homework on paper', 'homework/week3/print'],
  ['the class’s answers', 'homework/week3/7'],
  ['a student’s name', 'homework/week3/preview'],
  ['a student’s tasks', STUDENT],
  ['a student’s open question', `${STUDENT}/3`],
  ['a student’s marked problem', `${STUDENT}/7`],
  // Between them, these hold each kind of ask.
  ...named(['same', 'any-spot', 'left', 'question-1'].map((stop) => `equation?mode=learn&step=${stop}`)),
  ...named(['beside-an-edge', 'clamp'].map((stop) => `rectangle?mode=learn&step=${stop}`)),
];

export const PATH_STARTS = named(SLUGS.map((slug) => `${slug}?mode=learn`));

/** Opens a page. Homework finds what a teacher and a student have saved by the end of a week. */
export async function visit(lab, route) {
  if (route.startsWith('homework')) {
    const shelf = JSON.parse(fixture('homework-stored-v1.json'));
    shelf.assignments.push({ ...shelf.assignments[0], id: 'draft', isSet: false, codes: [] });
    await lab.go('homework?first');
    await lab.store({ homework: JSON.stringify(shelf), 'student-work': fixture('student-work-v1.json') });
  }
  await lab.open(route);
}
