import { parse } from 'postcss';
import { lacking, tables } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = tables.css;

/** A browser that skips one of these loses only polish. */
const HARMLESS = new Set([
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  '@media forced-colors',
  '@page',
  'break-after: avoid',
  'break-before: avoid',
  'forced-color-adjust',
  'print-color-adjust',
  'scrollbar-width',
  // Only to save a second sheet of paper.
  'zoom',
]);

/** Forms that the tables do not file under the word that is written. */
const FORMS = [
  ['relative color', /\(\s*from\s/, types.color.rgb.relative_syntax],
  ['container unit', /\dcq(w|h|i|b|min|max)\b/, types.length.container_query_length_units],
  ['linear()', /\blinear\(/, types['easing-function']['linear-function']],
];

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function declarationFeatures({ prop, value: written }) {
  const value = written.replace(/url\([^)]*\)|'[^']*'|"[^"]*"|--[\w-]+/g, '');
  return [
    [prop, properties[prop]],
    ...namesIn(value, /([a-z][\w-]*)/g).map((word) => [`${prop}: ${word}`, properties[prop]?.[word]]),
    ...namesIn(value, /([\w-]+)\(/g).map((name) => [
      `${name}()`,
      types[name] ?? Object.values(types).find((type) => type[name])?.[name],
    ]),
    ...namesIn(value, /\d([a-z]+)\b/g).map((unit) => [unit, types.length[unit]]),
    ...FORMS.filter(([, pattern]) => pattern.test(value)).map(([name, , feature]) => [name, feature]),
  ];
}

function featuresOf(node) {
  if (node.type === 'decl') return declarationFeatures(node);
  if (node.type === 'rule')
    return [
      ...namesIn(node.selector, /:([\w-]+)/g).map((name) => [`:${name}`, selectors[name]]),
      [':nth-child(of)', /:nth-[\w-]+\([^)]* of /.test(node.selector) && selectors['nth-child'].of_syntax],
    ];
  if (node.type !== 'atrule') return [];
  return [
    [`@${node.name}`, atRules[node.name]],
    ...namesIn(node.params, /\(([\w-]+)/g).map((name) => [
      `@${node.name} ${name}`,
      atRules[node.name]?.[name],
    ]),
    ['@media with or', node.name === 'media' && /\bor\b|\(\(/.test(node.params) && atRules.media.or_syntax],
  ];
}

/** What is inside `@supports` is an extra, which the rules outside it must do without. */
const isExtra = ({ parent }) =>
  parent !== undefined &&
  ((parent.name === 'supports' && !parent.params.startsWith('not')) || isExtra(parent));

/** What a style sheet uses that one of the oldest browsers lacks. Nesting and ranges are fine: the build lowers them. */
export function tooNewInStyles(css) {
  const found = [];
  parse(css).walk((node) => {
    if (isExtra(node)) return;
    for (const [name, feature] of featuresOf(node)) {
      const browsers =
        HARMLESS.has(name) || HARMLESS.has(node.prop) ? [] : lacking(feature, { prefixed: true });
      if (browsers.length > 0) found.push({ line: node.source.start.line, name, browsers });
    }
  });
  return found;
}
