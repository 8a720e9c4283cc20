import { resolve } from 'node:path';
import { normalizePath, Visitor, type ESTree, type Plugin } from 'vite';

const LOADER = normalizePath(resolve('src/lesson/lateAsks.ts'));

const contains = (outer: ESTree.Span, inner: ESTree.Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** A step may have its ask only in some scenes. */
function thunksIn(value: ESTree.Node): ESTree.Span[] {
  if (value.type === 'ConditionalExpression') return [value.consequent, value.alternate].flatMap(thunksIn);
  if (value.type === 'LogicalExpression') return thunksIn(value.right);
  if (value.type === 'ParenthesizedExpression') return thunksIn(value.expression);
  return value.type === 'ArrowFunctionExpression' ? [value] : [];
}

/** The imports whose every use is inside a step's `ask: () => …`. */
function onlyForAsks(program: ESTree.Program): ESTree.ImportDeclaration[] {
  const thunks: ESTree.Span[] = [];
  const names: (ESTree.Span & { name: string })[] = [];
  new Visitor({
    Property({ key, value }) {
      if (key.type === 'Identifier' && key.name === 'ask') thunks.push(...thunksIn(value));
    },
    Identifier: (name) => void names.push(name),
  }).visit(program);

  return program.body
    .filter((statement) => statement.type === 'ImportDeclaration')
    .filter(({ source }) => /asks$/i.test(source.value))
    .filter((statement) =>
      names
        .filter((use) => statement.specifiers.some(({ local }) => local.name === use.name))
        .every((use) => contains(statement, use) || thunks.some((thunk) => contains(thunk, use))),
    );
}

function lateImport({ source, specifiers }: ESTree.ImportDeclaration): string {
  const pairs = specifiers.flatMap((each) =>
    each.type === 'ImportSpecifier' && 'name' in each.imported ? [[each.imported.name, each.local.name]] : [],
  );
  const pattern = pairs.map((pair) => pair.join(': ')).join();
  return `let ${pairs.map(([, local]) => local).join()}; beforeAsking(async () => ({ ${pattern} } = await import(${source.raw})));`;
}

/**
 * A step makes its ask on demand, and Explore never demands one. So what a lesson imports from a file of asks
 * for that alone is fetched by `loadAsks`, with the lesson's path or its questions.
 */
export const lateAsks: Plugin = {
  name: 'late-asks',
  apply: 'build',
  enforce: 'post',
  transform: {
    filter: { id: /[\\/]src[\\/]lessons[\\/]/, code: /asks['"]/i },
    handler(code) {
      const late = onlyForAsks(this.parse(code));
      if (late.length === 0) return undefined;
      const rewritten = late.reduceRight(
        (text, statement) =>
          text.slice(0, statement.start) + lateImport(statement) + text.slice(statement.end),
        code,
      );
      return { code: `import { beforeAsking } from ${JSON.stringify(LOADER)};${rewritten}`, map: null };
    },
  },
};
