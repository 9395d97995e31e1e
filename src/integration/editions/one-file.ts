// Packs the built pages, the notebook, search and the small engines into one HTML file.
// That is the one-file edition, and also the page of the course's SCORM package.
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { TextNode } from 'node-html-parser';
import { widgets } from '../../../components/widgets/list.ts';
import { EMPTY_SLOT, escapeMarkup } from '../../editions/markup.ts';
import { isPython } from '../../editions/one-file/assets.ts';
import { asPart, readPage, warnOfMissingPython } from '../../editions/one-file/pages.ts';
import { adaptToSystem } from '../../editions/scorm/course/pages.ts';
import { bundle, escapeScript } from '../bundle.ts';
import { engines } from '../engines.ts';
import { fullNotices } from '../notices.ts';
import { searchModule, searchStyles, sectionsIn } from '../search-index.ts';
import { basePath, siteUrl } from '../settings.ts';
import { type Output, oneFileAt, type Page, type Site } from '../site.ts';
import { bundleStyles, widgetStyles, withoutRepeats } from '../styles.ts';
import { widgetTable } from '../widget-table.ts';
import { ANSWER_PAGE, withheld } from './solutions.ts';

/** Its frames and packages need the site. */
const LEFT_OUT = 'teach/';
const COLOPHON = `<p>This is the one-file edition. It makes no request, and your work stays in this browser.</p>`;

type Edition = 'file' | 'scorm' | 'scorm without solutions';

function licences(): string {
  const text = escapeMarkup(fullNotices({ hasPython: false }));
  return `<details class="licences"><summary>Licences</summary><pre>${text}</pre></details>`;
}

const heldPages = async (site: Site): Promise<Page[]> =>
  (await site.pages()).filter(({ path }) => !path.startsWith(LEFT_OUT));

/** The same for every edition, and so made once. */
const search = oneFileAt('virtual:search', async (site) => {
  const leftOut = (await site.pages()).filter(({ path }) => path.startsWith(LEFT_OUT));
  return searchModule(sectionsIn(await heldPages(site)), sectionsIn(leftOut));
});

async function script(site: Site, names: readonly string[], edition: Edition): Promise<string> {
  const LACKS_SOLUTIONS = edition === 'scorm without solutions';
  const { code } = await bundle(`src/editions/${edition === 'file' ? 'one-file' : 'scorm/course'}/entry.ts`, {
    generated: { ...widgetTable(names), 'virtual:search': String((await site.filesOf(search))[search.at]) },
    replaced: LACKS_SOLUTIONS ? withheld() : undefined,
    constants: { SITE_URL: siteUrl, LACKS_SOLUTIONS },
  });
  return `<script type="module">${escapeScript(code)}</script>`;
}

async function packedEngines(site: Site): Promise<string[]> {
  return Object.entries(await site.filesOf(engines))
    .filter(([file]) => !isPython(file))
    .map(
      ([file, data]) =>
        `<script type="application/octet-stream" data-asset="${file}">${gzipSync(data).toString('base64')}</script>`,
    );
}

export async function coursePage(site: Site, edition: Edition): Promise<string> {
  const lacksSolutions = edition === 'scorm without solutions';
  const held = (await heldPages(site)).filter(({ path }) => !lacksSolutions || path !== ANSWER_PAGE);
  const place = { basePath, siteUrl, paths: held.map(({ path }) => path) };
  const pages = held.map(({ path, html }) => ({ path, page: readPage(html, path, place) }));
  for (const { page, path } of pages) {
    if (edition === 'file') warnOfMissingPython(page);
    else adaptToSystem(page, path, lacksSolutions);
  }
  const names = widgets
    .map(({ name }) => name)
    .filter((name) => pages.some(({ page }) => page.querySelector(`[data-widget="${name}"]`)));
  const home = pages.find(({ path }) => path === '')?.page;
  if (!home) throw new Error('The one-file edition is made from the built site, which has no home page.');

  // Without JavaScript the pages show in sequence, so they go in the order of the home page's links.
  const linked = home
    .querySelectorAll('.lesson-list a, .lesson-list ~ ul a, .masthead nav a')
    .map((link) => link.getAttribute('href'));
  const rank = (path: string): number =>
    path === '' ? -1 : linked.indexOf(`#/${path}`) + (path.startsWith('lessons/') ? 0 : 100);
  const parts = pages
    .toSorted((a, b) => rank(a.path) - rank(b.path))
    .map(({ page, path }) => asPart(page, path));

  // One sheet for all of the widgets replaces each page's own.
  const pageStyles = pages.flatMap(({ page }) =>
    page.querySelectorAll('head style:not([data-widget-styles])').map(({ rawText }) => rawText),
  );
  const ownCss =
    searchStyles() +
    bundleStyles([
      'src/editions/one-file/style.css',
      ...(edition === 'file' ? [] : ['src/editions/scorm/course/style.css']),
    ]);
  const icon = encodeURIComponent(await readFile('src/public/icon.svg', 'utf8'));
  const additions = {
    head: `<link rel="icon" href="data:image/svg+xml,${icon}"><style>${widgetStyles(names)}</style><style>${withoutRepeats(pageStyles)}</style><style>${ownCss}</style>`,
    main: parts.join(''),
    footer: (edition === 'file' ? COLOPHON : '') + licences(),
    body: [...(await packedEngines(site)), await script(site, names, edition)].join(''),
  };

  for (const style of home.querySelectorAll('head style')) style.remove();
  home.querySelector('main')?.set_content('');
  // Where /teach/ writes a pass mark.
  const root = home.querySelector('html');
  if (root && edition !== 'file') root.rawAttrs += ` ${EMPTY_SLOT}`;
  // A text node is written out as it is, so none of this is parsed again.
  for (const [tag, markup] of Object.entries(additions))
    home.querySelector(tag)?.appendChild(new TextNode(markup));
  return String(home);
}

export const oneFile: Output = {
  ...oneFileAt('download/tools-and-evidence.html', (site) => coursePage(site, 'file')),
  needsBuild: true,
};
