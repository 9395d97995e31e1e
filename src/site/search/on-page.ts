// Written into every page of the site, so it has to stay tiny.
import { releaseFile } from '../page/release.ts';
import { listenForSearch } from './shortcuts.ts';

let failures = 0;
const problem = document.createElement('p');

function load(): Promise<(typed: string) => void> {
  problem.remove();
  return import(/* @vite-ignore */ releaseFile(`find/box.js${failures ? `?try=${failures}` : ''}`)).then(
    (module: typeof import('./site.ts')) => module.open,
    () => {
      failures++;
      problem.textContent = 'Search did not load. Check your connection, or reload the page.';
      document.querySelector('[data-notices]')?.append(problem);
      setTimeout(() => problem.remove(), 9000);
      return () => {};
    },
  );
}

listenForSearch(load);
if (location.pathname.includes('/search/'))
  addEventListener('DOMContentLoaded', () => document.querySelector('form.search') && load());
