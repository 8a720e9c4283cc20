import { Builder, WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import http from 'selenium-webdriver/http/index.js';
import remote from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../browser/find-browser.js';

// Playwright drives only its own builds of these. WebDriver drives the ones that are installed.

function need(advice, ...names) {
  const path = findProgram(names);
  if (!path) throw new Error(`${names.at(-1)} was not found. ${advice}`);
  return path;
}

function startFirefox() {
  const binary =
    process.env.FIREFOX_PATH ??
    need(
      'Install it, or set FIREFOX_PATH.',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'firefox-esr',
      'firefox',
    );
  return new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(new firefox.Options().setBinary(binary).addArguments('-headless'))
    .setFirefoxService(new firefox.ServiceBuilder(need('Homebrew and conda-forge have it.', 'geckodriver')))
    .build();
}

async function startWebKit() {
  const service = new remote.DriverService.Builder(
    need('Debian has it in webkit2gtk-driver.', 'WebKitWebDriver'),
  )
    .addArguments('--host=127.0.0.1')
    .setHostname('127.0.0.1')
    // Compositing needs a GPU.
    .setEnvironment({ ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' })
    .build();
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, { browserName: 'MiniBrowser' }, () => service.kill());
}

export const ENGINES = { firefox: startFirefox, webkit: startWebKit };
