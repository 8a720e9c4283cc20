import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { changeScene, loadFonts, sceneOf, tryCodeAndArena } from './host';
import { expect, SLUGS, test } from './lab';

// The first limit is a little over what each is, so that asks or a dialog that slip into a first load are noticed.
for (const [route, beforeFigure, late] of [
  ['rectangle', 142_000, /typeset/],
  ['line', 157_000, /typeset/],
  ['line?mode=learn', 155_000, /typeset|answering|math-input/],
  ['equation?mode=learn', 137_000, /typeset|answering|typing|math-input/],
])
  test(`#/${route} waits for at most ${beforeFigure / 1000} kB of gzipped JavaScript, and fetches 200 kB in all`, async ({
    lab,
    page,
  }) => {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    await lab.open(route);
    await page.waitForLoadState('networkidle');
    const inPage = await page.evaluate(() => [...document.scripts].map(({ text }) => text).join(''));
    const weigh = async (responses) =>
      [inPage, ...(await Promise.all(responses.map((script) => script.body())))].reduce(
        (sum, body) => sum + gzipSync(body, { level: 9 }).length,
        0,
      );
    const names = scripts.map((script) => script.url().split('/').at(-1));
    expect(
      await weigh(scripts.filter((script) => !late.test(script.url()))),
      names.join(),
    ).toBeLessThanOrEqual(beforeFigure);
    expect(names.join()).toContain('typeset');
    // Neither the Solve page nor its solver comes with a lesson.
    const code = (await Promise.all(scripts.map((script) => script.text()))).join();
    expect(/Solve a problem of your own|PerpendicularBisector/.exec(code)?.[0]).toBeUndefined();
    expect(await weigh(scripts), names.join()).toBeLessThanOrEqual(200_000);
  });

test('React DOM comes once: in the page on a first visit, and as a file after that', async ({
  lab,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('renderer') && fetched.push(request.url()));
  await lab.open('rectangle');
  expect(fetched).toEqual([]);
  await page.reload();
  await lab.ready();
  expect(fetched).toHaveLength(1);
});

test('the site and the single file link to the notices of all that is bundled', async ({
  lab,
  page,
  baseURL,
}) => {
  const workbox = [...readFileSync('dist/sw.js', 'utf8').matchAll(/workbox:([\w-]+):/g)];
  expect(workbox).not.toEqual([]);
  for (const address of [baseURL, pathToFileURL('dist/circle-lab.html').href]) {
    await page.goto(address);
    await lab.button('Settings').click();
    await expect(page.locator('.too-old')).toBeHidden();
    const [notices] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Third-party licenses' }).click(),
    ]);
    const text = await notices.locator('pre').textContent();
    for (const name of [
      'react',
      'katex',
      'uqr',
      '@fontsource-variable/inter',
      ...workbox.map(([, part]) => `workbox-${part}`),
    ])
      expect(text).toContain(`\n${name} `);
    expect(text).toMatch(/Reserved Font Names KaTeX_Main, KaTeX_Math[^=]*SIL OPEN FONT LICENSE/);
    expect(text).toContain('以下软件和字体');
    expect(text).not.toContain('\nmafs ');
  }
});

test('the single file downloads, and opens from disk with nothing beside it', async ({ lab, page }, info) => {
  await lab.open('');
  await lab.button('Settings').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the single file' }).click(),
  ]);
  const path = info.outputPath('USB 盘', download.suggestedFilename());
  await download.saveAs(path);

  const file = pathToFileURL(path).href;
  const others = [];
  page.on(
    'request',
    (request) =>
      request.url().startsWith(file) || /^(data|blob):/.test(request.url()) || others.push(request.url()),
  );
  for (const slug of [...SLUGS, 'rectangle']) {
    await page.goto(`${file}#/${slug}`);
    await lab.ready();
    await expect(page.locator('.lesson .katex').first()).toBeAttached();
  }
  expect(await loadFonts(page)).toEqual(expect.arrayContaining(['KaTeX_Main', 'KaTeX_Math', 'KaTeX_Size2']));
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /^data:/);

  const scene = await changeScene(lab);
  await expect.poll(lab.query).not.toEqual({});
  await page.reload();
  await expect.poll(() => sceneOf(page)).toEqual(scene);

  await tryCodeAndArena(lab);
  await lab.button('Settings').click();
  await expect(page.getByRole('dialog')).toContainText('This is the single-file copy');
  await expect(page.getByRole('link', { name: 'Download the single file' })).toHaveCount(0);
  expect(others).toEqual([]);
});

test.describe(() => {
  // Playwright blocks service workers with a script that itself throws in such a frame.
  test.use({ serviceWorkers: 'allow' });

  test('the command serves a frame that is sandboxed to scripts alone', async ({ lab, page, baseURL }) => {
    await page.goto('./lan.json');
    await page.evaluate(
      (url) =>
        (document.body.innerHTML = `<iframe sandbox="allow-scripts" width="1200" height="700" src="${url}"></iframe>`),
      `${baseURL}#/rectangle`,
    );
    const frame = lab.page.frameLocator('iframe');
    await expect(frame.locator('.katex').first()).toBeAttached();
    expect(await loadFonts(page.frames()[1])).toContain('KaTeX_Main');
    await frame.getByRole('button', { name: 'Settings' }).click();
    await expect(frame.locator('[data-offline]')).toHaveAttribute('data-offline', 'unsaved');
  });
});

test('on plain HTTP, where there is no service worker, it says that it needs the network', async ({
  lab,
  page,
}) => {
  // Browsers trust loopback, so this takes away what they withhold from a LAN address.
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await lab.open('rectangle');
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await lab.button('Settings').click();
  await expect(page.getByRole('dialog')).toContainText('This address needs the network');
  await expect(page.getByRole('link', { name: 'Download the single file' })).toBeVisible();
});

test('a path can be dragged before its marker has come, and takes an answer once it has', async ({
  lab,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/typeset|answering|typing|math-input/, (route) => released.then(() => route.continue()));
  await lab.go('two-circles?mode=learn&step=ring');
  await expect(page.locator('h1')).toContainText('which ring');
  await lab.drag('radius', 3, 0);
  await expect(page.locator('.stage')).toContainText('r = 5');
  await expect(lab.button('Check')).toBeDisabled();

  release();
  await expect(lab.field('Radius')).toHaveValue('5');
  await lab.button('Check').click();
  await expect(page.locator('.feedback')).toHaveAttribute('data-outcome', 'right');
});
