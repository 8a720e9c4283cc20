import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** One plain server for the app and its peer alike, with text gzipped. */
export async function serve(folder) {
  const zipped = new Map();
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html'));
    const type = TEXT_TYPES[extname(file)];
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!type) return response.end(readFileSync(file));
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file), { level: 9 }));
    return response
      .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
      .end(zipped.get(file));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}
