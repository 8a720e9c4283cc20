import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { lacking, tables } from './support.js';

/** The code does without each of these where it is missing. */
const OPTIONAL = new Set([
  // Hints to a touch keyboard.
  'autocapitalize=',
  'autocorrect=',
  // The pen takes the event's own point instead.
  'PointerEvent.getCoalescedEvents',
  // Every visit then counts as a first one.
  'PerformanceResourceTiming.transferSize',
  // It reads as false.
  'InputEvent.isComposing',
  // Only a browser with a touch screen sends these.
  'TouchEvent',
  'TouchEvent.touches',
  // src/browser/fullScreen.ts falls back on the prefixed names.
  'Document.exitFullscreen',
  'Document.fullscreenElement',
  'Document.fullscreenEnabled',
  'Element.requestFullscreen',
]);

const INTERFACES = { ...tables.javascript.builtins, ...tables.api };
const BUILT_IN = /\/lib\.[\w.]+\.d\.ts$/;

/** An interface, then those that it extends. */
const lineage = (type) => [type.getSymbol()?.name, ...(type.getBaseTypes?.() ?? []).flatMap(lineage)];

/** The entries of the tables that a name may stand for, the nearest first. */
function candidates(checker, node) {
  const { text, parent } = node;
  const isDestructured =
    parent.kind === SyntaxKind.BindingElement && (parent.propertyName ?? parent.name) === node;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
  const holder = isDestructured ? parent.parent : isMember && parent.expression;
  const type =
    holder && checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  const symbol = type ? checker.getPropertyOfType(type, text) : checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => BUILT_IN.test(path))) return [];

  const owners = type ? [holder.text, ...lineage(type), symbol.getParent()?.name] : [];
  const members = owners.flatMap((owner) =>
    [text, `${text}_static`].map((key) => [`${owner}.${text}`, INTERFACES[owner]?.[key]]),
  );
  const isGlobal = !type || ['window', 'globalThis', 'self'].includes(holder.text);
  return [...members, ...(isGlobal ? [[text, INTERFACES[text] ?? INTERFACES.Window[text]]] : [])];
}

/** Asking for a type is slow, so only these names are looked into. */
const SUSPECTS = new Set(
  Object.entries(INTERFACES)
    .flatMap((entry) => [entry, ...Object.entries(entry[1])])
    .filter(([, feature]) => lacking(feature).length > 0)
    .map(([name]) => name.replace(/_static$/, '')),
);

function tooNewInFile(checker, file) {
  const found = [];
  function report(node, name, feature) {
    const browsers = OPTIONAL.has(name) ? [] : lacking(feature);
    const line = file.text.slice(0, node.end).split('\n').length;
    if (browsers.length > 0) found.push({ path: file.fileName, line, name, browsers });
  }
  function visit(node) {
    if (node.kind === SyntaxKind.JsxAttribute) {
      const tag = node.parent.parent.tagName.text;
      const name = node.name.text?.toLowerCase();
      const { elements, global_attributes } = tables.html;
      if (elements[tag]) report(node, `${name}=`, elements[tag][name] ?? global_attributes[name]);
    } else if (node.kind === SyntaxKind.Identifier && SUSPECTS.has(node.text)) {
      const [name, feature] = candidates(checker, node).find(([, entry]) => entry) ?? [];
      report(node, name, feature);
    } else if (node.kind === SyntaxKind.RegularExpressionLiteral && /\(\?<[=!]/.test(node.text)) {
      report(node, 'lookbehind', tables.javascript.regular_expressions.lookbehind_assertion);
    }
    node.forEachChild(visit);
  }
  visit(file);
  return found;
}

/**
 * What a project's scripts use that one of the oldest browsers lacks. `lib` in tsconfig.json limits the
 * language, but the DOM's types come in one edition only, so the type checker is asked what each name is.
 */
export function tooNewInScripts(tsconfig) {
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    return program
      .getSourceFileNames()
      .filter((name) => !name.endsWith('.d.ts'))
      .flatMap((name) => tooNewInFile(checker, program.getSourceFile(name)));
  } finally {
    api.close();
  }
}
