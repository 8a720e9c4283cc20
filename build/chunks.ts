import type { Rolldown } from 'vite';
import { ownerOf } from './ownCopies.ts';

type Group = NonNullable<
  Exclude<Rolldown.OutputOptions['codeSplitting'], boolean | undefined>['groups']
>[number];
type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const START = /\/index\.html$/;
export const HOME = /\/src\/app\/home\/Home\.tsx$/;
export const EXPLORE = /\/src\/player\/page\/Player\.tsx$/;
export const LEARN = /\/src\/player\/learn\/Learn\.tsx$/;
export const LESSON = /\/src\/lessons\/([\w-]+)\/index\.ts$/;
export const PATH = /\/src\/lessons\/([\w-]+)\/path\.ts$/;
const ASKS = /asks\.ts(\?|$)/i;
const ANSWERING = /\/src\/player\/ask\/answering\.ts$/;

// These are imported through an index, so their importers do not tell which pages use them.
const TYPING =
  /\/src\/(algebra\/(read\/(?!statement|parse|problem)\w+|evaluate)|scene\/(values|sceneFromQuery|equationField))\.ts$/;
/** The small part of React DOM. The renderer needs it, and must not have to wait for a page's files. */
const PORTALS = /\/react-dom\/(index|cjs\/react-dom\.)/;
const LEFT_TO_BUNDLER = /\/src\/(geometry\/(?!clamp)|algebra\/(conic|letters|read\/statement))/;

/** The module and all that import it, at any remove. A dynamic import does not count, nor does passing it on. */
function usersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const each of found)
    for (const user of graph.getModuleInfo(each)?.importers ?? [])
      if (!(TYPING.test(each) && /\/scene\/(link|fields)\.ts$/.test(user))) found.add(user);
  return [...found];
}

function chunkOf(id: string, graph: Graph): string | undefined {
  const users = usersOf(id, graph);
  const isIn = (...pages: RegExp[]): boolean => users.some((user) => pages.some((page) => page.test(user)));
  // Each style sheet would be a round trip for a few hundred bytes.
  if (id.endsWith('.css') && isIn(START, EXPLORE, LEARN, LESSON)) return 'start';

  const slug = ownerOf(id);
  if (slug && !isIn(HOME) && isIn(LESSON, PATH, ASKS)) return isIn(LESSON) ? slug : `${slug}-path`;
  if (slug || LEFT_TO_BUNDLER.test(id)) return undefined;
  if (TYPING.test(id)) return 'typing';
  if (isIn(START) || PORTALS.test(id)) return 'start';
  if (isIn(LEARN) && id.includes('/src/player/')) return isIn(EXPLORE) ? 'player' : 'learn';
  if (isIn(LEARN)) return isIn(EXPLORE, LESSON, HOME) ? 'figure' : 'learn';
  if (isIn(EXPLORE)) return isIn(ANSWERING, HOME) ? 'typing' : 'explore';
  if (isIn(ANSWERING)) return isIn(HOME) ? 'math-input' : 'answering';
  return undefined;
}

/** A page's code comes as a few files that hold little else, not as fifty small ones. */
export const CHUNKS: Group[] = [{ name: chunkOf, debugName: 'pages', includeDependenciesRecursively: false }];
