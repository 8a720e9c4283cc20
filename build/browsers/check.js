// Part of `npm run check`: fails on whatever src/ uses that a browser of oldest.json lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { tooNewInScripts } from './scripts.js';
import { tooNewInStyles } from './styles.js';

const inStyles = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.css'))
  .map((name) => join('src', name))
  .flatMap((path) => tooNewInStyles(readFileSync(path, 'utf8')).map((use) => ({ path, ...use })));

for (const { path, line, name, browsers } of [...inStyles, ...tooNewInScripts(resolve('tsconfig.json'))]) {
  console.error(`${relative('.', path)}:${line}: ${name} is missing from ${browsers.join(' and ')}.`);
  process.exitCode = 1;
}
