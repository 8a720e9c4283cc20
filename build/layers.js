// A lint rule: each folder of src/ imports only from those above it. docs/architecture.md says what each is for.
import { dirname, relative, resolve } from 'node:path';

/** These know neither React nor the DOM. */
const PURE = [
  'math',
  'geometry',
  'algebra',
  'i18n',
  'notation',
  'derivation',
  'methods',
  'solver',
  'scene',
  'practice',
];

const PLAYER = [
  'session',
  'steps',
  'fields',
  'figure',
  'ask',
  'check',
  'code',
  'practice',
  'learn',
  'teach',
  'print',
  'present',
  'page',
];

const LAYERS = [
  ...PURE,
  'browser',
  'reader',
  'ui',
  'stage',
  'lesson',
  ...PLAYER.map((part) => `player/${part}`),
  'listings',
  'lessons',
  'workbench',
  'classroom',
  'arena',
  'app',
  'cli',
];

/** These import nothing from the rest. */
const APART = ['listings', 'cli'];

const SOURCE = resolve(import.meta.dirname, '../src');
const LIBRARIES = /^(react|react-dom|zustand|katex)(\/|$)/;
const GLOBALS = ['window', 'document', 'location', 'navigator', 'localStorage'];

function placeOf(file) {
  const path = `${relative(SOURCE, file).replaceAll('\\', '/')}/`;
  return {
    layer: LAYERS.find((layer) => path.startsWith(`${layer}/`)),
    lesson: /^lessons\/([^/]+)\/./.exec(path)?.[1],
  };
}

export function faultIn(file, imported) {
  const from = placeOf(file);
  if (!from.layer) return 'This folder is not in the list in build/layers.js.';
  if (!imported.startsWith('.'))
    return PURE.includes(from.layer) && LIBRARIES.test(imported)
      ? `${from.layer}/ is pure: no React, no DOM.`
      : undefined;
  const to = placeOf(resolve(dirname(file), imported));
  if (from.lesson && to.layer === 'lessons' && to.lesson !== from.lesson)
    return 'Lessons do not import one another.';
  const isAllowed = APART.includes(from.layer)
    ? to.layer === from.layer
    : LAYERS.indexOf(to.layer) <= LAYERS.indexOf(from.layer);
  return isAllowed ? undefined : `${from.layer}/ may not import from ${to.layer}/.`;
}

const order = {
  create(context) {
    function check({ source }) {
      const message = typeof source?.value === 'string' && faultIn(context.filename, source.value);
      if (message) context.report({ node: source, message });
    }
    function checkGlobal({ object }) {
      if (GLOBALS.includes(object.name) && PURE.includes(placeOf(context.filename).layer))
        context.report({ node: object, message: 'This folder is pure: no React, no DOM.' });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      MemberExpression: checkGlobal,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { order } };
