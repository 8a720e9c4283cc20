import { minifySync, type Plugin } from 'vite';
import { EXPLORE, HOME, LEARN, LESSON, PATH } from './chunks.ts';

const SOLVE = /[\\/]src[\\/]workbench[\\/]index\.ts$/;

/** Names the part of a first page that a module starts. No slug holds a question mark. */
function partOf(id: string): string | undefined {
  if (HOME.test(id)) return '';
  if (EXPLORE.test(id)) return '?explore';
  if (LEARN.test(id)) return '?learn';
  if (SOLVE.test(id)) return 'solve';
  const path = PATH.exec(id)?.[1];
  return path ? `${path}?learn` : LESSON.exec(id)?.[1];
}

/** Runs in the page, as text. */
function preload(files: string[], parts: Record<string, number[]>): void {
  const slug = location.hash.replace(/^#\/?|[/?].*$/g, '');
  const face = /[?&]mode=learn/.test(location.hash) ? '?learn' : '?explore';
  const page = slug ? [slug, face, slug + face] : [slug];
  const wanted = Object.hasOwn(parts, slug) ? page : [];
  for (const index of new Set(wanted.flatMap((part) => parts[part] ?? []))) {
    const href = files[index] ?? '';
    const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), { href, crossOrigin: '', ...kind }));
  }
}

/**
 * Asks for the first page's chunks beside the entry, not after it has run: on a slow network
 * that saves two round trips. The page is in the hash, which only a script can read.
 */
export const preloadFirstPage: Plugin = {
  name: 'preload-first-page',
  transformIndexHtml(html, { bundle, chunk: entry }) {
    if (!bundle) return html;
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');

    function needs(name: string, found: Set<string>): Set<string> {
      const chunk = chunks.find(({ fileName }) => fileName === name);
      if (!chunk || found.has(name) || name === entry?.fileName || entry?.imports.includes(name))
        return found;
      for (const file of [name, ...(chunk.viteMetadata?.importedCss ?? [])]) found.add(file);
      for (const imported of chunk.imports) needs(imported, found);
      return found;
    }

    const parts = chunks.flatMap(({ fileName, moduleIds }) =>
      moduleIds
        .flatMap((id) => partOf(id) ?? [])
        .map((name) => ({ name, needed: [...needs(fileName, new Set())] })),
    );
    const files = [...new Set(parts.flatMap(({ needed }) => needed))];
    const indexes = Object.fromEntries(
      parts.map(({ name, needed }) => [name, needed.map((file) => files.indexOf(file))]),
    );
    const call = `(${String(preload)})(${JSON.stringify(files)}, ${JSON.stringify(indexes)})`;
    const script = minifySync('preload.js', call).code;
    // Before the style sheet, which a script would have to wait for.
    return html.replace('<link rel="stylesheet"', (link) => `<script>${script}</script>${link}`);
  },
};
