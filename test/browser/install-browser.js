import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  // Ubuntu has apt-get too, but its chromium package is only a pointer to a snap.
  const onDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    onDebian && process.getuid?.() === 0
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-noto-cjk'
      : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium was found (CHROME_PATH can name one). Installing it: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const path = findBrowser();
if (!path) throw new Error('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH.');
console.log(`Browser tests run in ${path}`);
