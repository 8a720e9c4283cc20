import type { Rolldown } from 'vite';
import { ownerOf } from './ownCopies.ts';

type Group = NonNullable<
  Exclude<Rolldown.OutputOptions['codeSplitting'], boolean | undefined>['groups']
>[number];
type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

export const HOME = /[\\/]src[\\/]app[\\/]home[\\/]Home\.tsx$/;
export const EXPLORE = /[\\/]src[\\/]player[\\/]page[\\/]Player\.tsx$/;
export const LEARN = /[\\/]src[\\/]player[\\/]learn[\\/]Learn\.tsx$/;
export const LESSON = /[\\/]src[\\/]lessons[\\/]([\w-]+)[\\/]index\.ts$/;
export const PATH = /[\\/]src[\\/]lessons[\\/]([\w-]+)[\\/]path\.ts$/;
const PLAYER = /[\\/]src[\\/]player[\\/]/;

/** The module and all that import it, at any remove. A dynamic import does not count. */
function usersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const each of found) for (const user of graph.getModuleInfo(each)?.importers ?? []) found.add(user);
  return [...found];
}

function chunkOf(id: string, graph: Graph): string | undefined {
  const users = usersOf(id, graph);
  const [atHome, inExplore, inLearn, inLesson, inPath] = [HOME, EXPLORE, LEARN, LESSON, PATH].map((page) =>
    users.some((user) => page.test(user)),
  );
  const slug = ownerOf(id);
  if (slug) return atHome ? undefined : inLesson ? slug : inPath ? `${slug}-path` : undefined;
  if (inExplore && inLearn) return PLAYER.test(id) ? 'player' : 'figure';
  if (inLesson && (inExplore || inLearn)) return 'figure';
  return atHome ? undefined : inExplore ? 'explore' : inLearn ? 'learn' : undefined;
}

/** A page's code comes as a few files that hold little else, not as fifty small ones. */
export const CHUNKS: Group[] = [
  { name: 'start', tags: ['$initial'], priority: 2 },
  // Geometry and algebra are imported through an index, so there only the bundler can tell who uses what.
  {
    name: chunkOf,
    debugName: 'pages',
    test: (id) => ownerOf(id) !== undefined || !/[\\/]src[\\/](geometry|algebra)[\\/]/.test(id),
    includeDependenciesRecursively: false,
  },
];
