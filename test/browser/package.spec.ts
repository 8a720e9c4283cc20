import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { changeScene, loadFonts, sceneOf, tryCodeAndArena } from './host';
import { expect, SLUGS, test } from './lab';

const BUDGET_BYTES = 200_000;

test('a first lesson fetches at most 200 kB of gzipped JavaScript, KaTeX included', async ({ lab, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await lab.open('rectangle');
  await page.waitForLoadState('networkidle');
  const sizes = await Promise.all(
    scripts.map(async (script) => [script.url().split('/').at(-1), gzipSync(await script.body()).length]),
  );
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log(`A first lesson fetches ${(total / 1000).toFixed(1)} kB of gzipped JavaScript.`);
  expect(sizes.join()).toContain('typeset');
  // Neither the Solve page nor its solver comes with a lesson.
  const code = (await Promise.all(scripts.map((script) => script.text()))).join();
  expect(/Solve a problem of your own|PerpendicularBisector/.exec(code)?.[0]).toBeUndefined();
  expect(total, sizes.join('\n')).toBeLessThanOrEqual(BUDGET_BYTES);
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
