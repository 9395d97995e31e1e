// The one way that the build bundles a script. Entries are real, typed files; modules.d.ts declares what they are given.
import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { build, type InputOptions, type OutputChunk, type OutputOptions } from 'rolldown';
import { basePath } from './settings.ts';

export interface Bundling extends Pick<InputOptions, 'platform' | 'external'> {
  /** Each replaces the name that the code declares with `declare const`. */
  readonly constants?: Record<string, unknown>;
  /** Imports that stand for a file, given by its path from the project's root. */
  readonly aliases?: Record<string, string>;
  /** Files whose place is taken by another, however they are imported. The other must import nothing. */
  readonly replaced?: Record<string, string> | undefined;
  /** Imports that stand for generated source. */
  readonly generated?: Record<string, string>;
  /** Globals that are replaced by an export of the same name from a file. */
  readonly globals?: Record<string, string>;
  /** Other programs will import it: it stays readable, and exports exactly what its entries do. */
  readonly isLibrary?: boolean;
  readonly output?: OutputOptions;
}

export interface Script {
  readonly code: string;
  /** The files that went into it, from the project's root. */
  readonly inputs: readonly string[];
}

const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** With one entry, its chunk comes first. */
export async function bundleChunks(
  input: string | Record<string, string>,
  {
    constants,
    aliases = {},
    replaced = {},
    generated = {},
    globals = {},
    isLibrary,
    output,
    ...options
  }: Bundling = {},
): Promise<[OutputChunk, ...OutputChunk[]]> {
  const defined = {
    'import.meta.env.BASE_URL': basePath,
    'import.meta.env.IS_FRAME': false,
    'import.meta.env.IS_LESSON': false,
    ...constants,
  };
  const {
    output: [first, ...rest],
  } = await build({
    input,
    ...options,
    resolve: {
      alias: mapValues(aliases, (path) => resolve(path)),
      // jsonc-parser's `main` loads its own files in a way that no bundler can follow.
      ...(options.platform === 'node' && { mainFields: ['module', 'main'] }),
    },
    plugins: [
      {
        name: 'generated',
        resolveId: { filter: { id: /^virtual:/ }, handler: (id) => (id in generated ? id : undefined) },
        load: { filter: { id: /^virtual:/ }, handler: (id) => generated[id] },
      },
      Object.entries(replaced).map(([path, other]) => ({
        name: `replaced ${path}`,
        load: {
          filter: { id: `**/${path}` },
          handler: () => ({ code: readFileSync(other, 'utf8'), moduleType: 'ts' }),
        },
      })),
    ],
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    onLog(level, log, print) {
      // Left as a warning, it would ship a script that fails in the reader's browser.
      print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
    // Lets the entry share its modules with the chunks that it loads later, in place of a third file.
    preserveEntrySignatures: isLibrary ? 'strict' : 'allow-extension',
    // The core is pure, so a module of it that nothing uses can go, with all that it imports.
    treeshake: { moduleSideEffects: [{ test: /src[\\/]core[\\/]|jsonc-parser/, sideEffects: false }] },
    transform: {
      target: 'es2022',
      define: mapValues(defined, (value) => JSON.stringify(value) ?? 'undefined'),
      inject: mapValues(globals, (path, name): [string, string] => [resolve(path), name]),
    },
    write: false,
    output: { minify: isLibrary ? 'dce-only' : true, comments: false, ...output },
  });
  return [first, ...rest.filter((each) => each.type === 'chunk')];
}

/** An entry and all that it imports, early or late, as one script. */
export async function bundle(entry: string, bundling: Bundling = {}): Promise<Script> {
  const output = { codeSplitting: false, ...bundling.output };
  const [{ code, moduleIds }] = await bundleChunks(entry, { ...bundling, output });
  return { code: code.trim(), inputs: moduleIds.map((id) => relative('.', id).replaceAll(sep, '/')) };
}

/** For a script written into a page, which either of these inside a string would derail. */
export function escapeScript(code: string): string {
  return code.replace(/<(?=!--|\/script)/gi, '\\x3c');
}
