// What follows Astro's own build, in order. Nothing reaches the output folder until all of it has worked.
import { readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { brokenLinks } from './content/links.ts';
import { packageFiles } from './editions/package.ts';
import { firstVisitFiles } from './first-visit.ts';
import { outputs } from './outputs.ts';
import { withoutElements } from './page-edit.ts';
import { publish } from './publish.ts';
import { buildServiceWorker } from './service-worker.ts';
import { basePath, outDir } from './settings.ts';
import { createSite, type Files, type Page } from './site.ts';
import { filesIn, isPage, pathOfPage, writeInto } from './site-files.ts';

/** Only search reads an author's questions, so no page is served with them. */
async function takeAnswersOut(folder: string, file: string): Promise<Page> {
  const withAnswers = await readFile(join(folder, file), 'utf8');
  const html = withoutElements(withAnswers, 'template[data-answers]');
  await writeInto(folder, file, html);
  return { path: pathOfPage(file), html, withAnswers };
}

async function readPages(folder: string): Promise<Page[]> {
  const files = (await filesIn(folder)).filter(isPage);
  return Promise.all(files.map((file) => takeAnswersOut(folder, file)));
}

async function write(folder: string, files: Files): Promise<void> {
  for (const [path, data] of Object.entries(files)) await writeInto(folder, path, data);
}

/** Astro builds its loader for Preact islands even when no page has one, and every visitor would save it. */
async function dropUnusedIslandLoader(folder: string, pages: readonly Page[]): Promise<void> {
  if (pages.some(({ html }) => html.includes('<astro-island'))) return;
  for (const file of await filesIn(folder))
    if (/^assets\/(client|signals\.module)\./.test(file)) await rm(join(folder, file));
}

/** `folder` holds the pages that Astro made. `packageFolder` is scratch space. */
export async function finishBuild(folder: string, packageFolder: string): Promise<void> {
  const pages = await readPages(folder);
  await dropUnusedIslandLoader(folder, pages);
  const site = createSite(async () => pages);
  await Promise.all(outputs.map(async (output) => write(folder, await site.filesOf(output))));
  await write(folder, await firstVisitFiles(pages));

  const broken = brokenLinks(pages, await filesIn(folder), basePath);
  if (broken.length > 0) throw new Error(broken.join('\n'));
  await buildServiceWorker(folder);

  // The package ships dist/, so a site built anywhere else leaves it alone.
  const isPackaged = outDir === resolve('dist');
  if (isPackaged) await write(packageFolder, await packageFiles());
  await publish(folder, outDir);
  if (isPackaged) await publish(packageFolder, resolve('lib'));
}
