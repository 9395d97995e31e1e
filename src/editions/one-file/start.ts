// Starts the one-file edition: the site's own notebook and search, behind a router.
import { loadWidget, loadWork } from 'virtual:widgets';
import type { Host } from '../../../components/host/host.ts';
import { startFinish } from '../../site/finish/start.tsx';
import { startProgress } from '../../site/notebook/progress.ts';
import { startNotebook } from '../../site/notebook/start.ts';
import { listenForSearch } from '../../site/search/shortcuts.ts';
import type { SearchHost } from '../../site/search/types.ts';
import { openSearchDialog, startSearchPage } from '../../site/search/view.ts';
import { startWorkPage } from '../../site/work/start.tsx';
import { hashFor, readAddress } from './address.ts';
import { startRouter } from './router.ts';

/** The public address of the course, if the build knew it. */
declare const SITE_URL: string | undefined;

/** `isRecorded` when a course system records the score. */
export function startOneFile(
  edition: Pick<Host, 'asset' | 'hidesSolutions' | 'passMark'>,
  isRecorded = false,
): void {
  const main = document.querySelector('main') as HTMLElement;
  const pages = new Map(
    [...main.querySelectorAll<HTMLElement>('[data-page]')].map((page) => [page.dataset.page ?? '', page]),
  );
  // Those ids are for readers without JavaScript. Left in, they would scroll the header away.
  for (const page of pages.values()) page.removeAttribute('id');
  const link = (path: string): string | undefined =>
    pages.has(readAddress(hashFor(path)).path) ? hashFor(path) : SITE_URL && SITE_URL + path;

  // Every page is still in the document, so the notebook finds all of its cells.
  void startNotebook(loadWidget, { link, ...edition });
  startProgress();
  void startFinish(loadWork, link);
  void startWorkPage(loadWork, edition.asset, isRecorded);

  const search: SearchHost = { load: () => import('virtual:search'), link: hashFor };
  listenForSearch(async () => (typed) => openSearchDialog(search, typed));
  const form = main.querySelector('form.search') as HTMLFormElement;
  const setQuery = startSearchPage(form, search);

  startRouter(main, pages, ({ query }) => {
    if (!form.isConnected) return;
    setQuery(query.get('q') ?? '');
    form.querySelector('input')?.focus({ preventScroll: true });
  });
}
