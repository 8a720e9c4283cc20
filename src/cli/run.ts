import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { lanUrls, localUrl } from './addresses.ts';
import { openBrowser } from './openBrowser.ts';
import { HELP, readOptions, UsageError, type Options } from './options.ts';
import { addressOf, explainFailure, serve } from './server.ts';

function greeting(address: AddressInfo): string {
  const lan = lanUrls(address);
  return [
    'Circle Lab is running. Press Ctrl+C to stop it.',
    '',
    `  On this computer:  ${localUrl(address)}`,
    ...(lan.length > 0 ? lan : ['none; that takes --host and a network']).map(
      (url) => `  For other devices: ${url}`,
    ),
  ].join('\n');
}

async function start(site: string, options: Options): Promise<void> {
  if (!existsSync(join(site, 'index.html')))
    throw new Error(`The built app is missing from ${site}. Run "npm run build", or install it again.`);
  const server = await serve(site, options).catch((error: NodeJS.ErrnoException) => {
    throw new Error(explainFailure(error, options), { cause: error });
  });
  console.log(greeting(addressOf(server)));
  if (options.open) openBrowser(localUrl(addressOf(server)));
}

/** Runs the command for the package in `root`, and gives its exit code. A server goes on running. */
export async function run(args: readonly string[], root: string): Promise<number> {
  try {
    const options = readOptions(args);
    if (options.help) console.log(HELP);
    else if (options.version)
      console.log(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version);
    else await start(join(root, 'dist'), options);
    return 0;
  } catch (error) {
    console.error(`circle-lab: ${error instanceof Error ? error.message : String(error)}`);
    if (!(error instanceof UsageError)) return 1;
    console.error('Run circle-lab --help for the options.');
    return 2;
  }
}
