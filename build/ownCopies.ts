import type { Plugin, Rolldown } from 'vite';

/** What these import is shared by every lesson. Explore has little more that a lesson could use. */
const SHARED = ['src/app/main.tsx', 'src/player/learn/Learn.tsx', 'src/scene/values.ts'];

/** An index names every file, so the imports do not tell which of them are really shared. */
const INDEXED = /\/src\/(geometry\/|algebra\/(index|conic)\.ts)/;

/** A lesson's files, but for those that come later and share their helpers with other pages. */
const OF_LESSON = /\/src\/lessons\/([\w-]+)\/(?!(questions|code|challenge|notes|Thumbnail)\.)[^?]*$/;
const COPY = /\?for=([\w-]+)$/;
const STATEFUL = /createContext|from 'zustand(\/vanilla)?'|^(export )?(let|class) /m;

/** The lesson that a module belongs to, if it is one of its files or a copy made for it. */
export const ownerOf = (id: string): string | undefined => (COPY.exec(id) ?? OF_LESSON.exec(id))?.[1];

async function sharedModules(bundler: Rolldown.PluginContext): Promise<Set<string>> {
  const roots = await Promise.all(SHARED.map((file) => bundler.resolve(`/${file}`)));
  const found = new Set(roots.flatMap((root) => root?.id ?? []));
  for (const id of found) {
    const { importedIds } = await bundler.load({ id, resolveDependencies: true });
    for (const imported of importedIds) if (/\.tsx?$/.test(imported)) found.add(imported);
  }
  return found;
}

/**
 * Gives each lesson its own copy of the methods, marks and other helpers that the player does not bring. Shared, they
 * would come as a dozen small files, with what other lessons need from them.
 */
export function ownCopies(): Plugin {
  let shared: Promise<Set<string>> | undefined;
  return {
    name: 'own-copies',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\.[^?]*$/ },
      async handler(source, importer = '') {
        const slug = ownerOf(importer);
        const found = slug && (await this.resolve(source, importer));
        if (!found || /\/src\/lessons\/|\.css$/.test(found.id)) return undefined;
        const isShared = (await (shared ??= sharedModules(this))).has(found.id);
        return isShared && !INDEXED.test(found.id) ? found : { ...found, id: `${found.id}?for=${slug}` };
      },
    },
    transform: {
      filter: { id: COPY, code: STATEFUL },
      handler(_, id) {
        this.error(`${id} has state or a class, so a lesson cannot have its own. Add it to SHARED.`);
      },
    },
  };
}

/** A module comes with all that any page uses of it. So the profile, which every page reads, has a valibot to itself. */
export const ownValibot: Plugin = {
  name: 'own-valibot',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^valibot$/ },
    async handler(source, importer = '') {
      const found = await this.resolve(source, importer);
      return found && /\/(saved|profile|effort)\.ts$/.test(importer) ? `${found.id}?profile` : found;
    },
  },
};
