import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { serve } from '../bench/serve.js';

// Playwright drives only its own build of Firefox. Puppeteer drives the one that is installed.

const { FIREFOX_PATH, PATH = '' } = process.env;
const executablePath = [
  FIREFOX_PATH,
  ...['firefox', 'firefox-esr'].flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
].find((path) => path && existsSync(path));
assert(executablePath, 'Firefox was not found. Install it, or set FIREFOX_PATH.');

const site = await serve('dist');
const browser = await launch({
  browser: 'firefox',
  executablePath,
  defaultViewport: { width: 1366, height: 768 },
});
try {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const textOf = async (selector) =>
    (await page.waitForSelector(selector)).evaluate((element) => element.textContent);

  await page.goto(`${site}#/rectangle?step=compare&lang=en`);
  assert.equal(await textOf('[data-verdict="apart"] math'), '8>6.25');
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const fonts = await page.evaluate(() =>
    [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family),
  );
  assert.match(fonts.join(), /KaTeX_Math/);

  const { x, y, width, height } = await (await page.$('[data-handle="center"]')).boundingBox();
  const unit = await page.$eval('[data-scale]', (plane) => Number(plane.dataset.scale));
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + unit / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  assert.equal(await textOf('[data-verdict="touching"] math'), '6.25=6.25');

  await page.goto(`${site}#/rectangle?mode=present`);
  await page.waitForSelector('.slide');
  await page.keyboard.press('PageDown');
  await page.waitForFunction(() => location.hash.includes('step=both-axes'));

  await page.goto(`${site}#/blast?tab=write`);
  await page.locator('.challenge-bar .primary').click();
  assert.match(await textOf('.report'), /wrong in \d+ of \d+ cases/);

  assert.deepEqual(errors, []);
  console.log(`${await browser.version()}: it loads, typesets, drags, presents and runs a student's code.`);
} finally {
  await browser.close();
}
