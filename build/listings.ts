import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor, type Plugin } from 'vite';

/** Python's modules are all found from here. */
const LISTINGS = fileURLToPath(new URL('../src/listings', import.meta.url));
const LOCAL_IMPORT = /^(?:import .* from '(\.[\w./]+)';|from (\w+) import .*)\n/gm;
const LIBRARY_IMPORT = /^import \w+\n/gm;

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** A file, then all that it imports, each once. */
function withImports(path: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(path)) return found;
  // An editor on Windows may have saved it.
  const source = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  found.set(path, source.replace(LOCAL_IMPORT, ''));
  for (const [, typescript, python] of source.matchAll(LOCAL_IMPORT))
    withImports(typescript ? join(dirname(path), `${typescript}.ts`) : join(LISTINGS, `${python}.py`), found);
  return found;
}

/** One program that runs with no other file. */
function assemble(files: Map<string, string>): string {
  const sources = [...files.values()];
  const libraries = [...new Set(sources.join('').match(LIBRARY_IMPORT))].join('');
  return [libraries, ...sources.map((source) => source.replace(LIBRARY_IMPORT, ''))]
    .map((part) => part.replace(/^export /gm, '').trim())
    .filter(Boolean)
    .join('\n\n');
}

/** The same lines with their types cut out. A compiler would lay them out afresh. */
function withoutTypes(typescript: string): string {
  let [javascript, from] = ['', 0];
  new Visitor({
    TSTypeAnnotation({ start, end }) {
      javascript += typescript.slice(from, start);
      from = end;
    },
  }).visit(parseSync('listing.ts', typescript).program);
  // Without their types, parameters fit on one line.
  return (javascript + typescript.slice(from)).replace(
    /\(\n([^)]*),\n\)/g,
    (_, names: string) => `(${names.trim().replace(/\s+/g, ' ')})`,
  );
}

/** Makes a line that assigns or returns report its value. */
function instrument(line: string, index: number): string {
  return line
    .replace(/^ +(?:const |let )?(\w+)(?:: [^=]+)? [-+*]?= .*;$/, `$& report(${index}, $1);`)
    .replace(/^( +)return (.*);$/, `$1return report(${index}, $2);`);
}

/**
 * `import listing from './circleRect.ts?listing'` gives that file and circle_rect.py as whole programs,
 * the JavaScript of the first, and its first function with every line reporting its value. So the values
 * beside the code come from running the very lines that are shown, with no `eval`.
 */
export const listings: Plugin = {
  name: 'listings',
  enforce: 'pre',
  load(id) {
    const [path = '', query] = id.split('?');
    if (query !== 'listing') return undefined;
    const pythonPath = join(dirname(path), `${snakeCase(basename(path, '.ts'))}.py`);
    const files = [withImports(path), withImports(pythonPath)];
    for (const file of files.flatMap((found) => [...found.keys()])) this.addWatchFile(file);
    const [typescript = '', python] = files.map(assemble);
    const name = /^function (\w+)/m.exec(typescript)?.[1];
    return `export default {
      ...${JSON.stringify({ name, sources: { python, javascript: withoutTypes(typescript), typescript } })},
      instrumented(report) {
        ${typescript.split('\n').map(instrument).join('\n')}
        return ${name};
      },
    };`;
  },
};
