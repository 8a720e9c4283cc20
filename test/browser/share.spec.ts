import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test, testAlone } from './sharedPage';

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

async function save(lab, kind) {
  const [file] = await Promise.all([lab.page.waitForEvent('download'), lab.button(kind).click()]);
  return readFileSync(await file.path());
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('on localhost it says so, and remembers a public address', async ({ lab, page }) => {
  await lab.open('rectangle?step=gaps');
  await lab.drag('center', 0.5, 0);
  await lab.button('Share').click();
  await expect(page.getByText('Students cannot open this link')).toBeVisible();
  await lab.type('Public address', 'not an address');
  await expect(page.getByRole('alert')).toContainText('not a web address');
  await lab.type('Public address', 'localhost:4360');
  await expect(page.getByRole('alert')).toContainText('only on this computer');
  await lab.type('Public address', 'school.example/circles/');
  await lab.expectAccessible();

  await page.reload();
  await lab.button('Share').click();
  await lab.button('Copy link').click();
  expect(await copied(page)).toBe(
    'https://school.example/circles/#/rectangle?center=3.5,5&r=2.5&corner=5,1&size=4,2&test=hit&axis=up&step=gaps&lang=en',
  );
  await lab.button('Enlarge the QR code').click();
  expect((await page.locator('.qr').last().boundingBox()).height).toBeGreaterThan(600);
  await page.keyboard.press('Escape');
  await expect(lab.button('Copy link')).toBeVisible();
});

testAlone(
  'the server’s LAN address is offered, and copying needs no clipboard API',
  async ({ lab, page }) => {
    await page.route('**/lan.json', (route) =>
      route.fulfill({ json: { addresses: ['http://192.168.1.5:4173/'] } }),
    );
    await lab.open('blast');
    await page.evaluate(() => (navigator.clipboard.writeText = undefined));
    await lab.button('Share').click();
    await expect(page.getByLabel('Link to')).toHaveValue('http://192.168.1.5:4173/');
    await lab.button('Copy link').click();
    await expect.poll(() => copied(page)).toMatch(/^http:\/\/192\.168\.1\.5:4173\/#\/blast\?center=10,10/);
  },
);

testAlone('the embed runs in another site’s frame with storage blocked', async ({ lab, page, context }) => {
  await lab.open('rectangle');
  await lab.button('Share').click();
  const snippet = await lab.field('Embed code').inputValue();
  const school = createServer((_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(snippet.replace('<iframe', '<iframe sandbox="allow-scripts"')),
  );
  await new Promise((listening) => school.listen(0, '127.0.0.1', listening));
  const host = await context.newPage();
  const errors = [];
  host.on('pageerror', (error) => errors.push(error.message));
  await host.goto(`http://127.0.0.1:${school.address().port}/`);
  school.close();

  const frame = host.frameLocator('iframe');
  await frame.locator('[data-handle="center"]').press('ArrowRight');
  await expect(frame.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'touching');
  await expect(frame.locator('.verdict .katex')).toBeVisible();
  await expect(frame.getByRole('alert')).toContainText('was not saved');
  await expect(frame.locator('.header')).toHaveCount(0);
  expect(errors).toEqual([]);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('an exported figure carries its own light colors and math fonts', async ({ lab, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await lab.open('rectangle?step=compare');
  await lab.button('Share').click();
  const svg = String(await save(lab, 'SVG'));
  expect(svg).toMatch(/KaTeX_Math[^}]*data:font\/woff2/);
  expect(svg).toContain('stroke="rgb(22, 96, 201)"');
  expect(svg).not.toMatch(/var\(|class=|foreignObject/);
  const { width } = await page.locator('.live-figure').boundingBox();
  expect((await save(lab, 'PNG')).readUInt32BE(16)).toBe(Math.round(width) * 2);
});

for (const [policy, allowsPng] of [
  ["default-src 'self'", false],
  ["default-src 'self'; img-src 'self' data:", true],
]) {
  testAlone(`under ${policy}, a figure is saved or the missing policy is named`, async ({ lab, page }) => {
    await page.route('**/', async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: { 'content-type': 'text/html', 'content-security-policy': policy },
      }),
    );
    await lab.open('rectangle');
    await lab.button('Share').click();
    expect(String(await save(lab, 'SVG'))).toContain('data:font/woff2');
    if (allowsPng) return expect(String(await save(lab, 'PNG'))).toContain('IHDR');
    await lab.button('PNG').click();
    await expect(page.getByRole('alert')).toContainText("img-src 'self' data:");
  });
}

testAlone(
  'a figure is saved although a translator has added a style sheet that cannot be read',
  async ({ lab, page }) => {
    await lab.open('rectangle');
    await page.evaluate(() => {
      const { sheet } = document.head.appendChild(document.createElement('style'));
      Object.defineProperty(sheet, 'cssRules', {
        get() {
          throw new DOMException('Cannot access rules', 'SecurityError');
        },
      });
    });
    await lab.button('Share').click();
    expect(String(await save(lab, 'SVG'))).toContain('data:font/woff2');
  },
);

test('an exported figure leaves out what has shrunk away, and keeps its art’s thin lines', async ({
  lab,
  page,
}) => {
  await lab.open('two-circles?step=grow');
  await expect(page.locator('.shrinking')).toBeAttached();
  const drawn = await page
    .locator(
      '.live-figure .stage > svg :is(path, circle):not(.shrinking, .grab-area, .handle-target, .handle-halo)',
    )
    .count();
  await lab.button('Share').click();
  const svg = String(await save(lab, 'SVG'));
  expect(svg.match(/<(path|circle) /g)).toHaveLength(drawn);
  expect(svg).toContain('vector-effect="non-scaling-stroke"');
});
