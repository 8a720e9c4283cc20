import { parseArgs } from 'node:util';

/** Not one of Vite's ports: the service worker would go on answering there, in place of other projects. */
export const DEFAULT_PORT = 4360;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

export const HELP = `Usage: circle-lab [options]

Serves Circle Lab from this computer until you press Ctrl+C.

  -p, --port <number>   The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
      --host [address]  Let other devices connect: on every network, or on this address only
                        (default ${LOOPBACK}, which is this computer only)
  -o, --open            Open it in the browser
  -v, --version         Print the version
  -h, --help            Print this help`;

const FLAGS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  open: { type: 'boolean', short: 'o' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly version: boolean;
  readonly help: boolean;
}

/** A mistake in the command line, worded for the person who typed it. */
export class UsageError extends Error {}

function readPort(text: string | boolean | undefined): number {
  if (text === undefined) return DEFAULT_PORT;
  if (typeof text === 'string' && /^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(
    `--port needs a whole number from 0 to 65535${text === true ? '' : `, not "${text}"`}.`,
  );
}

function readHost(text: string | boolean | undefined): string {
  if (typeof text !== 'string') return LOOPBACK;
  // Node takes an empty host for every interface, which an unset shell variable must not bring about.
  if (text === '') throw new UsageError('--host was given an empty address.');
  return text;
}

export function readOptions(args: readonly string[]): Options {
  const { values, tokens } = parseArgs({
    // parseArgs has no flags whose value is optional.
    args: args.map((arg, index) =>
      arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? `--host=${EVERY_INTERFACE}` : arg,
    ),
    options: FLAGS,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind === 'positional') throw new UsageError(`Unexpected argument "${token.value}".`);
    if (token.kind !== 'option') continue;
    const flag = Object.entries(FLAGS).find(([name]) => name === token.name)?.[1];
    if (!flag) throw new UsageError(`Unknown option ${token.rawName}.`);
    if (flag.type === 'boolean' && token.inlineValue)
      throw new UsageError(`${token.rawName} takes no value.`);
  }
  return {
    port: readPort(values.port),
    host: readHost(values.host),
    open: values.open === true,
    version: values.version === true,
    help: values.help === true,
  };
}
