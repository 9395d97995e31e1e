import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createSandbox } from '../../engines/javascript/sandbox.ts';

const { resolve } = createRequire(import.meta.url);

/** The page's own QuickJS, under Node. */
export async function startJavaScript(): ReturnType<typeof createSandbox> {
  const { default: variant } = await import('@jitl/quickjs-wasmfile-release-sync');
  const wasm = await readFile(resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
  return createSandbox(variant, new Uint8Array(wasm).buffer);
}
