// Imports run one way. docs/architecture.md draws the layers; this holds both the code and the drawing to them.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

/** From the top down. A layer may import from those below it, and the packages that it or they list. */
const LAYERS = [
  { folders: ['src/cli'], packages: ['sirv', '@modelcontextprotocol/server', '@modelcontextprotocol/node'] },
  {
    folders: ['src/integration'],
    packages: ['rolldown', 'lightningcss', 'typescript', 'yaml'],
  },
  {
    folders: ['src/pages', 'src/editions', 'components/teach'],
    packages: ['frame:', 'fflate', 'docs/'],
  },
  {
    folders: ['src/site', 'components/chrome', 'components/prose'],
    packages: [
      'astro',
      'astro:',
      'virtual:',
      'node:',
      'zod',
      'node-html-parser',
      'minisearch',
      'porter2',
      'workbox-precaching',
      'preact-render-to-string',
      'package.json',
      '@zip.js',
      'file-selector',
      'papaparse',
    ],
  },
  { folders: ['components/widgets'], packages: [] },
  { folders: ['components/controls'], packages: [] },
  { folders: ['components/host'], packages: ['preact'] },
  { folders: ['content'], packages: [] },
  {
    folders: ['src/engines'],
    packages: ['@codemirror', '@lezer', '@jitl', 'quickjs-emscripten-core', 'pyodide'],
  },
  { folders: ['src/core'], packages: ['diff', '@exodus/bytes', '@cfworker/json-schema'] },
  { folders: ['src/core/runtime', 'src/core/text'], packages: ['zod/mini', 'jsonc-parser'] },
];

const isIn = (path, start) => path === start || path.startsWith(/[:/]$/.test(start) ? start : `${start}/`);
const layerOf = (path) => LAYERS.findLastIndex(({ folders }) => folders.some((each) => isIn(path, each)));
const widgetOf = (path) => /^components\/widgets\/([^/]+)\//.exec(path)?.[1];

function importsOf(file, source) {
  const named = file.endsWith('.css')
    ? [...source.matchAll(/@import "([^"]+)"/g)].map(([, path]) => path)
    : [
        ...ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName),
        ...[...source.matchAll(/<script src="(\.[^"]+)"|import\.meta\.glob.*\(\s*'([^']+)'/g)].map(
          ([, script, glob]) => script ?? glob,
        ),
      ];
  return named.map((name) =>
    name.startsWith('.') ? posix.join(posix.dirname(file), name.split('?')[0]) : name,
  );
}

function wrongImports(file, source) {
  const own = layerOf(file);
  const packages = LAYERS.slice(own).flatMap((layer) => layer.packages);
  const isAllowed = (target) =>
    layerOf(target) < 0
      ? packages.some((name) => isIn(target, name))
      : layerOf(target) >= own && [undefined, widgetOf(file)].includes(widgetOf(file) && widgetOf(target));
  return importsOf(file, source).flatMap((target) => (isAllowed(target) ? [] : `${file} imports ${target}`));
}

/** Folders that lead back to themselves, such as src/site/search → src/site/offline → src/site/search. */
function folderCycles(files) {
  const folderOf = (path) =>
    /^(src\/(site|core)|components\/widgets|src|components)\/[^/]+(?=\/)/.exec(path)?.[0];
  const next = new Map();
  for (const [file, source] of files) {
    const targets = importsOf(file, source).map(folderOf);
    const from = folderOf(file);
    next.set(from, new Set([...(next.get(from) ?? []), ...targets.filter((to) => to && to !== from)]));
  }
  return [...next.keys()].filter((start) => {
    const reached = new Set(next.get(start));
    for (const folder of reached) for (const further of next.get(folder) ?? []) reached.add(further);
    return reached.has(start);
  });
}

const sources = globSync('{src,components,content}/**/*.{ts,tsx,mjs,astro,css}', {
  exclude: ['src/*.ts'],
}).map((file) => [file.replaceAll('\\', '/'), readFileSync(file, 'utf8')]);

it('puts every source file in a layer, and finds no import that runs the wrong way', () => {
  expect(sources.filter(([file]) => file.endsWith('.astro')).length).toBeGreaterThan(20);
  expect(sources.map(([file]) => file).filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(sources.flatMap(([file, source]) => wrongImports(file, source))).toEqual([]);
});

it.each([
  ['src/core/runtime/a.ts', "import { h } from 'preact';"],
  ['src/core/runtime/a.ts', "import * as z from 'zod';"],
  ['src/core/runtime/a.ts', "import { b } from '../wire/b.ts';"],
  ['components/widgets/one/index.tsx', "import Two from '../two/index.tsx';"],
  ['components/widgets/one/style.css', '@import "../two/style.css";'],
  ['components/widgets/one/index.tsx', "const store = await import('../../../src/site/notebook/store.ts');"],
  ['components/controls/A.tsx', "import type { render } from 'astro:content';"],
  [
    'components/chrome/A.astro',
    "---\nimport { bundle } from '../../src/integration/bundle.ts';\n---\n<p>A</p>",
  ],
  ['src/site/layouts/A.astro', '<p>A</p>\n<script src="../../editions/element.ts"></script>'],
])('would catch %s with %s', (file, source) => {
  expect(wrongImports(file, source)).toHaveLength(1);
});

it('finds no cycle between folders, and would find one', () => {
  expect(folderCycles(sources)).toEqual([]);
  const circle = [
    ['src/site/one/a.ts', "import '../two/b.ts';"],
    ['src/site/two/c.ts', "import '../one/d.ts';"],
  ];
  expect(folderCycles(circle)).toEqual(['src/site/one', 'src/site/two']);
});

it('is what the architecture page draws', () => {
  const diagram = /```mermaid(.*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'))[1];
  const boxes = new Map([...diagram.matchAll(/(\w+)\[".*?<br>(.*?)"\]/g)].map(([, id, list]) => [id, list]));
  const chain = /^ *(\w+( --> \w+)+)$/m.exec(diagram)[1].split(' --> ');
  expect(chain.map((id) => boxes.get(id).split(', '))).toEqual(LAYERS.map(({ folders }) => folders));
  expect(LAYERS.flatMap(({ folders }) => folders).filter((folder) => !existsSync(folder))).toEqual([]);
});

it('keeps the page, the clock, storage and chance out of the runtime and its worlds', () => {
  const impure =
    /\b(window|document|localStorage|process|performance|crypto)\.\w|\b(Math\.random|Date\.now|new Date|setTimeout|fetch)\(/;
  expect(
    sources
      .filter(
        ([file, source]) =>
          /^src\/core\/(runtime|text|worlds|rounds|describe)\//.test(file) && impure.test(source),
      )
      .map(([file]) => file),
  ).toEqual([]);
});
