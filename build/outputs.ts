import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, PluginOption, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { carryRenderer } from './carryRenderer.ts';
import { CHUNKS } from './chunks.ts';
import { compileEarly } from './compileEarly.ts';
import { lateAsks } from './lateAsks.ts';
import { embedNotices, writeNotices } from './notices.ts';
import { ownCopies, ownValibot } from './ownCopies.ts';
import { preloadFirstPage } from './preload.ts';

/** Writes a .gz beside the page and each script and style sheet, which the command sends in its place. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(html|js|css)$/.test(name)))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
  },
};

const offline = (): PluginOption =>
  VitePWA({
    // src/app/offline/worker.ts registers it, once the first page is complete.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Circle Lab',
      short_name: 'Circle Lab',
      theme_color: '#faf8f3',
      background_color: '#faf8f3',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['index.html', 'icon*', 'licenses.txt', 'assets/*'],
      globIgnores: ['**/*.gz'],
      // Routes are in the hash. A fallback would only swallow the host's other pages.
      navigateFallback: null,
      // Chat apps add their own query to a link.
      ignoreURLParametersMatching: [/./],
      // The first version takes over the open page at once. A later one waits until every tab is closed.
      clientsClaim: true,
      skipWaiting: false,
      // It would also delete the cache of a copy in a subfolder. Old files are dropped without it.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
    },
  });

/** dist/: the site, for any static host. */
export const site = (): UserConfig => ({
  plugins: [
    ownCopies(),
    ownValibot,
    lateAsks,
    compileEarly,
    carryRenderer,
    preloadFirstPage,
    writeNotices,
    offline(),
    precompress,
  ],
  build: {
    modulePreload: { polyfill: false },
    // A font in a data: URL is refused under `default-src 'self'`.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: { codeSplitting: { groups: CHUNKS } },
      // So that importing one function through an index does not bring the whole folder into the entry.
      treeshake: {
        moduleSideEffects: [{ test: /[\\/]src[\\/](geometry|algebra|scene)[\\/]/, sideEffects: false }],
      },
    },
  },
});

const embedIcon: Plugin = {
  name: 'embed-icon',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace(/<link rel="apple-touch-icon".*>/, '')
        .replace('/icon.svg', `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`),
  },
};

/** dist/circle-lab.html: the same app with everything inside, since a file on disk can load no modules. */
export const singleFile = (): UserConfig => ({
  plugins: [embedIcon, embedNotices, viteSingleFile({ outputFileName: 'circle-lab.html' })],
  build: { emptyOutDir: false, copyPublicDir: false, modulePreload: false },
});

/** bin/circle-lab.js: the command. */
export const command = (): UserConfig => ({
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    target: 'node20',
    copyPublicDir: false,
    rolldownOptions: { output: { entryFileNames: 'circle-lab.js' } },
  },
});
