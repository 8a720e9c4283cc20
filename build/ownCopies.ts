import type { Plugin, Rolldown } from 'vite';

/** What these import comes with every lesson. Explore has little more that a lesson could use. */
const PLAYERS = ['src/app/main.tsx', 'src/player/learn/Learn.tsx'];

/** Their index names every file, so the imports do not tell which of them a player uses. */
const INDEXED = /\/src\/(geometry\/|algebra\/(index|conic)\.ts)/;

/** A lesson's files, but for those that come later and share their helpers with other pages. */
const OF_LESSON = /\/src\/lessons\/([\w-]+)\/(?!(questions|code|challenge|notes|Thumbnail)\.)[^?]*$/;
const COPY = /\/src\/.*\?for=([\w-]+)$/;

/** The lesson that a module belongs to, if it is one of its files or a copy made for it. */
export const ownerOf = (id: string): string | undefined => (COPY.exec(id) ?? OF_LESSON.exec(id))?.[1];

async function importedByPlayers(bundler: Rolldown.PluginContext): Promise<Set<string>> {
  const roots = await Promise.all(PLAYERS.map((file) => bundler.resolve(`/${file}`)));
  const found = new Set(roots.flatMap((root) => root?.id ?? []));
  for (const id of found) {
    const { importedIds } = await bundler.load({ id, resolveDependencies: true });
    for (const imported of importedIds) if (imported.includes('/src/')) found.add(imported);
  }
  return found;
}

/**
 * Gives each lesson its own copy of the methods, marks and other helpers that the players do not bring. Shared, they
 * would come as a dozen small files, with what other lessons need from them. So such a helper must keep no state.
 */
export function ownCopies(): Plugin {
  let common: Promise<Set<string>> | undefined;
  return {
    name: 'own-copies',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(\.[^?]*|valibot)$/ },
      async handler(source, importer = '') {
        if (source === 'valibot')
          return /\/(saved|profile|effort)\.ts$/.test(importer)
            ? undefined
            : `${(await this.resolve(source, importer))?.id}?for=others`;
        const slug = ownerOf(importer);
        const found = slug && (await this.resolve(source, importer));
        if (!found || /\/src\/lessons\/|\.css$/.test(found.id)) return undefined;
        const isCommon = (await (common ??= importedByPlayers(this))).has(found.id);
        return isCommon && !INDEXED.test(found.id) ? found : { ...found, id: `${found.id}?for=${slug}` };
      },
    },
  };
}
