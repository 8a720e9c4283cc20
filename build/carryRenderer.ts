import type { Plugin } from 'vite';

/**
 * Puts a copy of React DOM at the end of index.html, as text. It comes in the round trip in which the browser is
 * asking for the other files, when the network would be idle. src/app/loadRenderer.ts runs it.
 */
export const carryRenderer: Plugin = {
  name: 'carry-renderer',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = bundle['index.html'];
      const renderer = Object.values(bundle).find(({ name }) => name === 'renderer');
      if (page?.type !== 'asset' || renderer?.type !== 'chunk') return this.error('No renderer was built.');
      if (/<\/script|<!--/i.test(renderer.code)) this.error('The renderer would end its own element.');
      const copy = `<script type="text/plain" id="renderer">${renderer.code}</script>`;
      page.source = String(page.source).replace('</body>', (end) => copy + end);
    },
  },
};
