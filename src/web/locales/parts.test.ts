import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { HOME_TEXTS } from './parts.ts';

const sources = import.meta.glob(['/src/web/**/*.{ts,tsx}', '!**/*.test.ts', '!**/locales/**'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

const keysOf = (node) =>
  Object.entries(node).flatMap(([key, child]) =>
    typeof child === 'string' ? key : keysOf(child).map((rest) => `${key}.${rest}`),
  );

const texts = Object.entries(import.meta.glob('./en/*.ts', { eager: true })).flatMap(([path, file]) =>
  keysOf(Object.values(file)[0]).map((key) => ({ key, part: posix.basename(path, '.ts') })),
);

/** A template such as `status.${status}` may give any key that starts like it. A plural key gains an ending. */
function partsHolding(node) {
  const matches = (key) =>
    ts.isTemplateHead(node) ? key.startsWith(node.text) : key.replace(/_(one|other)$/, '') === node.text;
  return new Set(texts.filter(({ key }) => key.startsWith(node.text) && matches(key)).map(({ part }) => part));
}

const resolve = (from, path) =>
  path.startsWith('.') ? posix.join(posix.dirname(from), path) : path.replace('#web/', '/src/web/');

const nodesIn = (node) => [node, ...node.getChildren().flatMap(nodesIn)];

/** What each top-level name of a file stands for: a statement of that file, or a name in another file. */
function namesIn(path) {
  const names = new Map();
  for (const statement of ts.createSourceFile(path, sources[path], ts.ScriptTarget.Latest, true).statements) {
    if (ts.isImportDeclaration(statement)) {
      const from = resolve(path, statement.moduleSpecifier.text);
      for (const { name, propertyName = name } of statement.importClause?.namedBindings?.elements ?? [])
        names.set(name.text, { from, name: propertyName.text });
    } else if (!ts.isTypeAliasDeclaration(statement) && !ts.isInterfaceDeclaration(statement)) {
      for (const { name } of statement.declarationList?.declarations ?? [statement])
        names.set(name?.text ?? statement, { nodes: nodesIn(statement) });
    }
  }
  return names;
}

const files = new Map(Object.keys(sources).map((path) => [path, namesIn(path)]));

/** The parts that are named beside an `import()`, in the `page`, `lazyPart` or `lazyOverlay` call around it. */
function partsLoadedWith(node) {
  const call = ts.findAncestor(node, (each) => /^(page|lazyPart|lazyOverlay)$/.test(each.expression?.text));
  return (call?.arguments.slice(1) ?? []).flatMap(nodesIn).flatMap((each) => {
    if (each.text === 'HOME_TEXTS') return HOME_TEXTS;
    return ts.isStringLiteral(each) ? each.text : [];
  });
}

/**
 * Follows every name from `main.tsx` and lists each text that the code could show, with the parts that are loaded by
 * then. A key whose first word is computed is not seen.
 */
function textsInUse() {
  const uses = [];
  const seen = new Set();
  function follow(path, name, screen) {
    const found = files.get(path)?.get(name);
    const id = [path, name.pos ?? name, screen.path, screen.parts].join();
    if (!found || seen.has(id)) return;
    seen.add(id);
    if (found.from) return follow(found.from, found.name, screen);
    for (const node of found.nodes) visit(path, node, screen);
  }
  function visit(path, node, screen) {
    if (ts.isIdentifier(node)) follow(path, node.text, screen);
    if (node.kind === ts.SyntaxKind.ImportKeyword && ts.isCallExpression(node.parent))
      open(resolve(path, node.parent.arguments[0].text), [...screen.parts, ...partsLoadedWith(node)]);
    if ((ts.isStringLiteralLike(node) || ts.isTemplateHead(node)) && /^\w+\./.test(node.text))
      for (const part of partsHolding(node)) uses.push({ screen, key: node.text, part });
  }
  function open(path, parts) {
    for (const [name, { nodes }] of files.get(path))
      if (nodes) follow(path, name, { path, parts: [...new Set(parts)].sort() });
  }
  open('/src/web/main.tsx', ['catalog']);
  return uses;
}

test('every page and overlay loads the parts that hold its texts', () => {
  const uses = textsInUse();
  const missing = uses.filter(({ screen, part }) => !screen.parts.includes(part));
  expect(missing.map(({ screen, key, part }) => `${screen.path} needs "${part}" for ${key}`)).toEqual([]);
  expect(new Set(uses.map(({ part }) => part))).toEqual(new Set(texts.map(({ part }) => part)));
});
