// npm runs this before packing, and in the clone that it makes to install from git. Both need a build.
// It also runs it after installing a checkout's dependencies, which does not.
import { realpathSync } from 'node:fs';

const { npm_command, npm_config_global, INIT_CWD = '.' } = process.env;

const isGlobal = npm_config_global === 'true';
const inCheckout = realpathSync(INIT_CWD) === realpathSync('.');

if (isGlobal || !inCheckout || !['ci', 'install'].includes(npm_command)) {
  const { createBuilder } = await import('vite');
  await (await createBuilder({ logLevel: 'warn' })).buildApp();
}
