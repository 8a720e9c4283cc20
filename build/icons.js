// Draws the PNG icons from public/icon.svg. Run `node build/icons.js` after changing it.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from '../test/browser/find-browser.js';

const svg = readFileSync('public/icon.svg', 'utf8');
// The system cuts a maskable icon to a shape of its own, so it has no corners to begin with.
const square = svg.replace(/ rx="[^"]*"/, '');

const browser = await chromium.launch(launchOptions());
for (const [name, size, source] of [
  ['icon-192', 192, svg],
  ['icon-512', 512, svg],
  ['icon-maskable', 512, square],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${source}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
