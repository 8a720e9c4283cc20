// @vitest-environment node
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { tooNewInScripts } from '../../build/browsers/scripts.js';
import { tooNewInStyles } from '../../build/browsers/styles.js';
import { oldestBrowsers } from '../../build/browsers/target';

const folder = mkdtempSync(join(tmpdir(), 'circle-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each([
  'a { color: color-mix(in srgb, red, blue) }',
  'a { --tint: light-dark(red, blue) }',
  'a { color: rgb(from red r g b) }',
  'a { color: oklch(50% 0.1 20) }',
  'a:has(b) { top: 0 }',
  'a:nth-child(2 of .b) { top: 0 }',
  'a { width: 10cqw }',
  'a { height: 2lh }',
  'a { width: round(10px, 3px) }',
  'a { text-wrap: balance }',
  'a { overflow: clip }',
  'a { grid-template-columns: subgrid }',
  '@container (width > 1px) { a { top: 0 } }',
  '@starting-style { a { top: 0 } }',
  '@media (hover) or (color) { a { top: 0 } }',
  '@supports not (top: 0) { a:has(b) { top: 0 } }',
])('%s is too new', (css) => expect(tooNewInStyles(css)).not.toEqual([]));

test.each([
  'a:is(b):focus-visible { inset: 0; height: min(100dvh, 2rem); user-select: none }',
  'a { overflow: var(--clip); content: "color-mix(" }',
  '@supports (overflow: clip) { @media print { a { overflow: clip } } }',
])('%s is fine', (css) => expect(tooNewInStyles(css)).toEqual([]));

test('a script may use only what the oldest browsers have', () => {
  const tooNew = [
    'AbortSignal.timeout(1);',
    'URL.canParse("");',
    'new OffscreenCanvas(1, 1);',
    'requestIdleCallback(() => {});',
    'window.requestIdleCallback(() => {});',
    'document.querySelector("p")?.showPopover();',
    'document.body.checkVisibility();',
    'const { size } = new URLSearchParams();',
    'new Intl.Segmenter();',
    '/(?<!a)b/.test("");',
    '<dialog closedby="any" />;',
    '<div popover="auto" />;',
  ];
  const fine = [
    'new Set().size;',
    '({ showPopover() {} }).showPopover();',
    'structuredClone([1].at(0));',
    '/(?<name>a)/.test("");',
  ];
  const lines = [...tooNew, ...fine];
  write('sample.tsx', lines.join('\n'));
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { types: [] },
    include: ['sample.tsx'],
  };
  const found = tooNewInScripts(write('tsconfig.json', JSON.stringify(config)));
  expect(found.map(({ line }) => lines[line - 1])).toEqual(tooNew);
});

async function built(input) {
  const { output } = await build({
    configFile: false,
    root: folder,
    logLevel: 'silent',
    plugins: [oldestBrowsers],
    build: { write: false, rolldownOptions: { input } },
  });
  return output.map((file) => file.code ?? file.source).join('');
}

test('the build lowers nesting and ranges, and refuses a lookbehind made from strings', async () => {
  const css = await built(write('sample.css', '@media (width >= 9px) { a { & b { top: 0 } } }'));
  expect(css).toContain('@media (min-width:9px){a b{top:0}}');
  await expect(built(write('sample.js', 'alert(new RegExp("(?<=" + name + ")b"))'))).rejects.toThrow(
    'lookbehind',
  );
});
