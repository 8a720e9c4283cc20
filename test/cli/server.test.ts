// @vitest-environment node
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get as request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { run } from '../../src/cli/run';
import { addressOf, explainFailure, serve } from '../../src/cli/server';

const root = mkdtempSync(join(tmpdir(), 'circle-lab-'));
let server;

beforeAll(async () => {
  mkdirSync(join(root, 'dist/assets'), { recursive: true });
  for (const [name, content] of Object.entries({
    'package.json': '{ "version": "1.2.3" }',
    'dist/index.html': 'home',
    'dist/sw.js': 'worker',
    'dist/lan.json': 'the static one',
    'dist/assets/app-1.js': 'app',
    'dist/assets/app-1.js.gz': gzipSync('app'),
  }))
    writeFileSync(join(root, name), content);
  server = await serve(join(root, 'dist'), { host: '127.0.0.1', port: 0 });
});

afterEach(() => vi.restoreAllMocks());

afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

async function get(path, init) {
  const response = await fetch(`http://127.0.0.1:${addressOf(server).port}${path}`, init);
  return { status: response.status, body: await response.text(), ...Object.fromEntries(response.headers) };
}

async function command(args, folder = root) {
  const lines = [];
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  return { code: await run(args, folder), output: lines.join('\n') };
}

test('assets are compressed, open to any origin and cached for good', async () => {
  expect(await get('/assets/app-1.js')).toMatchObject({
    body: 'app',
    'content-type': 'text/javascript',
    'content-encoding': 'gzip',
    'access-control-allow-origin': '*',
    'cache-control': 'max-age=31536000, immutable',
  });
});

test.each(['/', '/?from=chat', '/sw.js'])('%s is checked on every visit', async (path) => {
  const first = await get(path);
  expect(first).toMatchObject({ status: 200, 'cache-control': 'no-cache' });
  expect(await get(path, { headers: { 'if-none-match': first.etag } })).toMatchObject({ status: 304 });
});

test('lan.json is empty on loopback, never cached, and closed to other origins', async () => {
  const answer = await get('/lan.json?now');
  expect(answer).toMatchObject({ body: '{"addresses":[]}', 'cache-control': 'no-store' });
  expect(answer).not.toHaveProperty('access-control-allow-origin');
});

test.each(['/assets/gone.js', '/package.json', '/..%2fpackage.json', '/%', '/%00'])(
  '%s is not found',
  async (path) => {
    expect(await get(path)).toMatchObject({ status: 404, 'cache-control': 'no-store' });
  },
);

test('odd requests do not stop it', async () => {
  expect(await get('/', { method: 'POST' })).toMatchObject({ status: 405 });
  expect(await get('/', { headers: { range: 'bytes=3-1' } })).toMatchObject({ status: 200, body: 'home' });
});

test('it follows a rebuild', async () => {
  writeFileSync(join(root, 'dist/assets/app-2.js'), 'new');
  expect(await get('/assets/app-2.js')).toMatchObject({ body: 'new' });
  rmSync(join(root, 'dist/assets/app-2.js'));
  expect(await get('/assets/app-2.js')).toMatchObject({ status: 404 });
});

/** Acts on the next file just as it is about to be sent. */
const onNextFile = (act) => server.prependOnceListener('request', (_, response) => response.on('pipe', act));

test.each([
  ['removed', (path) => rmSync(path)],
  ['cut short', (path) => writeFileSync(path, 'ha')],
])('a file that is %s while it is sent fails that download only', async (_, change) => {
  writeFileSync(join(root, 'dist/brief.txt'), 'half of it');
  onNextFile((file) => change(file.path));
  await expect(get('/brief.txt')).rejects.toThrow(TypeError);
  expect(await get('/')).toMatchObject({ body: 'home' });
});

test('an aborted download closes its file', async () => {
  writeFileSync(join(root, 'dist/large.html'), Buffer.alloc(30_000_000));
  let file;
  onNextFile((sent) => (file = sent));
  const [response] = await once(request(`http://127.0.0.1:${addressOf(server).port}/large.html`), 'response');
  response.destroy();
  await expect.poll(() => file.closed).toBe(true);
  expect(file.bytesRead).toBeLessThan(30_000_000);
});

test('a taken port gets a message', async () => {
  const { port } = addressOf(server);
  expect(await command(['--port', String(port)])).toEqual({
    code: 1,
    output: expect.stringMatching(`^circle-lab: Port ${port} is already in use.*--port \\d+\\.$`),
  });
});

test.each([
  ['EACCES', 'may not listen on port 80'],
  ['EADDRNOTAVAIL', '"desk" is not an address of this computer'],
  ['EMFILE', 'port 80: too many files'],
])('%s is explained', (code, words) => {
  expect(explainFailure({ code, message: 'too many files' }, { host: 'desk', port: 80 })).toContain(words);
});

test('help, the version, a bad flag and a missing build each get an answer', async () => {
  expect(await command(['--help'])).toEqual({ code: 0, output: expect.stringContaining('--host') });
  expect(await command(['--version'])).toEqual({ code: 0, output: '1.2.3' });
  expect(await command(['--nope'])).toEqual({ code: 2, output: expect.stringContaining('--help') });
  expect(await command([], join(root, 'dist'))).toEqual({
    code: 1,
    output: expect.stringContaining('npm run build'),
  });
});
