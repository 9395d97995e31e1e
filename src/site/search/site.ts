// Search as the site runs it. The build makes this `find/box.js`, which a page loads on first use.
import { href } from '../page/href.ts';
import { element } from './results.ts';
import type { SearchHost } from './types.ts';
import { openSearchDialog, startSearchPage } from './view.ts';

/** Supplied by the build. */
declare const STYLES: string;

let loads = 0;
const host: SearchHost = {
  link: href,
  // A browser remembers a failed import, so each further try needs an address of its own.
  load: () => import(new URL(`index.js${loads++ ? `?try=${loads}` : ''}`, import.meta.url).href),
};

document.head.append(element('style', {}, STYLES));

export const open = (typed: string): void => openSearchDialog(host, typed);

const form = document.querySelector<HTMLFormElement>('main form.search');
if (form) {
  const typed = form.querySelector('input')?.value;
  startSearchPage(form, host)(typed || (new URLSearchParams(location.search).get('q') ?? ''));
}
