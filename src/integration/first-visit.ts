// A first visit gets a script with exactly that page's widgets, which is the fewest bytes and round trips.
// Once the service worker is in charge, pages use shared chunks, which keep the offline copy small.
import { parse } from 'node-html-parser';
import { bundleChunks } from './bundle.ts';
import { setAttributes } from './page-edit.ts';
import { basePath } from './settings.ts';
import type { Files, Page } from './site.ts';
import { fileOfPage } from './site-files.ts';
import { LATER_WIDGETS, widgetTable } from './widget-table.ts';

/** components/chrome/NotebookScript.astro writes it, with what the page needs. */
const SLOT = 'script[data-needs]';

function bundleFor(needs: string): ReturnType<typeof bundleChunks> {
  const { widgets, extras, showsProgress }: App.PageNeeds = JSON.parse(needs);
  return bundleChunks('src/site/notebook/first-visit.ts', {
    // The first cell answers sooner for not waiting on the code of those below it.
    generated: widgetTable(widgets.slice(0, 1), widgets.slice(1), extras),
    constants: { SHOWS_PROGRESS: showsProgress, 'import.meta.env.IS_LESSON': true },
    output: {
      // Chromium then compiles it while it downloads, and not piece by piece on the first click.
      postBanner: '//# allFunctionsCalledOnLoad',
      entryFileNames: 'first-visit/[hash].js',
      // What waits for a click goes under assets/, which is saved, since by then the network may be gone.
      chunkFileNames: ({ moduleIds }) =>
        moduleIds.includes(LATER_WIDGETS) ? 'first-visit/[hash].js' : 'assets/[name].[hash].js',
    },
  });
}

/** The scripts, and each page that has one with its address filled in. */
export async function firstVisitFiles(pages: readonly Page[]): Promise<Files> {
  const files: Files = {};
  const bundled = new Map<string, Awaited<ReturnType<typeof bundleFor>>>();
  for (const { path, html } of pages) {
    const needs = parse(html).querySelector(SLOT)?.getAttribute('data-needs');
    if (!needs) continue;
    const chunks = bundled.get(needs) ?? (await bundleFor(needs));
    bundled.set(needs, chunks);
    for (const { fileName, code } of chunks) files[fileName] = code;
    files[fileOfPage(path)] = setAttributes(html, SLOT, {
      'data-first-visit': basePath + chunks[0].fileName,
      'data-needs': null,
    });
  }
  return files;
}
