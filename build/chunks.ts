import type { Rolldown } from 'vite';

type Group = NonNullable<
  Exclude<Rolldown.OutputOptions['codeSplitting'], boolean | undefined>['groups']
>[number];
type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

export const HOME = /[\\/]src[\\/]app[\\/]home[\\/]Home\.tsx$/;
export const EXPLORE = /[\\/]src[\\/]player[\\/]page[\\/]Player\.tsx$/;
export const LEARN = /[\\/]src[\\/]player[\\/]learn[\\/]Learn\.tsx$/;
export const LESSON = /[\\/]src[\\/]lessons[\\/]([\w-]+)[\\/]index\.ts$/;
const FIRST_LESSON = 'equation';
const PLAYER = /[\\/]src[\\/]player[\\/]/;

const WORKING = /[\\/]src[\\/](derivation|methods|notation[\\/]style)/;
/** Small, and used by nearly every figure. */
const BASICS = /[\\/]src[\\/](geometry[\\/](shapes|verdict|circlePoint)|derivation[\\/]marks)\.ts$/;

/** A module that this many lessons use comes with all of them. Working is bulky, so it takes more. */
const [MANY_LESSONS, MOST_LESSONS] = [5, 11];

/** The module and all that import it, at any remove. A dynamic import does not count. */
function usersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const each of found) for (const user of graph.getModuleInfo(each)?.importers ?? []) found.add(user);
  return [...found];
}

function chunkOf(id: string, graph: Graph): string | undefined {
  if (BASICS.test(id)) return 'figure';
  const users = usersOf(id, graph);
  const [atHome, inExplore, inLearn] = [HOME, EXPLORE, LEARN].map((page) =>
    users.some((user) => page.test(user)),
  );
  const lessons = users.flatMap((user) => LESSON.exec(user)?.[1] ?? []);
  if (inExplore && inLearn) return PLAYER.test(id) ? 'player' : 'figure';
  if (lessons.length >= (WORKING.test(id) ? MOST_LESSONS : MANY_LESSONS)) return 'figure';
  // The first lesson is most readers' first page, and the next three work by the same methods.
  if (WORKING.test(id) && lessons.length > 1 && lessons.includes(FIRST_LESSON)) return 'methods';
  if (lessons.length > 0 || atHome)
    return !atHome && !inExplore && !inLearn && lessons.length === 1 ? lessons[0] : undefined;
  return inExplore ? 'explore' : inLearn ? 'learn' : undefined;
}

/** A page's code comes as a few files that hold little else, not as fifty small ones. */
export const CHUNKS: Group[] = [
  { name: 'start', tags: ['$initial'], priority: 2 },
  // Geometry and algebra are imported through an index, so there only the bundler can tell who uses what.
  {
    name: chunkOf,
    debugName: 'pages',
    test: (id) => BASICS.test(id) || !/[\\/]src[\\/](geometry|algebra)[\\/]/.test(id),
    includeDependenciesRecursively: false,
  },
];
