// The code inside a frame, and what the build learns by running each widget once.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import * as z from 'zod/mini';
import type { WidgetEntry } from '../../components/widgets/list.ts';
import type { FrameConfig } from '../embed/frame/start.ts';
import { browserBundle } from './browser-bundle.ts';
import { siteUrl } from './settings.ts';

export interface FrameScript {
  readonly text: string;
  /** The files that went into it. */
  readonly inputs: readonly string[];
}

export interface FirstRun {
  readonly widget: WidgetEntry;
  readonly html: string;
  /** Whether its saved work has room for text that is not one of a fixed set. */
  readonly keepsText: boolean;
}

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** A frame has no technical mode, so it need not carry the views that only that mode shows. */
const NO_RAW_VIEWS = {
  'components/controls/RawExchange.tsx': 'export const RawExchange = () => null, RawHistory = RawExchange;',
};

export async function frameScript(
  { name, presets, options, page }: WidgetEntry,
  channel: 'splice' | 'scorm',
): Promise<FrameScript> {
  const config: FrameConfig = { name, presets, options, page, siteUrl, hasEngines: channel === 'scorm' };
  const entry = `
    import Widget from './components/widgets/${name}/index.tsx';
    import { work } from './components/widgets/${name}/work.ts';
    import { connect } from './src/embed/frame/${channel}.ts';
    import { startFrame } from './src/embed/frame/start.ts';
    startFrame(Widget, work, connect, ${JSON.stringify(config)});`;
  const [{ code, moduleIds }] = await browserBundle(
    entry,
    { format: 'iife', codeSplitting: false },
    NO_RAW_VIEWS,
  );
  return { text: code.trim(), inputs: moduleIds.map((id) => withSlashes(relative('.', id))) };
}

/** Node cannot import JSX, so the widgets are bundled for it first. */
export async function runOnce(widgets: readonly WidgetEntry[]): Promise<FirstRun[]> {
  await mkdir('.cache', { recursive: true });
  const folder = await mkdtemp(resolve('.cache', 'frames-'));
  try {
    const outfile = join(folder, 'widgets.mjs');
    const contents = widgets.flatMap(({ name }) => [
      `export { default as 'view:${name}' } from './components/widgets/${name}/index.tsx';`,
      `export { work as 'work:${name}' } from './components/widgets/${name}/work.ts';`,
    ]);
    await build({
      stdin: { contents: contents.join('\n'), resolveDir: process.cwd() },
      bundle: true,
      format: 'esm',
      packages: 'external',
      outfile,
    });
    const built = await import(pathToFileURL(outfile).href);
    return widgets.map((widget) => {
      const { name } = widget;
      const schema = JSON.stringify(z.toJSONSchema(built[`work:${name}`].schema, { unrepresentable: 'any' }));
      const keepsText = /"type":"string"(?!,"(enum|const)")|:\{\}(?!,"additionalProperties":false)/.test(
        schema,
      );
      return { widget, html: renderToString(h(built[`view:${name}`], { id: name })), keepsText };
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}
