import type { Plugin } from 'vite';

const LESSON = /[\\/]src[\\/]lessons[\\/]([\w-]+)[\\/]index\.ts$/;
const HOME = /[\\/]src[\\/]app[\\/]home[\\/]Home\.tsx$/;

/** Runs in the page, as text. */
function preload(files: string[], pages: Record<string, number[]>): void {
  const slug = location.hash.replace(/^#\/?|[/?].*$/g, '');
  for (const index of Object.hasOwn(pages, slug) ? (pages[slug] ?? []) : []) {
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

    const pages = chunks.flatMap(({ fileName, moduleIds }) => {
      const slug = moduleIds
        .map((id) => (HOME.test(id) ? '' : LESSON.exec(id)?.[1]))
        .find((found) => found !== undefined);
      return slug === undefined ? [] : [{ slug, needed: [...needs(fileName, new Set())] }];
    });
    const files = [...new Set(pages.flatMap(({ needed }) => needed))];
    const indexes = Object.fromEntries(
      pages.map(({ slug, needed }) => [slug, needed.map((file) => files.indexOf(file))]),
    );
    const script = `(${String(preload)})(${JSON.stringify(files)}, ${JSON.stringify(indexes)})`;
    // Before the style sheet, which a script would have to wait for.
    return html.replace('<link rel="stylesheet"', (link) => `<script>${script}</script>${link}`);
  },
};
