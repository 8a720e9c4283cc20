import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test as base, expect, Lab } from './lab';

const FOLDER = '/math/grade-10/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const HASHED_SCRIPT = /(-[\w-]{8})\.js\b/g;

/** A bare static host that has dist/ in a subfolder, and can be deployed to or switched off. */
class Host {
  /** The files that were asked for, in order. */
  requests = [];
  /** Files that answer 404 although they belong to the current version. */
  lost;
  #suffix = '';

  #server = createServer((request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || 'index.html' : pathname;
    this.requests.push(name);
    const body = name.startsWith('/') || this.lost?.test(name) ? undefined : this.#read(name);
    response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain' }).end(body);
  });

  #read(name) {
    if (/^assets\/.*\.js$/.test(name) && !name.endsWith(`${this.#suffix}.js`)) return undefined;
    const path = `dist/${name.replace(this.#suffix, '')}`;
    if (!existsSync(path)) return undefined;
    if (!this.#suffix || !/\.(js|html)$/.test(name)) return readFileSync(path);
    return readFileSync(path, 'utf8')
      .replace(HASHED_SCRIPT, `$1${this.#suffix}.js`)
      .replace('url:"index.html",revision:"', `$&${this.#suffix}`);
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
  }

  /** Publishes a version in which every script has a new name. The old names are gone. */
  deploy() {
    this.#suffix = '.v2';
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, run) => {
    const host = new Host();
    await host.start();
    await run(host);
    host.stop();
  },
  baseURL: ({ host }, run) => run(host.url),
});

export const runningVersion = (page) =>
  page.evaluate(() => (document.querySelector('script[src]').src.endsWith('.v2.js') ? 2 : 1));

/** Fetches every font that the page declares, and names those that arrive. */
export const loadFonts = (page) =>
  page.evaluate(async () => {
    // The stand-in is one of the machine's own fonts, which it may not have.
    const shipped = [...document.fonts].filter((font) => !font.family.includes('Stand-in'));
    return (await Promise.all(shipped.map((font) => font.load()))).map((font) => font.family);
  });

/** The numbers in a lesson's fields. */
export async function sceneOf(page) {
  await new Lab(page).unfold();
  return page.getByRole('textbox').evaluateAll((fields) => fields.map((field) => field.value));
}

/** Drags the circle, and gives the scene that results. */
export async function changeScene(lab) {
  const before = await sceneOf(lab.page);
  await lab.drag('center', -1, 0);
  await expect.poll(() => sceneOf(lab.page)).not.toEqual(before);
  return sceneOf(lab.page);
}

/** Runs a student's code, good and endless, and starts the arena: the parts that need more than a lesson's own code. */
export async function tryCodeAndArena(lab) {
  const { page } = lab;
  await page.evaluate(() => (location.hash = '#/blast?tab=write'));
  for (const [body, report] of [
    ['return (x - a) ** 2 + (y - b) ** 2 <= r * r', /passes all \d+ cases/],
    ['for (;;);', 'a loop that never ends'],
  ]) {
    await lab.field('Your JavaScript').fill(`function inCircle(x, y, a, b, r) { ${body} }`);
    await lab.button('Run the tests').click();
    await expect(page.locator('.report')).toContainText(report);
  }
  await page.evaluate(() => (location.hash = '#/arena'));
  await lab.button('Start').click();
  await expect(page.getByRole('timer')).not.toHaveText(/^0\.0/);
}
