// npm runs this before packing, and in the clone that it makes to install from git. Both need a build.
// It also runs it after installing a checkout's dependencies, which does not.
import { existsSync, realpathSync } from 'node:fs';

const { npm_command, npm_config_global, npm_config_location, INIT_CWD = '.' } = process.env;

const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';
const inCheckout = realpathSync(INIT_CWD) === realpathSync('.');

if (!isGlobal && inCheckout && ['ci', 'install'].includes(npm_command)) process.exit(0);

if (!existsSync('node_modules/vite')) {
  console.error(`Circle Lab cannot be built, because its build tools are not installed.
In a checkout, run "npm ci" first.
A global install straight from git never gets them from npm. Pack it, then install the tarball:

  npm pack <git URL>
  npm install --global ./circle-lab-<version>.tgz
`);
  process.exit(1);
}

const { createBuilder } = await import('vite');
await (await createBuilder({ logLevel: 'warn' })).buildApp();
