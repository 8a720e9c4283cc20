import { once } from 'node:events';
import type { ReadStream } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { lanUrls } from './addresses.ts';
import type { Options } from './options.ts';

type Place = Pick<Options, 'host' | 'port'>;

export const addressOf = (server: Server): AddressInfo => server.address() as AddressInfo;

function setFileHeaders(response: ServerResponse, path: string): void {
  // A frame with sandbox="allow-scripts" has no origin, so it asks for modules and fonts as a stranger.
  response.setHeader('Access-Control-Allow-Origin', '*');
  // An asset's name changes with its content. All else must be checked, or an update would go unseen.
  response.setHeader(
    'Cache-Control',
    path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  );
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end(message);
}

/** sirv pipes a file and looks no further: a failed read would end the process, and a dropped download stay open. */
function watchDownload(response: ServerResponse, file: ReadStream): void {
  file.on('error', () => response.destroy());
  // It was rewritten meanwhile. The browser must neither keep a part of it nor wait for the rest.
  file.on('end', () => file.bytesRead === Number(response.getHeader('Content-Length')) || response.destroy());
  response.on('close', () => file.destroy());
}

/** Serves a built site. Resolves once it is listening. */
export async function serve(folder: string, { host, port }: Place): Promise<Server> {
  // `dev` looks on the disk for each request, so the folder can be rebuilt under a running server.
  const files = sirv(folder, { dev: true, etag: true, gzip: true, setHeaders: setFileHeaders });

  const server = createServer((request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    } else if (request.url?.split('?')[0] === '/lan.json') {
      // Worked out each time, as a laptop changes networks. Without CORS: it is not for other sites to read.
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify({ addresses: lanUrls(addressOf(server)) }));
    } else {
      // sirv throws on a backward range, and no file here is large enough to need one.
      delete request.headers.range;
      response.on('pipe', (file) => watchDownload(response, file as ReadStream));
      try {
        files(request, response, () => refuse(response, 404, 'Not found'));
      } catch {
        refuse(response, 503, 'The file could not be read. Try again.');
      }
    }
  });

  await once(server.listen(port, host), 'listening');
  return server;
}

/** Why the server could not listen, and what to do about it. */
export function explainFailure({ code, message }: NodeJS.ErrnoException, { host, port }: Place): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Circle Lab may be running already; if not, choose another port, such as --port ${port < 65535 ? port + 1 : port - 1}.`;
    case 'EACCES':
      return `This account may not listen on port ${port}. Choose another with --port, from 1024 up.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Use --host alone to listen on every network.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${message}`;
  }
}
